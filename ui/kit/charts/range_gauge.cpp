#include "ui/kit/charts/range_gauge.h"

#include "ui/wording/numbers.h"

#include <QPainter>

namespace heldenhaus {

RangeGauge::RangeGauge(const QString& name) {
    setAccessibleName(name);
    setFixedHeight(46);
}

void RangeGauge::setValue(int value, int least, int most, Tone tone) {
    m_value = value;
    m_least = least;
    m_most = most;
    m_tone = tone;
    setAccessibleDescription(number(value));
    update();
}

void RangeGauge::paintEvent(QPaintEvent* /*event*/) {
    constexpr qreal inset = 20;
    constexpr qreal middle = 14;
    const double end = std::max({m_most * 1.25, m_most + 1.0, 1.0 * m_value});
    const auto xOf = [&](double value) { return inset + (value / end * (width() - (2 * inset))); };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().border, 8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(xOf(0), middle, xOf(end), middle));
    painter.setPen(QPen(colours().good, 8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(xOf(m_least), middle, xOf(m_most) + 0.1, middle));
    painter.setFont(uiFont(0.85));
    painter.setPen(colours().muted);
    for (const int mark : {0, m_least, m_most}) {
        painter.drawText(QRectF(xOf(mark) - 20, middle + 13, 40, 18), Qt::AlignCenter, number(mark));
    }
    painter.setFont(uiFont(0.95, QFont::Bold));
    QRectF badge(0, 0, std::max(24, painter.fontMetrics().horizontalAdvance(number(m_value)) + 8), 24);
    badge.moveCenter({xOf(m_value), middle});
    painter.setPen(QPen(colours().of(m_tone), 2));
    painter.setBrush(colours().surface);
    painter.drawRoundedRect(badge, 12, 12);
    painter.setPen(colours().text);
    painter.drawText(badge, Qt::AlignCenter, number(m_value));
}

} // namespace heldenhaus
