#include "ui/output/print/sheet_head.h"

#include "ui/output/print/shapes.h"
#include "ui/output/print/sheet_boxes.h"
#include "ui/storage/portrait_file.h"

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

void addAttributes(Column& column, const Sheet& sheet, const CharacterWords& words) {
    constexpr qreal side = 50;
    constexpr int perRow = 6;
    const auto count = static_cast<int>(std::ranges::count_if(sheet.traits, &TraitLine::isAttribute));
    const qreal width = column.width() / std::clamp(count, 1, perRow);
    for (int index = 0; index < count; ++index) {
        const TraitLine& trait = sheet.traits[static_cast<std::size_t>(index)];
        const bool endsRow = index + 1 == count || (index + 1) % perRow == 0;
        const qreal left = width * (index % perRow);
        column.add({.height = endsRow ? side + 27 : 0,
                    .draw = [=, die = trait.die, name = words.name(trait.id),
                             modifier = tableModifier(trait)](QPainter& painter) {
                        drawFitted(painter, {left + 2, side + 3, width - 4, 16}, name, Face::Strong, Qt::AlignHCenter);
                        drawSheetDie(painter, {left + ((width - side) / 2), 0, side, side}, die);
                        drawFitted(painter, {left + ((width + side) / 2) + 3, 0, ((width - side) / 2) - 3, side},
                                   modifier, Face::Heading, Qt::AlignLeft);
                    }});
    }
}

} // namespace

QString tableModifier(const TraitLine& trait) { return modifierText(trait.die.modifier() + trait.roll.total); }

void addSheetHead(PageFlow& flow, const Character& character, const Sheet& sheet, const CharacterWords& words) {
    const Profile& profile = character.profile;
    const QImage picture = portraitImage(profile.portrait);
    Column portrait(flow.width() - portraitSize.width(), portraitSize.width());
    if (!picture.isNull()) {
        portrait.add(portraitBlock(picture));
    }
    Column title(0, picture.isNull() ? flow.width() : portrait.left() - 14);
    title.paragraph({{displayName(character), Face::Title}});
    title.paragraph({{toQString(profile[ProfileField::Concept]), Face::Subtitle}});
    const QString age = toQString(profile[ProfileField::Age]);
    title.paragraph(
        {{dotted({words.rankAndFolk(), age.isEmpty() ? QString() : term(ProfileField::Age) + u' ' + age})}});
    title.space(std::max(8.0, portrait.height() - title.height() - 77));
    addAttributes(title, sheet, words);
    flow.addBand({&title, &portrait});

    Column whole(0, flow.width());
    whole.add(valueBoxes(mainValues(sheet, words), whole.width()));
    addTracks(whole, tracksOf(character, sheet));
    flow.addBand({&whole});
}

} // namespace heldenhaus
