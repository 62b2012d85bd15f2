#include "ui/output/print/designs/design_art.h"
#include "ui/output/print/sheet_style.h"

#include <QPainter>

namespace heldenhaus {

DesignArt classicArt() {
    return {.drawHeading =
                [](QPainter& painter, const SheetStyle& style, qreal width, qreal bottom, qreal titleWidth) {
                    painter.setPen(QPen(style.accent, 1));
                    painter.drawLine(QLineF(0, bottom, width, bottom));
                    return QRectF(0, bottom - 19, titleWidth, 18);
                },
            .drawPlate =
                [](QPainter& painter, const SheetStyle& style, const QRectF& box) {
                    painter.setPen(QPen(ruleColour, 0.8));
                    painter.setBrush(style.tint);
                    painter.drawRoundedRect(box, 5, 5);
                },
            .drawFrame =
                [](QPainter& painter, const SheetStyle& style, const QRectF& box) {
                    painter.setPen(QPen(style.accent, 1));
                    painter.drawRoundedRect(box, 6, 6);
                }};
}

DesignArt compactArt() {
    const auto outline = [](QPainter& painter, const SheetStyle& /*style*/, const QRectF& box) {
        painter.setPen(QPen(ruleColour, 0.7));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
    };
    return {.drawHeading =
                [](QPainter& painter, const SheetStyle& style, qreal width, qreal bottom, qreal titleWidth) {
                    painter.setPen(QPen(style.accent, 0.6));
                    painter.drawLine(QLineF(0, bottom, width, bottom));
                    return QRectF(0, bottom - 16, titleWidth, 18);
                },
            .drawPlate = outline,
            .drawFrame = outline};
}

DesignArt decoratedArt() {
    return {.hasFrame = true,
            .hasSolidDice = true,
            .drawHeading =
                [](QPainter& painter, const SheetStyle& style, qreal width, qreal bottom, qreal titleWidth) {
                    const qreal end = titleWidth + 16;
                    painter.setPen(QPen(style.accent, 1));
                    painter.setBrush(style.accent);
                    painter.drawLine(QLineF(0, bottom, width, bottom));
                    painter.drawPolygon(
                        QPolygonF({{0, bottom - 20}, {end, bottom - 20}, {end + 8, bottom}, {0, bottom}}));
                    drawLozenge(painter, {width - 2, bottom}, 2);
                    painter.setPen(Qt::white);
                    return QRectF(8, bottom - 19, titleWidth, 18);
                },
            .drawPlate =
                [](QPainter& painter, const SheetStyle& style, const QRectF& box) {
                    painter.setPen(QPen(style.accent, 0.8));
                    painter.setBrush(style.tint);
                    painter.drawPath(notched(box, 6));
                },
            .drawFrame =
                [](QPainter& painter, const SheetStyle& style, const QRectF& box) {
                    painter.setPen(QPen(style.accent, 1.8));
                    painter.drawPath(notched(box, 8));
                    painter.setPen(QPen(style.accent, 0.5));
                    painter.drawPath(notched(box.adjusted(3.5, 3.5, -3.5, -3.5), 7.5));
                    painter.setBrush(style.accent);
                    inEachCorner(painter, box, [&] { drawLozenge(painter, {1, 1}, 3); });
                }};
}

} // namespace heldenhaus
