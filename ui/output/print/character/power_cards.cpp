#include "ui/output/print/character/power_cards.h"

#include "ui/output/print/character/card_grid.h"
#include "ui/output/print/character/sheet_boxes.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {

namespace {

CardContent startCard(qreal width, const SheetStyle& style, const QString& title, const Description& caster) {
    CardContent card{.text = {0, width, style}, .foot = {0, width, style}};
    card.text.paragraph({{title, Face::Heading}});
    card.foot.paragraph({{caster.name, Face::Caption}});
    return card;
}

CardContent powerCard(qreal width, const SheetStyle& style, const PowerWords& power, const Description& caster) {
    CardContent card = startCard(width, style, power.name, caster);
    card.text.paragraph({{joined({power.trapping, power.limitations}), Face::Caption}});
    for (const NamedText& fact : NamedTexts{{Tr::tr("Cost"), power.cost},
                                            {Tr::tr("Roll"), power.roll},
                                            {Tr::tr("Range"), power.range},
                                            {Tr::tr("Duration"), power.duration}}) {
        if (!fact.text.isEmpty()) {
            card.text.tableRow({{.spans = {{fact.name, Face::Caption}}, .share = 0.34},
                                {.spans = {{fact.text, Face::Strong}}, .share = 0.66}});
        }
    }
    card.text.space(5);
    card.text.paragraph({{power.effect}});
    card.text.space(4);
    for (const NamedText& modifier : power.ownModifiers) {
        card.text.entry(modifier.name, modifier.text, Face::Small);
    }
    card.text.paragraph({{power.favourites, Face::SmallStrong}});
    return card;
}

} // namespace

PaperPages layOutPowerCards(const std::vector<Description>& casters, const QPageSize& paper, const SheetStyle& style) {
    std::vector<CardFiller> cards;
    for (const Description& caster : casters) {
        for (const auto* powers : {&caster.powers, &caster.itemPowers}) {
            for (const PowerWords& power : *powers) {
                cards.emplace_back(
                    [&](qreal width, bool /*explains*/) { return powerCard(width, style, power, caster); });
            }
        }
        if (!caster.generalModifiers.empty()) {
            cards.emplace_back([&](qreal width, bool /*explains*/) {
                CardContent card = startCard(width, style, Tr::tr("General modifiers"), caster);
                card.text.paragraph({{caster.howCastingWorks, Face::Caption}});
                for (const NamedText& modifier : caster.generalModifiers) {
                    card.text.entry(modifier.name, modifier.text, Face::Small);
                }
                return card;
            });
        }
    }
    return layOutGrid(cards, paper, CardsAcross::Three, style);
}

} // namespace heldenhaus
