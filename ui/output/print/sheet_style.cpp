#include "ui/output/print/sheet_style.h"

#include "core/base/enum_array.h"
#include "ui/output/print/shapes.h"
#include "ui/output/print/shaping.h"

#include <QFontMetricsF>
#include <QPainter>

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

} // namespace

qreal widthOf(const QString& text, Face face) {
    return QFontMetricsF(shapedFor(sheetFont(face), text)).horizontalAdvance(text);
}

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, Face face, Qt::Alignment alignment,
                QColor colour) {
    drawFitted(painter, box, text, sheetFont(face), alignment, colour.isValid() ? colour : plainColourOf(face));
}

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, QFont font, Qt::Alignment alignment,
                QColor colour) {
    if (text.isEmpty()) {
        return;
    }
    font = shapedFor(font, text);
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > box.width()) {
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * box.width() / width)));
    }
    painter.setFont(font);
    painter.setPen(colour);
    // A line such as the footer would otherwise turn round for a name that begins in Arabic.
    const int direction = directionOf(text) == Qt::LeftToRight ? Qt::TextForceLeftToRight : 0;
    painter.drawText(
        box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip | direction, text);
}

SheetStyle::SheetStyle(const SheetLayout& layout, Filling how)
    : design(layout.design), filling(how), accent(readable(QColor::fromRgb(layout.accent.value))),
      tint(isCompact() ? QColor(Qt::transparent) : tintColour) {
    if (design > Design::Compact && design != Design::Fantasy) {
        const auto paled = [](int channel) { return 255 - ((255 - channel) / 11); };
        tint = QColor(paled(accent.red()), paled(accent.green()), paled(accent.blue()));
    }
}

const DesignArt& SheetStyle::art() const {
    static const EnumArray<Design, DesignArt> arts{
        {classicArt(), compactArt(), decoratedArt(), fantasyArt(), frontierArt(), presentArt(), futureArt()}};
    return arts[design];
}

QFont SheetStyle::font(Face face) const {
    switch (face) {
    case Face::Title: return art().title;
    case Face::Heading: return art().heading;
    case Face::Value: return art().value;
    default: return sheetFont(face);
    }
}

QColor SheetStyle::colourOf(Face face) const {
    return face == Face::Heading || (face == Face::Title && design > Design::Compact) ? accent : plainColourOf(face);
}

void SheetStyle::drawText(QPainter& painter, const QRectF& box, const QString& text, Face face,
                          Qt::Alignment alignment) const {
    drawFitted(painter, box, text, font(face), alignment, colourOf(face));
}

void SheetStyle::drawHeading(QPainter& painter, qreal width, const QString& title, const QString& remark) const {
    constexpr qreal ornament = 24;
    const qreal bottom = headingHeight() - 4;
    const QFont letters = font(isCompact() ? Face::Strong : Face::Heading);
    const qreal titleWidth =
        std::min(QFontMetricsF(shapedFor(letters, title)).horizontalAdvance(title) + 1, width - ornament);
    const QRectF box = art().drawHeading(painter, *this, width, bottom, titleWidth);
    drawFitted(painter, box, title, letters, Qt::AlignLeft, painter.pen().color());
    const qreal left = box.right() + (box.left() > 0 ? 18 : 6);
    drawFitted(painter, {left, bottom - 17, width - left - 3, 16}, remark, Face::Caption, Qt::AlignRight);
}

void SheetStyle::drawDie(QPainter& painter, const QRectF& square, Die die) const {
    const bool isSolid = art().hasSolidDice && square.width() > 24;
    paintDie(painter, square, die,
             {.outline = accent, .fill = isSolid ? accent : tint, .number = isSolid ? QColor(Qt::white) : inkColour},
             font(square.width() > 24 ? Face::Value : Face::SmallStrong));
}

void SheetStyle::drawPlate(QPainter& painter, const QRectF& box) const { art().drawPlate(painter, *this, box); }

void SheetStyle::drawFrame(QPainter& painter, const QRectF& box) const {
    painter.setBrush(Qt::NoBrush);
    art().drawFrame(painter, *this, box);
}

} // namespace heldenhaus
