#pragma once

#include "ui/kit/style/theme.h"

#include <QWidget>

#include <functional>

namespace heldenhaus {

struct Chip {
    /// A `Label` begins a group, which stays on one line if it can. A `Line` is a button as wide as the bar.
    enum class Look : std::uint8_t { Label, Button, Toggle, Pip, Line };

    Look look = Look::Button;
    /// A pip shows none, and is found and read out by it.
    QString text;
    std::function<void()> press;
    bool isOn = false;
    Tone tone = Tone::Accent;
    /// Beside or below the text of a `Line`, and else the tooltip.
    QString detail;
    bool startsLine = false;
    /// Of a label, to keep columns.
    int leastWidth = 0;
};

using Chips = std::vector<Chip>;

inline Chip labelChip(const QString& text, bool startsLine = false) {
    return {.look = Chip::Look::Label, .text = text, .tone = Tone::Muted, .startsLine = startsLine};
}

/// Small controls that flow like words. One widget paints them all, as a hundred buttons would take longer than a frame
/// to lay out. The arrow keys move among them, and Space presses one.
class ChipBar : public QWidget {
public:
    explicit ChipBar(const QString& name, int leastLines = 0);

    void setChips(Chips chips);
    [[nodiscard]] const Chips& chips() const { return m_chips; }
    [[nodiscard]] QRect rectOf(std::size_t chip) const { return m_rects.at(chip); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 6; }
    [[nodiscard]] QSize sizeOf(const Chip& chip) const;
    /// -1 for none.
    [[nodiscard]] int chipAt(QPoint point) const;
    void layOut();
    void press(int chip);
    void moveFocus(int direction);

    Chips m_chips;
    std::vector<QRect> m_rects;
    int m_leastLines;
    int m_hovered = -1;
    int m_focused = -1;
};

void paintPip(QPainter& painter, const QRectF& rect, bool isOn, const QColor& colour);
/// A colour that text of `colour` can be read on.
QColor tintOf(const QColor& colour);

} // namespace heldenhaus
