#include "ui/output/print/sheet_head.h"

#include "ui/output/print/shapes.h"
#include "ui/output/print/sheet_boxes.h"
#include "ui/storage/portrait_file.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QPainter>

namespace heldenhaus {
namespace {

constexpr QSizeF portraitSize(138, 172);

Block portraitBlock(const QImage& picture) {
    return {.height = portraitSize.height() + boxGap, .draw = [picture](QPainter& painter) {
                const QRectF frame({}, portraitSize);
                paintPortrait(painter, frame, picture);
                painter.setPen(QPen(accentInkColour, 1.2));
                painter.setBrush(Qt::NoBrush);
                painter.drawRoundedRect(frame, 6, 6);
            }};
}

void addAttributes(Column& column, const std::vector<TraitWords>& attributes) {
    constexpr qreal side = 50;
    constexpr int perRow = 6;
    const auto count = static_cast<int>(attributes.size());
    const qreal width = column.width() / std::clamp(count, 1, perRow);
    for (int index = 0; index < count; ++index) {

        const bool endsRow = index + 1 == count || (index + 1) % perRow == 0;
        const qreal left = width * (index % perRow);
        column.add({.height = endsRow ? side + 27 : 0,
                    .draw = [=, trait = attributes[static_cast<std::size_t>(index)]](QPainter& painter) {
                        drawFitted(painter, {left + 2, side + 3, width - 4, 16}, trait.name, Face::Strong,
                                   Qt::AlignHCenter);
                        drawSheetDie(painter, {left + ((width - side) / 2), 0, side, side}, trait.die);
                        drawFitted(painter, {left + ((width + side) / 2) + 3, 0, ((width - side) / 2) - 3, side},
                                   trait.modifier, Face::Heading, Qt::AlignLeft);
                    }});
    }
}

} // namespace

void addSheetHead(PageFlow& flow, const Description& description) {
    const QImage picture = portraitImage(description.portrait);
    Column portrait(flow.width() - portraitSize.width(), portraitSize.width());
    if (!picture.isNull()) {
        portrait.add(portraitBlock(picture));
    }
    Column title(0, picture.isNull() ? flow.width() : portrait.left() - 14);
    title.paragraph({{description.name, Face::Title}});
    title.paragraph({{description.role, Face::Subtitle}});
    const QString age = description.age.isEmpty() ? QString() : term(ProfileField::Age) + u' ' + description.age;
    title.paragraph({{dotted({description.rankAndFolk, age})}});
    title.space(std::max(8.0, portrait.height() - title.height() - 77));
    addAttributes(title, description.attributes);
    flow.addBand({&title, &portrait});

    Column whole(0, flow.width());
    whole.add(valueBoxes(description, whole.width()));
    addTracks(whole, description.tracks);
    whole.paragraph({{dotted(description.furtherValues), Face::Strong}});
    flow.addBand({&whole});
}

} // namespace heldenhaus
