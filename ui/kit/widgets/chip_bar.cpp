#include "ui/kit/widgets/chip_bar.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

namespace heldenhaus {
namespace {

constexpr int chipGap = 3;
constexpr int groupGap = 10;
constexpr int chipPadding = 7;

void paintChip(QPainter& painter, const Chip& chip, const QRect& rect, bool isHovered) {
    const Colours& theme = colours();
    const QColor colour = theme.of(chip.tone);
    const QFontMetrics metrics = painter.fontMetrics();
    if (chip.look == Chip::Look::Pip) {
        const qreal side = rect.width() - 1;
        paintPip(painter, QRectF(rect.x(), rect.center().y() - (side / 2) + 1, side, side), chip.isOn,
                 isHovered && !chip.isOn ? theme.text : colour);
        return;
    }
    if (chip.look == Chip::Look::Label) {
        painter.setPen(colour);
        painter.drawText(rect, Qt::AlignVCenter | Qt::TextWordWrap, chip.text);
        return;
    }
    const qreal radius = chip.look == Chip::Look::Toggle ? rect.height() / 2.0 : 4;
    const QColor resting = isHovered ? theme.selection : theme.surface;
    painter.setPen(chip.isOn || isHovered ? colour : theme.border);
    painter.setBrush(chip.isOn ? colour : resting);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    const int above = chip.look == Chip::Look::Line ? 4 : 3;
    const QRect inner = rect.adjusted(chipPadding - 1, above, 1 - chipPadding, -above);
    const QColor ofButton = chip.tone == Tone::Error ? colour : theme.text;
    const QColor plain = chip.look == Chip::Look::Toggle ? theme.muted : ofButton;
    painter.setPen(chip.isOn ? theme.onAccent : plain);
    const bool isLine = chip.look == Chip::Look::Line;
    painter.drawText(inner, isLine ? Qt::AlignTop : Qt::AlignCenter,
                     metrics.elidedText(chip.text, Qt::ElideRight, inner.width()));
    if (isLine) {
        painter.setPen(theme.muted);
        const Qt::Alignment side = inner.height() < 2 * metrics.height() ? Qt::AlignRight : Qt::AlignLeft;
        painter.drawText(inner, static_cast<int>(side | Qt::AlignBottom),
                         metrics.elidedText(chip.detail, Qt::ElideRight, inner.width()));
    }
}

} // namespace

void paintPip(QPainter& painter, const QRectF& rect, bool isOn, const QColor& colour) {
    painter.setPen(QPen(colour, 1.2));
    painter.setBrush(isOn ? QBrush(colour) : QBrush());
    painter.drawEllipse(rect.adjusted(1, 1, -1, -1));
}

QColor tintOf(const QColor& colour) { return {colour.red(), colour.green(), colour.blue(), 40}; }

ChipBar::ChipBar(const QString& name, int leastLines) : m_leastLines(leastLines) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ChipBar::setChips(Chips chips) {
    m_chips = std::move(chips);
    m_focused = std::min(m_focused, static_cast<int>(m_chips.size()) - 1);
    layOut();
    update();
}

QSize ChipBar::sizeOf(const Chip& chip) const {
    const QFontMetrics metrics = fontMetrics();
    switch (chip.look) {
    case Chip::Look::Pip: return {metrics.height() - 2, lineHeight()};
    case Chip::Look::Line:
        return {width(), lineHeight() + 2 +
                             (metrics.horizontalAdvance(chip.text + chip.detail) + (4 * chipPadding) < width()
                                  ? 0
                                  : metrics.height())};
    case Chip::Look::Label: {
        const int wanted = std::max(chip.leastWidth, metrics.horizontalAdvance(chip.text) + 2);
        return wanted <= width()
                   ? QSize(wanted, lineHeight())
                   : QSize(width(), metrics.boundingRect(0, 0, width(), 0, Qt::TextWordWrap, chip.text).height() + 6);
    }
    default: return {std::min(width(), metrics.horizontalAdvance(chip.text) + (2 * chipPadding)), lineHeight()};
    }
}

void ChipBar::layOut() {
    m_rects.clear();
    std::ranges::transform(m_chips, std::back_inserter(m_rects),
                           [this](const Chip& chip) { return QRect(QPoint(), sizeOf(chip)); });
    QPoint next;
    int bottom = 0;
    for (std::size_t index = 0; index < m_chips.size(); ++index) {
        const bool isLabel = m_chips[index].look == Chip::Look::Label;
        int wanted = m_rects[index].width();
        for (std::size_t more = index + 1;
             isLabel && more < m_chips.size() && m_chips[more].look != Chip::Look::Label && !m_chips[more].startsLine;
             ++more) {
            wanted += chipGap + m_rects[more].width();
        }
        next.rx() += isLabel && next.x() > 0 ? groupGap : 0;
        if (next.x() > 0 && (m_chips[index].startsLine || next.x() + wanted > width())) {
            next = {0, bottom + chipGap};
        }
        m_rects[index].moveTopLeft(next);
        next.rx() += m_rects[index].width() + chipGap;
        bottom = std::max(bottom, m_rects[index].bottom() + 1);
    }
    setFixedHeight(std::max(bottom, (m_leastLines * (lineHeight() + chipGap)) - chipGap));
}

int ChipBar::chipAt(QPoint point) const {
    const auto found = std::ranges::find_if(m_rects, [&](const QRect& rect) { return rect.contains(point); });
    return found != m_rects.end() ? static_cast<int>(found - m_rects.begin()) : -1;
}

void ChipBar::press(int chip) {
    // A copy, as it will likely replace the chips.
    if (const std::function<void()> run = chip >= 0 ? m_chips[static_cast<std::size_t>(chip)].press : nullptr) {
        run();
    }
}

void ChipBar::moveFocus(int direction) {
    for (int chip = m_focused + direction; chip >= 0 && chip < std::ssize(m_chips); chip += direction) {
        if (const Chip& found = m_chips[static_cast<std::size_t>(chip)]; found.press) {
            m_focused = chip;
            setAccessibleDescription(found.text + QString(found.isOn ? " ✓" : ""));
            break;
        }
    }
    update();
}

bool ChipBar::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event); help != nullptr && event->type() == QEvent::ToolTip) {
        const int place = chipAt(help->pos());
        const Chip chip = place >= 0 ? m_chips[static_cast<std::size_t>(place)] : Chip();
        const QString text = chip.look == Chip::Look::Pip ? chip.text : chip.detail;
        QToolTip::showText(help->globalPos(),
                           text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal), this);
        return true;
    }
    if (event->type() == QEvent::Leave) {
        m_hovered = -1;
        update();
    } else if (event->type() == QEvent::FocusIn && m_focused < 0) {
        moveFocus(1);
    } else if (event->type() == QEvent::FontChange) {
        layOut();
    }
    return QWidget::event(event);
}

void ChipBar::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int place = 0; const Chip& chip : m_chips) {
        if (const QRect rect = m_rects[static_cast<std::size_t>(place)]; rect.intersects(event->rect())) {
            paintChip(painter, chip, rect, place == m_hovered && chip.press);
            if (place == m_focused && hasFocus()) {
                painter.setPen(QPen(colours().text, 1, Qt::DashLine));
                painter.setBrush({});
                painter.drawRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5));
            }
        }
        ++place;
    }
}

void ChipBar::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        layOut();
    }
}

void ChipBar::mouseMoveEvent(QMouseEvent* event) {
    if (const int chip = chipAt(event->pos()); std::exchange(m_hovered, chip) != chip) {
        update();
    }
}

void ChipBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        press(chipAt(event->pos()));
    }
}

void ChipBar::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Up: moveFocus(-1); break;
    case Qt::Key_Right:
    case Qt::Key_Down: moveFocus(1); break;
    case Qt::Key_Space: press(m_focused); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace heldenhaus
