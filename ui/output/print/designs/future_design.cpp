#include "ui/output/print/designs/design_art.h"
#include "ui/output/print/sheet_style.h"

#include <QPainter>

namespace heldenhaus {

// A ship's display: cut corners, traces and a scale.

namespace {

constexpr QColor glow(0x12, 0xB5, 0xD8);

/// With two opposite corners cut off.
QPolygonF chamfered(const QRectF& box, qreal cut) {
    return QPolygonF({box.topLeft() + QPointF(cut, 0), box.topRight(), box.bottomRight() - QPointF(0, cut),
                      box.bottomRight() - QPointF(cut, 0), box.bottomLeft(), box.topLeft() + QPointF(0, cut)});
}

QRectF drawTrace(QPainter& painter, const SheetStyle& style, qreal width, qreal bottom, qreal titleWidth) {
    const qreal end = titleWidth + 16;
    painter.setPen(QPen(glow, 1.2));
    painter.setBrush(Qt::white);
    painter.drawPolyline(QPolygonF({{0, bottom},
                                    {0, bottom - 14},
                                    {6, bottom - 20},
                                    {end - 8, bottom - 20},
                                    {end + 6, bottom},
                                    {width - 5, bottom}}));
    painter.drawEllipse(QPointF(width - 3, bottom), 2.2, 2.2);
    painter.fillRect(QRectF(0, bottom - 1.5, end, 2.5), style.accent);
    painter.setPen(style.accent);
    return {7, bottom - 19.5, titleWidth, 18};
}

void drawReadout(QPainter& painter, const SheetStyle& style, const QRectF& box) {
    painter.setPen(QPen(glow, 1.2));
    painter.setBrush(style.tint);
    painter.drawPolygon(chamfered(box, 9));
}

void drawHull(QPainter& painter, const SheetStyle& style, const QRectF& box) {
    const qreal cut = std::min(14.0, box.width() / 18);
    painter.setPen(QPen(glow, 1));
    painter.drawPolygon(chamfered(box.adjusted(2, 2, -2, -2), cut));
    const qreal arm = box.width() / 6;
    inEachCorner(painter, box, [&] {
        painter.setPen(Qt::NoPen);
        painter.setBrush(style.accent);
        painter.drawPolygon(QPolygonF(
            {{0, arm}, {0, cut}, {cut, 0}, {arm, 0}, {arm - 5, 5}, {cut + 2, 5}, {5, cut + 2}, {5, arm - 5}}));
    });
    QPainterPath scale;
    for (int tick = -12; tick <= 12; ++tick) {
        const qreal y = box.center().y() + (tick * box.height() / 60);
        const qreal length = tick % 4 == 0 ? 6 : 3;
        scale.addRect(box.left() + 2, y, length, 1);
        scale.addRect(box.right() - 2 - length, y, length, 1);
    }
    painter.fillPath(scale, glow);
}

void drawLevels(QPainter& painter, const SheetStyle& style, qreal width) {
    constexpr int bars = 24;
    const qreal step = width / bars;
    painter.setPen(Qt::NoPen);
    for (int bar = 0; bar < bars; ++bar) {
        painter.setBrush(bar < bars / 3 ? style.accent : glow.lighter(100 + (4 * (bar - (bars / 3)))));
        painter.drawPolygon(QPolygonF({{0, 7}, {4, 1}, {step - 1, 1}, {step - 5, 7}}).translated(bar * step, 0));
    }
}

} // namespace

DesignArt futureArt() {
    constexpr const char* technical = "Play";
    return {.title = displayFont(Face::Title, technical, 36),
            .heading = displayFont(Face::Heading, technical, 14),
            .value = displayFont(Face::Value, technical, 21),
            .hasFrame = true,
            .drawHeading = drawTrace,
            .drawPlate = drawReadout,
            .drawFrame = drawHull,
            .drawFlourish = drawLevels};
}

} // namespace heldenhaus
