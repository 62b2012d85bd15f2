#include "ui/output/print/character_sheet.h"

#include "core/base/algorithms.h"
#include "core/evaluation/holdings.h"
#include "ui/output/print/sheet_gear.h"
#include "ui/output/print/sheet_head.h"

#include <QPainter>

namespace heldenhaus {
namespace {

constexpr qreal columnGap = 20;

void addSkills(Column& column, const Sheet& sheet, const CharacterWords& words) {
    std::vector<std::pair<QString, const TraitLine*>> trained;
    for (const TraitLine& trait : sheet.traits) {
        if (!trait.isAttribute() && trait.die.isTrained()) {
            trained.emplace_back(words.name(trait.id), &trait);
        }
    }
    std::ranges::sort(trained, sortsBefore, &std::pair<QString, const TraitLine*>::first);
    column.heading(pluralTerm(EntryKind::Skill), Tr::tr("untrained %1").arg(dieText({})));
    for (const auto& [name, trait] : trained) {
        column.skill(name, trait->die, tableModifier(*trait));
    }
}

void addEdgesAndHindrances(Column& column, const Sheet& sheet, const CharacterWords& words) {
    column.heading(pluralTerm(EntryKind::Hindrance));
    for (const HeldHindrance& held : sheet.hindrances) {
        column.entry(words.hindrance(held.hindrance, held.level, held.detail),
                     words.hindranceSummary(held.hindrance, held.level));
    }
    column.heading(pluralTerm(EntryKind::Edge));
    for (const HeldEdge& held : sheet.edges) {
        const auto isSame = [&](const HeldEdge& other) {
            return other.edge == held.edge && other.detail == held.detail;
        };
        if (findIf(sheet.edges, isSame) == &held) {
            const auto times = std::ranges::count_if(sheet.edges, isSame);
            column.entry(words.edge(held.edge, held.detail) + (times > 1 ? " ×" + number(times) : QString()),
                         words.summary(refTo(held.edge)));
        }
    }
}

/// An edge or hindrance that a folk brings is printed among the others already.
bool onlyGrants(const Ability& ability) {
    return !ability.effects.empty() && std::ranges::all_of(ability.effects, [](const Effect& effect) {
        return std::holds_alternative<GrantEdge>(effect.what) || std::holds_alternative<GrantHindrance>(effect.what);
    });
}

void addAbilities(Column& column, const Character& character, const CharacterWords& words) {
    const auto add = [&](const Ability& ability) {
        column.entry(localised(ability.name),
                     ability.summary.empty() ? words.describe(ability.effects) : localised(ability.summary));
    };
    column.heading(Tr::tr("Special abilities"));
    if (const Folk* folk = character.rules.folks.find(character.creation.folk)) {
        if (!folk->effects.empty()) {
            add({.name = folk->name, .effects = folk->effects});
        }
        for (const Ability& ability : folk->abilities) {
            if (!onlyGrants(ability)) {
                add(ability);
            }
        }
    }
    for (const SlotChoice& choice : character.creation.choices) {
        if (const SlotOption* option = chosenOption(character, choice);
            option != nullptr && option->pick == Pick::Nothing) {
            add({.name = option->name, .effects = option->effects});
        }
    }
    std::ranges::for_each(character.abilities, add);
}

void addAdvanceList(Column& column, const Sheet& sheet, const CharacterWords& words) {
    std::map<int, QStringList> byNumber;
    for (std::size_t index = 0; index < sheet.advances.size(); ++index) {
        byNumber[sheet.advances[index].number] << words.advance(index);
    }
    byNumber.erase(0);
    std::vector<Span> spans;
    for (const auto& [advanceNumber, purchases] : byNumber) {
        spans.push_back({number(advanceNumber) + QChar::Nbsp, Face::Strong});
        spans.push_back({joined(purchases) + "   ", Face::Small});
    }
    column.heading(term(Pool::Advances));
    column.paragraph(spans);
}

void addStory(Column& column, const Profile& profile) {
    column.heading(Tr::tr("About"));
    for (const ProfileField field : {ProfileField::Looks, ProfileField::Background, ProfileField::Notes}) {
        if (const QString text = toQString(profile[field]).trimmed(); !text.isEmpty()) {
            column.entry(term(field), text);
        }
    }
}

/// Lines to write on fill the last page, where there is room for a few.
void addBlankLines(PageFlow& flow) {
    constexpr qreal lineHeight = 22;
    Column column(0, flow.width());
    column.heading(Tr::tr("At the table"));
    const auto count = static_cast<int>((flow.heightLeft() - 33) / lineHeight);
    for (int line = 0; count >= 2 && line < count; ++line) {
        column.add({.height = lineHeight, .draw = [width = flow.width()](QPainter& painter) {
                        painter.setPen(QPen(ruleColour, 0.5));
                        painter.drawLine(QLineF(0, lineHeight - 3, width, lineHeight - 3));
                    }});
    }
    flow.addBand({&column});
}

QString footerOf(const Character& character) {
    QStringList rules;
    for (const HouseRule rule : character.houseRules) {
        rules << term(rule);
    }
    return dotted({QFontMetricsF(sheetFont(Face::Caption)).elidedText(displayName(character), Qt::ElideRight, 200),
                   Tr::tr("Setting: %1").arg(localised(character.rules.name)),
                   rules.isEmpty() ? QString() : Tr::tr("House rules: %1").arg(joined(rules))});
}

} // namespace

Pages layOutSheet(const Character& character, const Sheet& sheet, const Setting& setting, const QPageSize& paper) {
    const CharacterWords words(character, sheet, setting);
    PageFlow flow(paper);
    addSheetHead(flow, character, sheet, words);

    Column narrow(0, flow.width() * 0.28);
    Column wide(narrow.width() + columnGap, flow.width() - narrow.width() - columnGap);
    addSkills(narrow, sheet, words);
    addArmor(narrow, sheet);
    addEdgesAndHindrances(wide, sheet, words);
    addAbilities(wide, character, words);
    addAttacks(wide, character, sheet, words);
    flow.addBand({&narrow, &wide});

    Column powers(0, flow.width());
    addPowers(powers, character, sheet, words);
    flow.addBand({&powers});
    addGear(flow, character, sheet, words);

    Column rest(0, flow.width());
    addAdvanceList(rest, sheet, words);
    addStory(rest, character.profile);
    flow.addBand({&rest});
    addBlankLines(flow);
    return std::move(flow).finish(footerOf(character));
}

} // namespace heldenhaus
