#include "ui/output/print/sheet_style.h"

#include "ui/output/print/shapes.h"
#include "ui/output/print/shaping.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

#include <array>

namespace heldenhaus {

namespace {

QColor plainColourOf(Face face) { return face == Face::Caption ? faintInkColour : inkColour; }

QColor readable(QColor colour) {
    constexpr int lightest = 115;
    while (qGray(colour.rgb()) > lightest) {
        colour = colour.darker(110);
    }
    return colour;
}

void drawLozenge(QPainter& painter, QPointF middle, qreal radius) {
    painter.drawPolygon(QPolygonF({middle + QPointF(0, -radius), middle + QPointF(radius, 0),
                                   middle + QPointF(0, radius), middle + QPointF(-radius, 0)}));
}

/// A rectangle with a quarter circle bitten out of each corner.
QPainterPath notched(const QRectF& box, qreal radius) {
    QPainterPath path;
    const auto around = [&](QPointF corner) {
        return QRectF(corner - QPointF(radius, radius), QSizeF(radius, radius) * 2);
    };
    path.moveTo(box.left(), box.top() + radius);
    path.arcTo(around(box.topLeft()), 270, 90);
    path.arcTo(around(box.topRight()), 180, 90);
    path.arcTo(around(box.bottomRight()), 90, 90);
    path.arcTo(around(box.bottomLeft()), 0, 90);
    path.closeSubpath();
    return path;
}

} // namespace

QFont sheetFont(Face face) {
    static const auto fonts = [] {
        const auto make = [](bool serif, int pixels, bool bold, bool italic = false) {
            QFont font(serif ? QStringList{"Noto Serif", "Georgia", "DejaVu Serif"}
                             : QStringList{"Noto Sans", "Segoe UI", "Helvetica", "DejaVu Sans"});
            font.setPixelSize(pixels);
            font.setBold(bold);
            font.setItalic(italic);
            font.setHintingPreference(QFont::PreferNoHinting);
            // Ligatures would keep a PDF's text from being found. See `shapedFor`.
            font.setStyleStrategy(QFont::PreferNoShaping);
            return font;
        };
        return std::array{make(true, 30, true),   make(true, 14, false, true), make(true, 14, true),
                          make(false, 20, true),  make(false, 11, true),       make(false, 11, false),
                          make(false, 10, false), make(false, 10, false),      make(false, 10, true)};
    }();
    return fonts.at(static_cast<std::size_t>(face));
}

qreal widthOf(const QString& text, Face face) {
    return QFontMetricsF(shapedFor(sheetFont(face), text)).horizontalAdvance(text);
}

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, Face face, Qt::Alignment alignment,
                QColor colour) {
    if (text.isEmpty()) {
        return;
    }
    QFont font = shapedFor(sheetFont(face), text);
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > box.width()) {
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * box.width() / width)));
    }
    painter.setFont(font);
    painter.setPen(colour.isValid() ? colour : plainColourOf(face));
    // A line such as the footer would otherwise turn round for a name that begins in Arabic.
    const int direction = directionOf(text) == Qt::LeftToRight ? Qt::TextForceLeftToRight : 0;
    painter.drawText(
        box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip | direction, text);
}

SheetStyle::SheetStyle(const SheetLayout& layout)
    : design(layout.design), accent(readable(QColor::fromRgb(layout.accent.value))),
      tint(isCompact() ? QColor(Qt::transparent) : tintColour) {
    if (isDecorated()) {
        const auto paled = [](int channel) { return 255 - ((255 - channel) / 11); };
        tint = QColor(paled(accent.red()), paled(accent.green()), paled(accent.blue()));
    }
}

QColor SheetStyle::colourOf(Face face) const {
    return face == Face::Heading || (face == Face::Title && isDecorated()) ? accent : plainColourOf(face);
}

void SheetStyle::drawHeading(QPainter& painter, qreal width, const QString& title, const QString& remark) const {
    const qreal bottom = headingHeight() - 4;
    const Face face = isCompact() ? Face::Strong : Face::Heading;
    const qreal indent = isDecorated() ? 8 : 0;
    const qreal end = std::min(widthOf(title, face) + (2 * indent), width - indent);
    painter.setPen(QPen(accent, isCompact() ? 0.6 : 1));
    painter.drawLine(QLineF(0, bottom, width, bottom));
    if (isDecorated()) {
        painter.setBrush(accent);
        painter.drawPolygon(QPolygonF({{0, bottom - 20}, {end, bottom - 20}, {end + indent, bottom}, {0, bottom}}));
        drawLozenge(painter, {width - 2, bottom}, 2);
    }
    drawFitted(painter, {indent, bottom - (isCompact() ? 16 : 19), end - (2 * indent) + 1, 18}, title, face,
               Qt::AlignLeft, isDecorated() ? QColor(Qt::white) : accent);
    drawFitted(painter, {end + indent + 6, bottom - 17, width - end - indent - 6, 16}, remark, Face::Caption,
               Qt::AlignRight);
}

void SheetStyle::drawDie(QPainter& painter, const QRectF& square, Die die) const {
    const bool isSolid = isDecorated() && square.width() > 24;
    paintDie(painter, square, die,
             {.outline = accent, .fill = isSolid ? accent : tint, .number = isSolid ? QColor(Qt::white) : inkColour},
             sheetFont(Face::Strong));
}

void SheetStyle::drawPlate(QPainter& painter, const QRectF& box) const {
    painter.setPen(QPen(isDecorated() ? accent : ruleColour, 0.8));
    painter.setBrush(tint);
    if (isDecorated()) {
        painter.drawPath(notched(box, 6));
    } else {
        painter.drawRoundedRect(box, isCompact() ? 0 : 5, isCompact() ? 0 : 5);
    }
}

void SheetStyle::drawFrame(QPainter& painter, const QRectF& box) const {
    painter.setBrush(Qt::NoBrush);
    if (!isDecorated()) {
        painter.setPen(isCompact() ? QPen(ruleColour, 0.6) : QPen(accent, 1));
        painter.drawRoundedRect(box, isCompact() ? 0 : 6, isCompact() ? 0 : 6);
        return;
    }
    painter.setPen(QPen(accent, 1.8));
    painter.drawPath(notched(box, 8));
    painter.setPen(QPen(accent, 0.5));
    painter.drawPath(notched(box.adjusted(3.5, 3.5, -3.5, -3.5), 7.5));
    painter.setBrush(accent);
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        drawLozenge(painter, corner + QPointF(corner.x() > box.left() ? -1 : 1, corner.y() > box.top() ? -1 : 1), 3);
    }
}

} // namespace heldenhaus
