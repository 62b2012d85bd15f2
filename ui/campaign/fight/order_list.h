#pragma once

#include "core/fight/tracker/seats.h"

#include <QListWidget>

#include <functional>

namespace heldenhaus {

/// The order of play, with cards, pips and chips. A group of Extras is one row, with a token for each.
class OrderList : public QListWidget {
public:
    enum class Choice : std::uint8_t { Target, FurtherTarget, Actor };

    /// Without `choose`, it is only for looking at.
    explicit OrderList(std::function<void(int, Choice)> choose = {});

    void showSeats(std::vector<Seat> seats, std::vector<int> targets = {});
    [[nodiscard]] const std::vector<Seat>& seats() const { return m_seats; }
    [[nodiscard]] const std::vector<int>& targets() const { return m_targets; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int figureAt(QPoint point) const;
    void bringIntoView(int who);

    std::function<void(int, Choice)> m_choose;
    std::vector<Seat> m_seats;
    std::vector<int> m_targets;
    int m_acting = nobody;
};

} // namespace heldenhaus
