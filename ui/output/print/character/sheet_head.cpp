#include "ui/output/print/character/sheet_head.h"

#include "ui/output/print/character/sheet_boxes.h"
#include "ui/output/print/shapes.h"
#include "ui/output/print/shaping.h"
#include "ui/storage/portrait_file.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace heldenhaus {

namespace {

void addTitle(Column& column, const Description& description) {
    const bool isCompact = column.style().isCompact();
    if (description.isBlank) {
        for (const auto& [left, right] : {std::pair(term(ProfileField::Name), term(EntryKind::Folk)),
                                          {term(ProfileField::Concept), Tr::tr("Rank")}}) {
            column.space(14);
            column.tableRow({{.spans = {{left, Face::Caption}}, .share = 0.65},
                             {.spans = {{right, Face::Caption}}, .share = 0.35}});
        }
        return;
    }
    const QString age = description.age.isEmpty() ? QString() : term(ProfileField::Age) + u' ' + description.age;
    if (isCompact) {
        column.paragraph(
            {{description.name + "   ", Face::Value}, {dotted({description.role, description.rankAndFolk, age})}});
        return;
    }
    column.paragraph({{description.name, Face::Title}});
    column.paragraph({{description.role, Face::Subtitle}});
    column.paragraph({{dotted({description.rankAndFolk, age})}});
}

void addTracksAndRemarks(Column& column, const Description& description) {
    std::vector<Span> spans{
        {joined({dotted(description.furtherValues), description.furtherValues.isEmpty() ? "" : " "}, "  "),
         Face::Strong}};
    std::ranges::copy(inRunningText(description.remarks, Face::Small), std::back_inserter(spans));
    column.paragraph(spans);
    column.space(2);
    addTracks(column, description.tracks, column.style().isCompact() ? 15 : 21);
}

QSizeF portraitSizeIn(const SheetStyle& style) {
    if (style.isDecorated()) {
        return {204, 256};
    }
    return style.isCompact() ? QSizeF(64, 80) : QSizeF(138, 172);
}

} // namespace

void drawPortrait(QPainter& painter, const QRectF& frame, const QImage& picture, const QString& name,
                  const SheetStyle& style) {
    const qreal inset = style.isDecorated() ? 8 : 0;
    const QRectF inner = frame.adjusted(inset, inset, -inset, -inset);
    if (!picture.isNull()) {
        paintPortrait(painter, inner, picture);
    } else if (!name.isEmpty()) {
        const QString initial = name.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary());
        const qreal radius = inner.width() * 0.4;
        painter.setPen(QPen(style.accent, 0.8));
        painter.setBrush(style.tint);
        painter.drawRoundedRect(inner, 6, 6);
        painter.setBrush(Qt::white);
        painter.drawEllipse(inner.center(), radius, radius);
        QFont font = shapedFor(sheetFont(Face::Title), initial);
        font.setPixelSize(qRound(radius * 1.1));
        painter.setFont(font);
        painter.drawText(inner, Qt::AlignCenter, initial);
    }
    style.drawFrame(painter, frame);
}

void addSheetHead(PageFlow& flow, const Description& description) {
    const SheetStyle& style = flow.style();
    const QImage picture = portraitImage(description.portrait);
    // A large frame is kept for a picture, or for drawing one.
    const bool isLarge = !picture.isNull() || description.isBlank;
    QSizeF size = isLarge ? portraitSizeIn(style) : QSizeF(126, 158);
    if (picture.isNull() && !style.isDecorated()) {
        size = {0, 0};
    }
    const qreal taken = size.isEmpty() ? 0 : size.width() + 14;
    Column portrait(style.isDecorated() ? 0 : flow.width() - size.width(), size.width(), style);
    if (!size.isEmpty()) {
        portrait.add({.height = size.height() + boxGap, .draw = [=, name = description.name](QPainter& painter) {
                          drawPortrait(painter, QRectF({}, size), picture, name, style);
                      }});
    }
    Column title(style.isDecorated() ? taken : 0, flow.width() - taken, style);
    Column whole = flow.column();
    const bool valuesBeside = style.isCompact() || (style.isDecorated() && isLarge);
    addTitle(title, description);
    title.space(style.isCompact() ? 3 : std::max(8.0, portrait.height() - title.height() - (valuesBeside ? 126 : 75)));
    addAttributes(title, description.attributes, 50);
    addValues(valuesBeside ? title : whole, description);
    addTracksAndRemarks(style.isCompact() ? title : whole, description);
    flow.addBand({&title, &portrait});
    flow.addBand({&whole});
}

} // namespace heldenhaus
