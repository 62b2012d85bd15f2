#include "ui/output/print/character/sheet_head.h"

#include "ui/output/print/character/sheet_boxes.h"
#include "ui/output/print/shapes.h"
#include "ui/output/print/shaping.h"
#include "ui/storage/portrait_file.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QPainter>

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
    const DesignArt& art = column.style().art();
    const auto addLine = [&](const QString& text, Face face) {
        if (!text.trimmed().isEmpty()) {
            column.addLines({{.spans = {{text, face}}, .alignment = art.titleAlignment}});
            column.space(3);
        }
    };
    addLine(description.name, Face::Title);
    if (art.drawFlourish != nullptr) {
        column.add({.height = 15, .draw = [style = column.style(), width = column.width()](QPainter& painter) {
                        style.art().drawFlourish(painter, style, width);
                    }});
    }
    addLine(description.role, Face::Subtitle);
    addLine(dotted({description.rankAndFolk, age}), Face::Body);
}

void addTracksAndRemarks(Column& column, const Description& description, const std::vector<Track>& tracks) {
    std::vector<Span> spans{
        {joined({dotted(description.furtherValues), description.furtherValues.isEmpty() ? "" : " "}, "  "),
         Face::Strong}};
    std::ranges::copy(inRunningText(description.remarks, Face::Small), std::back_inserter(spans));
    column.paragraph(spans);
    column.space(2);
    addTracks(column, tracks, column.style().isCompact() ? 15 : 21);
}

QSizeF portraitSizeIn(const SheetStyle& style) {
    if (style.isDecorated()) {
        return {204, 256};
    }
    return style.isCompact() ? QSizeF(64, 80) : QSizeF(138, 172);
}

} // namespace

void drawPortrait(QPainter& painter, const QRectF& frame, const QImage& picture, const SheetStyle& style) {
    const qreal inset = style.art().hasFrame ? 8 : 0;
    paintPortrait(painter, frame.adjusted(inset, inset, -inset, -inset), picture);
    style.drawFrame(painter, frame);
}

void addSheetHead(PageFlow& flow, const Description& description, const std::vector<Track>& tracks) {
    const SheetStyle& style = flow.style();
    const QImage picture = portraitImage(description.portrait);
    const QSizeF size = picture.isNull() ? QSizeF(0, 0) : portraitSizeIn(style);
    const qreal taken = size.isEmpty() ? 0 : size.width() + 14;
    Column portrait(style.isDecorated() ? 0 : flow.width() - size.width(), size.width(), style);
    if (!size.isEmpty()) {
        portrait.add({.height = size.height() + boxGap,
                      .draw = [=](QPainter& painter) { drawPortrait(painter, QRectF({}, size), picture, style); }});
    }
    Column title(style.isDecorated() ? taken : 0, flow.width() - taken, style);
    Column whole = flow.column();
    const bool valuesBeside = style.isCompact() || (style.isDecorated() && !picture.isNull());
    addTitle(title, description);
    title.space(style.isCompact() ? 3 : std::max(8.0, portrait.height() - title.height() - (valuesBeside ? 126 : 75)));
    addAttributes(title, description.attributes, 50);
    addValues(valuesBeside ? title : whole, description);
    addTracksAndRemarks(style.isCompact() ? title : whole, description, tracks);
    flow.addBand({&title, &portrait});
    flow.addBand({&whole});
}

} // namespace heldenhaus
