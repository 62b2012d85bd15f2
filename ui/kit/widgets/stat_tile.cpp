#include "ui/kit/widgets/stat_tile.h"

#include "ui/kit/widgets/row_delegate.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace heldenhaus {
namespace {

QFont tileValueFont() { return uiFont(1.35, QFont::Bold); }
QFont tileLabelFont() { return uiFont(0.85); }

} // namespace

StatTile::StatTile(const QString& label, QWidget* parent) : QWidget(parent) {
    setAccessibleName(label);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void StatTile::setValue(const QString& value, const QString& explanation, Tone tone) {
    setToolTip(explanation);
    if (value != m_value || tone != m_tone) {
        m_value = value;
        m_tone = tone;
        setAccessibleDescription(value);
        update();
    }
}

QSize StatTile::sizeHint() const {
    const QFontMetrics label(tileLabelFont());
    return {std::max(72, label.horizontalAdvance(accessibleName()) + 18),
            QFontMetrics(tileValueFont()).height() + label.height() + 8};
}

void StatTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? colours().accent : colours().border);
    painter.setBrush(colours().surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    const QRect inner = rect().adjusted(3, 3, -3, -5);
    QFont font = tileValueFont();
    const int valueHeight = QFontMetrics(font).height();
    if (const int width = QFontMetrics(font).horizontalAdvance(m_value) + 4; width > inner.width()) {
        font = uiFont(std::max(0.8, 1.3 * inner.width() / width), QFont::Bold);
    }
    drawElided(painter, {inner.topLeft(), QSize(inner.width(), valueHeight)}, m_value, font, colours().of(m_tone),
               Qt::AlignHCenter);
    drawElided(painter, inner.adjusted(0, valueHeight, 0, 0), accessibleName(), tileLabelFont(), colours().muted,
               Qt::AlignHCenter);
}

void StatTile::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return) {
        QToolTip::showText(mapToGlobal(rect().center()), toolTip(), this);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace heldenhaus
