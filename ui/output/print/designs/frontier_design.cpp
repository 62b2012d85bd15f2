#include "ui/output/print/designs/design_art.h"
#include "ui/output/print/sheet_style.h"

#include <QPainter>

#include <numbers>

namespace heldenhaus {

// A wanted poster: slab letters in the middle, heavy rules and a marshal's stars.

namespace {

void drawStar(QPainter& painter, QPointF middle, qreal radius, const QColor& colour) {
    constexpr int corners = 10;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = 2 * std::numbers::pi * corner / corners;
        star << middle + (QPointF(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 == 0 ? 1 : 0.42));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(star);
}

QRectF drawFrontierHeading(QPainter& painter, const SheetStyle& style, qreal width, qreal bottom, qreal titleWidth) {
    painter.fillRect(QRectF(0, bottom - 22, width, 2.2), style.accent);
    painter.fillRect(QRectF(0, bottom - 0.7, width, 0.7), style.accent);
    drawStar(painter, {6, bottom - 9.5}, 6, style.accent);
    painter.setPen(style.accent);
    return {16, bottom - 19, titleWidth, 18};
}

void drawTicket(QPainter& painter, const SheetStyle& style, const QRectF& box) {
    painter.setPen(QPen(style.accent, 2));
    painter.setBrush(style.tint);
    painter.drawPath(notched(box.adjusted(1, 1, -1, -1), 7));
}

void drawPosterFrame(QPainter& painter, const SheetStyle& style, const QRectF& box) {
    painter.setPen(QPen(style.accent, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(box.adjusted(2, 2, -2, -2));
    painter.setPen(QPen(style.accent, 0.8, Qt::DashLine));
    painter.drawRect(box.adjusted(6.5, 6.5, -6.5, -6.5));
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        const QPointF middle = corner + QPointF(corner.x() > box.left() ? -6 : 6, corner.y() > box.top() ? -6 : 6);
        painter.fillRect(QRectF(middle - QPointF(6, 6), QSizeF(12, 12)), style.accent);
        drawStar(painter, middle, 5, Qt::white);
    }
}

void drawStarRule(QPainter& painter, const SheetStyle& style, qreal width) {
    const qreal middle = width / 2;
    for (const qreal left : {0.0, middle + 32}) {
        painter.fillRect(QRectF(left, 3, middle - 32, 3), style.accent);
    }
    for (const int place : {-1, 0, 1}) {
        drawStar(painter, {middle + (place * 18), 5}, place == 0 ? 7.5 : 5.5, style.accent);
    }
}

} // namespace

DesignArt frontierArt() {
    constexpr const char* slab = "Roboto Slab";
    return {.title = displayFont(Face::Title, slab, 38),
            .heading = displayFont(Face::Heading, slab, 15),
            .value = displayFont(Face::Value, slab, 20),
            .titleAlignment = Qt::AlignHCenter,
            .hasFrame = true,
            .drawHeading = drawFrontierHeading,
            .drawPlate = drawTicket,
            .drawFrame = drawPosterFrame,
            .drawFlourish = drawStarRule};
}

} // namespace heldenhaus
