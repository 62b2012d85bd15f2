#include "ui/output/print/character/cards.h"

#include "ui/output/print/character/sheet_boxes.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

namespace {

/// `word` gives nothing for an element that the list leaves out.
template <class List, class Word> void addCardList(Column& column, const QString& title, const List& list, Word word) {
    if (const QString text = joinedWords(list, word); !text.isEmpty()) {
        column.entry(title, text);
    }
}

void addCardAttacks(Column& column, const std::vector<AttackWords>& attacks) {
    column.add({.draw = [](QPainter&) {}});
    column.addRule();
    for (const AttackWords& attack : attacks) {
        if (!attack.isLastResort) {
            column.tableRow({{.spans = {{attack.name + "  ", Face::Strong},
                                        {attack.roll + "  "},
                                        {attack.damage + "  ", Face::Strong},
                                        {joined({attack.range, attack.notes}), Face::Caption}}}});
        }
    }
}

void addCardFeatures(Column& column, const Description& description, bool explains) {
    for (const auto* powers : {&description.powers, &description.itemPowers}) {
        for (const PowerWords& power : *powers) {
            column.entry(withDetail(power.name, textIf(powers == &description.itemPowers, power.trapping)),
                         dotted({power.cost, power.range, power.duration, explains ? power.effect : QString()}),
                         Face::Small);
        }
    }
    const auto add = [&](const QString& title, const NamedTexts& entries, const auto& isExplained) {
        for (const NamedText& entry : entries) {
            if (!entry.isBookkeeping && isExplained(entry)) {
                column.entry(entry.title(), entry.text, Face::Small);
            }
        }
        addCardList(column, title, entries,
                    [&](const NamedText& entry) { return isExplained(entry) ? QString() : titleIfNeeded(entry); });
    };
    add(term(Section::Edges), description.edges, [&](const NamedText&) { return explains; });
    add(description.folk.isEmpty() ? term(Section::Abilities) : description.folk, description.abilities,
        [&](const NamedText& ability) {
            return ability.isOwn && !ability.isInTheNumbers && (explains || !description.isCreature);
        });
    addCardList(column, term(Section::Hindrances), description.hindrances, &NamedText::title);
    addCardList(column, term(Section::Gear), description.gear, [&](const GearWords& gear) {
        const bool isNeeded =
            gear.placement == Placement::Equipped || (explains && gear.placement == Placement::Carried);
        return isNeeded && !gear.isWeapon ? withCount(gear.quantity, gear.name) : QString();
    });
}

/// `isSmall` sets dice and values as text in any design.
void addCardText(Column& column, const CardSubject& subject, bool explains, bool isSmall) {
    const Description& description = subject.description;
    column.paragraph({{withCount(subject.count, description.name), Face::Heading}});
    column.paragraph({{dotted({description.role, description.rankAndFolk}), Face::Caption}});
    SheetStyle style = column.style();
    style.design = isSmall ? Design::Compact : style.design;
    Column numbers(0, column.width(), style);
    addAttributes(numbers, description.attributes, 30);
    addValues(numbers, description);
    column.add({.height = numbers.height(), .draw = [numbers](QPainter& painter) { numbers.draw(painter); }});
    column.paragraph({{dotted(description.furtherValues), Face::Strong}});
    addCardList(column, term(Section::Skills), description.skills,
                [](const TraitWords& skill) { return skill.name + QChar::Nbsp + skill.roll; });
    addCardAttacks(column, description.attacks);
    addCardFeatures(column, description, explains);
    if (!description.tactics.isEmpty()) {
        column.entry(Tr::tr("Tactics"), description.tactics, Face::Small);
    }
}

CardFiller fillerOf(const CardSubject& subject, CardsAcross across, const SheetStyle& style) {
    return [&subject, isSmall = across == CardsAcross::Three, style](qreal width, bool explains) {
        CardContent content{.text = {0, width, style}, .foot = {0, width, style}};
        addCardText(content.text, subject, explains, isSmall);
        addTracksOfGroup(content.foot, subject.description, subject.count, isSmall ? 14 : 17);
        return content;
    };
}

} // namespace

QString titleIfNeeded(const NamedText& entry) {
    return entry.isBookkeeping || entry.isChoice ? QString() : entry.title();
}

PaperPages layOutCards(const std::vector<CardSubject>& subjects, const QPageSize& paper, CardsAcross across,
                       const SheetStyle& style) {
    std::vector<CardFiller> cards;
    std::ranges::transform(subjects, std::back_inserter(cards),
                           [&](const CardSubject& subject) { return fillerOf(subject, across, style); });
    return layOutGrid(cards, paper, across, style);
}

PaperPages layOutOneCard(const CardSubject& subject) {
    const QSizeF size = cardSizeOn(pageSizeOf(Paper::A4), CardsAcross::Two);
    constexpr qreal margin = 6;
    return {{.size = size + (QSizeF(margin, margin) * 2),
             .blocks = {{QPointF(margin, margin), cardBlock(fillerOf(subject, CardsAcross::Two, {}), size, {})}}}};
}

void addInBrief(Column& column, const Description& description) {
    addCardText(column, {description, description.count}, true, false);
    addTracksOfGroup(column, description, description.count, 17);
}

} // namespace heldenhaus
