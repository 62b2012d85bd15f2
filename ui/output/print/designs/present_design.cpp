#include "ui/output/print/designs/design_art.h"
#include "ui/output/print/sheet_style.h"

#include <QPainter>

namespace heldenhaus {

// A case file: tall capitals on black tabs, and a strip of barrier tape.

namespace {

constexpr QColor tapeYellow(0xF5, 0xC2, 0x11);

QRectF drawFileTab(QPainter& painter, const SheetStyle& style, qreal width, qreal bottom, qreal titleWidth) {
    painter.fillRect(QRectF(0, bottom - 20, width, 20), style.tint);
    painter.fillRect(QRectF(0, bottom - 20, titleWidth + 14, 20), style.accent);
    painter.fillRect(QRectF(titleWidth + 14, bottom - 20, 4, 20), tapeYellow);
    painter.setPen(Qt::white);
    return {7, bottom - 19, titleWidth, 19};
}

void drawFileBox(QPainter& painter, const SheetStyle& style, const QRectF& box) {
    painter.fillRect(box, style.tint);
    painter.fillRect(QRectF(box.topLeft(), QSizeF(4, box.height())), style.accent);
}

void drawFileFrame(QPainter& painter, const SheetStyle& style, const QRectF& box) {
    painter.setPen(QPen(style.accent, 1));
    painter.drawRect(box);
    painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 6)), style.accent);
    painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width() / 4, 6)), tapeYellow);
}

void drawTape(QPainter& painter, const SheetStyle& style, qreal width) {
    constexpr qreal height = 9;
    constexpr int stripe = 11;
    painter.fillRect(QRectF(0, 0, width, height), tapeYellow);
    QPainterPath stripes;
    for (int left = 0; left + stripe + height <= width; left += 2 * stripe) {
        stripes.addPolygon(
            QPolygonF({{0, height}, {height, 0}, {height + stripe, 0}, {stripe, height}}).translated(left, 0));
    }
    painter.fillPath(stripes, style.accent);
}

} // namespace

DesignArt presentArt() {
    constexpr const char* capitals = "Bebas Neue";
    return {.title = displayFont(Face::Title, capitals, 46),
            .heading = displayFont(Face::Heading, capitals, 18),
            .hasSolidDice = true,
            .drawHeading = drawFileTab,
            .drawPlate = drawFileBox,
            .drawFrame = drawFileFrame,
            .drawFlourish = drawTape};
}

} // namespace heldenhaus
