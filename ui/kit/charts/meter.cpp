#include "ui/kit/charts/meter.h"

#include "ui/kit/widgets/row_delegate.h"

#include <QPainter>

namespace heldenhaus {

Meter::Meter(const QString& label) {
    setAccessibleName(label);
    setFixedHeight(fontMetrics().height() + 8);
}

void Meter::setValue(double share, const QString& text, Tone tone) {
    m_share = std::clamp(share, 0.0, 1.0);
    m_tone = tone;
    setAccessibleDescription(text);
    update();
}

void Meter::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect line = rect().adjusted(0, 0, 0, -7);
    drawElided(painter, line, accessibleName(), uiFont(0.93), colours().muted);
    drawElided(painter, line, accessibleDescription(), uiFont(0.93, QFont::DemiBold), colours().text, Qt::AlignRight);
    painter.setPen(Qt::NoPen);
    for (const auto& [share, colour] : {std::pair(1.0, colours().border), {m_share, colours().of(m_tone)}}) {
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(0, height() - 6, width() * share, 6), 3, 3);
    }
}

} // namespace heldenhaus
