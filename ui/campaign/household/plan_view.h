#pragma once

#include "core/campaign/apply.h"

#include <QWidget>

namespace heldenhaus {

/// One floor of a house, on which rooms are chosen and moved with the mouse or the keys.
class PlanView : public QWidget {
public:
    struct Listeners {
        std::function<void(EditRoom)> move;
        std::function<void()> chose;
        std::function<void()> edit;
    };

    explicit PlanView(Listeners listeners);

    void showFloor(const Campaign& campaign, const House& house, int floor);
    void choose(const RoomId& room);
    /// Null unless it is on the floor in view.
    [[nodiscard]] const Room* chosen() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const House& house() const { return m_shown.houses.front(); }
    [[nodiscard]] GridSize grid() const;
    [[nodiscard]] qreal cell() const;
    [[nodiscard]] QPointF origin() const;
    void chooseNext();
    void push(const Room& room, QPoint direction);

    Listeners m_listeners;
    /// With the one house in it, once there is any.
    Campaign m_shown;
    int m_floor = 0;
    RoomId m_chosen;
    QPointF m_pressedAt;
    std::optional<RoomPlace> m_dragged;
};

} // namespace heldenhaus
