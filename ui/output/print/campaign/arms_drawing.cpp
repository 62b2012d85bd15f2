#include "ui/output/print/campaign/arms_drawing.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace heldenhaus {

namespace {

// All shapes lie in a frame of 100 by 120.

QColor colourOf(Tincture tincture) {
    return QColor::fromRgb(std::to_array<QRgb>({0xE3B53B, 0xF2F2EE, 0xB3262A, 0x22509A, 0x24753F, 0x6A2C7E, 0x202020})
                               .at(static_cast<std::size_t>(tincture)));
}

QPainterPath closed(const QList<QPointF>& corners) {
    QPainterPath path;
    path.addPolygon(QPolygonF(corners));
    path.closeSubpath();
    return path;
}

QPainterPath disc(QPointF middle, qreal radius) {
    QPainterPath path;
    path.addEllipse(middle, radius, radius);
    return path;
}

QPainterPath bar(qreal left, qreal top, qreal width, qreal height) {
    QPainterPath path;
    path.addRect(left, top, width, height);
    return path;
}

QPainterPath secondPart(Division division) {
    switch (division) {
    case Division::PerPale: return bar(50, 0, 50, 120);
    case Division::PerFess: return bar(0, 55, 100, 65);
    case Division::PerBend: return closed({{0, 0}, {100, 105}, {100, 120}, {0, 120}});
    case Division::Quarterly: return bar(50, 0, 50, 55) + bar(0, 55, 50, 65);
    case Division::Chevron: return closed({{0, 88}, {50, 38}, {100, 88}, {100, 120}, {0, 120}});
    case Division::Plain: break;
    }
    return {};
}

QPainterPath star() {
    QList<QPointF> corners;
    for (int point = 0; point < 10; ++point) {
        const qreal angle = point * std::numbers::pi / 5;
        corners << QPointF(50, 56) + ((point % 2 == 0 ? 33 : 14) * QPointF(std::sin(angle), -std::cos(angle)));
    }
    return closed(corners);
}

QPainterPath shapeOf(Charge charge) {
    switch (charge) {
    case Charge::Star: return star();
    case Charge::Tower:
        return (bar(35, 40, 30, 46) + bar(29, 22, 42, 20)) - bar(38, 20, 7, 10) - bar(55, 20, 7, 10) -
               bar(44, 68, 12, 20);
    case Charge::Cross: return bar(43, 20, 14, 72) + bar(20, 44, 60, 14);
    case Charge::Crescent: return disc({50, 54}, 28) - disc({50, 42}, 22);
    case Charge::Key:
        return (disc({50, 32}, 15) + bar(46, 44, 8, 48) + bar(52, 72, 14, 7) + bar(52, 85, 14, 7)) - disc({50, 32}, 7);
    case Charge::Tree:
        return disc({50, 36}, 18) + disc({36, 52}, 15) + disc({64, 52}, 15) +
               closed({{46, 50}, {54, 50}, {58, 92}, {42, 92}});
    case Charge::Sword:
        return closed({{50, 12}, {56, 24}, {55, 74}, {45, 74}, {44, 24}}) + bar(33, 73, 34, 6) + bar(47, 78, 6, 14) +
               disc({50, 95}, 5);
    case Charge::None: break;
    }
    return {};
}

} // namespace

void paintArms(QPainter& painter, const QRectF& frame, const CoatOfArms& arms) {
    QPainterPath shield({2, 2});
    shield.lineTo(98, 2);
    shield.lineTo(98, 55);
    shield.cubicTo({98, 90}, {72, 108}, {50, 118});
    shield.cubicTo({28, 108}, {2, 90}, {2, 55});
    shield.closeSubpath();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(frame.topLeft());
    painter.scale(frame.width() / 100, frame.height() / 120);
    painter.fillPath(shield, colourOf(arms.field));
    painter.fillPath(secondPart(arms.division) & shield, colourOf(arms.second));
    painter.setPen(QPen(colourOf(Tincture::Black), 1.5));
    painter.setBrush(colourOf(arms.chargeColour));
    painter.drawPath(shapeOf(arms.charge));
    painter.strokePath(shield, QPen(colourOf(Tincture::Black), 3));
    painter.restore();
}

} // namespace heldenhaus
