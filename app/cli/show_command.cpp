#include "app/cli/commands.h"
#include "core/formats/summary.h"
#include "ui/wording/character_words.h"

namespace heldenhaus {
namespace {

template <class List, class Describe>
QString listLine(const QString& title, const List& list, const Describe& describe) {
    QStringList parts;
    for (const auto& element : list) {
        parts << describe(element);
    }
    const QString text = joined(parts);
    return text.isEmpty() ? QString() : title + ": " + text;
}

QString readableSummary(const Character& character, const Setting& setting) {
    const Sheet sheet = evaluate(character);
    const CharacterWords words(character, sheet, setting);
    const Derived& derived = sheet.derived;
    const Budgets& left = sheet.budgets;
    QStringList lines{
        dotted({displayName(character), toQString(character.profile[ProfileField::Concept])}),
        dotted({words.rankAndFolk(), Tr::tr("Setting: %1").arg(localised(character.rules.name))}),
        listLine(pluralTerm(EntryKind::Attribute), sheet.traits,
                 [&](const TraitLine& trait) { return trait.isAttribute() ? words.trait(trait) : QString(); }),
        listLine(pluralTerm(EntryKind::Skill), sheet.traits,
                 [&](const TraitLine& trait) {
                     return !trait.isAttribute() && trait.die.isTrained() ? words.trait(trait) : QString();
                 }),
        joined({term(Stat::Pace) + ": " + withDetail(number(derived.pace.total), words.runningDie()),
                term(Stat::Parry) + ": " + number(derived.parry.total),
                term(Stat::Toughness) + ": " + words.toughness(), term(Stat::Size) + ": " + number(derived.size.total),
                term(Stat::Bennies) + ": " + number(derived.bennies.total)},
               "; "),
        listLine(pluralTerm(EntryKind::Hindrance), sheet.hindrances,
                 [&](const HeldHindrance& held) { return words.hindrance(held.hindrance, held.level, held.detail); }),
        listLine(pluralTerm(EntryKind::Edge), sheet.edges,
                 [&](const HeldEdge& held) { return words.edge(held.edge, held.detail); }),
        listLine(Tr::tr("Special abilities"), character.abilities,
                 [](const Ability& ability) { return localised(ability.name); }),
        listLine(pluralTerm(EntryKind::Power), sheet.powers,
                 [&](const HeldPower& held) { return withDetail(words.name(held.power), toQString(held.trapping)); }),
        derived.powerPoints.total > 0 ? term(Stat::PowerPoints) + ": " + number(derived.powerPoints.total) : QString(),
        listLine(Tr::tr("Attacks"), sheet.attacks,
                 [&](const Attack& attack) {
                     return withDetail(words.attackName(attack),
                                       attack.damage ? damageText(*attack.damage, attack.strength) : QString());
                 }),
        listLine(Tr::tr("Gear"), character.gear,
                 [&](const Possession& row) { return withCount(row.quantity, words.name(row.item)); }),
        Tr::tr("Cash") + ": " + words.money(derived.cash.total) + "; " +
            Tr::tr("Load %1 of %2").arg(weightText(derived.load.total), weightText(derived.loadLimit.total)),
        character.freeBuild.on
            ? Tr::tr("Free build")
            : Tr::tr("Left") + ": " +
                  joined({pointsText(Pool::Attribute, left.attribute.total), pointsText(Pool::Skill, left.skill.total),
                          pointsText(Pool::Hindrance, left.hindrance.total),
                          pointsText(Pool::Advances, left.advances.total.count)})};
    for (const Finding& finding : sheet.findings) {
        lines << term(severityOf(finding.code)) + ": " + words.finding(finding);
    }
    return joined(lines, "\n") + u'\n';
}

} // namespace

std::string summaryJson(const Character& character, const Setting& setting) {
    const Sheet sheet = evaluate(character);
    const CharacterWords words(character, sheet, setting);
    return writeSummary(character, sheet, [&](const Finding& finding) { return words.finding(finding).toStdString(); });
}

ExitStatus showFile(const Invocation& call) {
    if (isCampaignFile(call.files.front())) {
        return showCampaign(call);
    }
    const auto character = loadArchetype(call.files.front());
    if (!character) {
        return call.fail(character.error());
    }
    const auto setting = call.settingOf(*character);
    *call.out << (call.json ? toQString(summaryJson(*character, *setting)) : readableSummary(*character, *setting));
    return ExitStatus::Fine;
}

} // namespace heldenhaus
