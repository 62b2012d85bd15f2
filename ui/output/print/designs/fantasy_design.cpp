#include "ui/output/print/designs/design_art.h"
#include "ui/output/print/sheet_style.h"

#include <QPainter>

namespace heldenhaus {

// A page of a chronicle: blackletter in red, with a vine around it.

namespace {

constexpr QColor gilt(0xB0, 0x86, 0x2C);
constexpr QColor vineGreen(0x4A, 0x6B, 0x35);

/// It winds about that line. Its own measures are multiples of three, which a PDF holds as short whole numbers.
void drawVine(QPainter& painter, const QLineF& line) {
    constexpr int bendLength = 72;
    const int bends = std::max(1, qRound(line.length() / 26));
    QPainterPath stem;
    QPainterPath leaves;
    for (int bend = 0; bend < bends; ++bend) {
        const auto at = [bend](int along, int across) {
            return QPointF((bend * bendLength) + along, bend % 2 == 0 ? across : -across);
        };
        stem.quadTo(at(bendLength / 2, 18), at(bendLength, 0));
        leaves.moveTo(at(6, 0));
        leaves.quadTo(at(24, 9), at(36, -9));
        leaves.quadTo(at(18, -18), at(6, 0));
    }
    const qreal unit = line.length() / (bends * bendLength);
    painter.save();
    painter.translate(line.p1());
    painter.rotate(-line.angle());
    painter.scale(unit, unit);
    painter.strokePath(stem, QPen(gilt, 2.5));
    // Without a pen, Qt would write the leaves in the page's measures.
    painter.setPen(QPen(vineGreen, 0.5));
    painter.setBrush(vineGreen);
    painter.drawPath(leaves);
    painter.restore();
}

QRectF drawFantasyHeading(QPainter& painter, const SheetStyle& style, qreal width, qreal bottom, qreal titleWidth) {
    painter.setPen(QPen(gilt, 1));
    painter.setBrush(gilt);
    painter.drawLine(QLineF(0, bottom, width - 4, bottom));
    drawLozenge(painter, {width - 3, bottom}, 2.5);
    painter.setPen(style.accent);
    return {0, bottom - 22, titleWidth, 21};
}

void drawShield(QPainter& painter, const SheetStyle& style, const QRectF& box) {
    const QRectF tall = box.adjusted(0, 0, 0, 3);
    QPainterPath shield(tall.topLeft());
    shield.quadTo(tall.center().x(), tall.top() + 3, tall.right(), tall.top());
    shield.lineTo(tall.right(), tall.bottom() - 18);
    shield.quadTo(tall.right(), tall.bottom() - 4, tall.center().x(), tall.bottom());
    shield.quadTo(tall.left(), tall.bottom() - 4, tall.left(), tall.bottom() - 18);
    shield.closeSubpath();
    painter.setPen(QPen(gilt, 1.2));
    painter.setBrush(style.tint);
    painter.drawPath(shield);
}

void drawVineFrame(QPainter& painter, const SheetStyle& style, const QRectF& box) {
    const QRectF line = box.adjusted(3.5, 3.5, -3.5, -3.5);
    constexpr qreal corner = 7;
    for (const QLineF& side :
         {QLineF(line.topLeft(), line.topRight()), QLineF(line.topRight(), line.bottomRight()),
          QLineF(line.bottomRight(), line.bottomLeft()), QLineF(line.bottomLeft(), line.topLeft())}) {
        drawVine(painter, {side.pointAt(corner / side.length()), side.pointAt(1 - (corner / side.length()))});
    }
    inEachCorner(painter, line, [&] {
        painter.setPen(QPen(gilt, 0.8));
        painter.setBrush(style.accent);
        painter.drawRect(QRectF(-4, -4, 11, 11));
        painter.setBrush(gilt);
        drawLozenge(painter, {1.5, 1.5}, 3);
    });
}

} // namespace

DesignArt fantasyArt() {
    constexpr const char* blackletter = "Blankenburg_UNZ1A";
    return {.title = displayFont(Face::Title, blackletter, 42, QFont::Normal),
            .heading = displayFont(Face::Heading, blackletter, 20, QFont::Normal),
            .value = displayFont(Face::Value, "Noto Serif", 19),
            .hasFrame = true,
            .hasSolidDice = true,
            .drawHeading = drawFantasyHeading,
            .drawPlate = drawShield,
            .drawFrame = drawVineFrame};
}

} // namespace heldenhaus
