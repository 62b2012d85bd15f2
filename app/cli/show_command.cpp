#include "app/cli/commands.h"
#include "core/scripts/summary.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {
namespace {

template <class List, class Word> QString listLine(const QString& title, const List& list, const Word& word) {
    const QString text = joinedWords(list, word);
    return text.isEmpty() ? QString() : title + ": " + text;
}

QString readableSummary(const Character& character, const Setting& setting) {
    const Sheet sheet = evaluate(character);
    const CharacterWords words(character, sheet, setting);
    const Description description = describe(character, sheet, setting);
    const Budgets& left = sheet.budgets;
    const auto trait = [](const TraitWords& each) { return each.name + u' ' + each.roll; };
    const auto values = [&](std::initializer_list<Stat> stats) {
        return joinedWords(
            description.valuesOf(stats), [](const ValueWords& value) { return value.label + ": " + value.text; }, "; ");
    };
    QStringList lines{
        dotted({description.name, description.role}),
        dotted({description.rankAndFolk, Tr::tr("Setting: %1").arg(description.setting)}),
        listLine(pluralTerm(EntryKind::Attribute), description.attributes, trait),
        listLine(pluralTerm(EntryKind::Skill), description.skills, trait),
        values({Stat::Pace, Stat::RunningDie, Stat::Parry, Stat::Toughness, Stat::Size, Stat::Bennies}),
        joined(description.furtherValues, "; "),
        listLine(pluralTerm(EntryKind::Hindrance), description.hindrances, &NamedText::title),
        listLine(pluralTerm(EntryKind::Edge), description.edges, &NamedText::title),
        listLine(
            Tr::tr("Situations"), sheet.situations,
            [&](const HeldSituation& held) { return words.traitsOf(held.bonus) + u' ' + situationText(held.bonus); }),
        listLine(Tr::tr("Special abilities"), description.abilities, &NamedText::title),
        listLine(pluralTerm(EntryKind::Power), description.powers,
                 [](const PowerWords& power) {
                     return withDetail(power.name,
                                       joined({power.cost, power.range, power.trapping, power.limitations}));
                 }),
        values({Stat::PowerPoints}),
        listLine(Tr::tr("Powers of items"), description.itemPowers,
                 [](const PowerWords& power) { return withDetail(power.name, power.trapping); }),
        listLine(Tr::tr("Attacks"), description.attacks,
                 [](const AttackWords& attack) { return withDetail(attack.name, attack.damage); }),
        listLine(Tr::tr("Gear"), description.gear,
                 [](const GearWords& gear) { return withCount(gear.quantity, gear.name); }),
        joined({description.cash.isEmpty() ? QString() : Tr::tr("Cash") + ": " + description.cash, description.load},
               "; "),
        description.tactics.isEmpty() ? QString() : Tr::tr("Tactics") + ": " + description.tactics,
        listLine(Tr::tr("Companions"), description.companions,
                 [](const Description& each) { return withCount(each.count, each.name); }),
        listLine(Tr::tr("Setting rules"), description.houseRules, &NamedText::title),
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

ExitStatus showFile(const Invocation& call, Options& options) {
    if (call.isCampaign(call.files.front())) {
        return showCampaign(call, options.has("json"));
    }
    const auto character = call.characterIn(call.files.front());
    if (!character) {
        return call.fail(character.error());
    }
    const auto setting = call.settings->settingOf(*character);
    *call.out << (options.has("json") ? toQString(summaryJson(*character, *setting))
                                      : readableSummary(*character, *setting));
    return ExitStatus::Fine;
}

} // namespace

std::string summaryJson(const Character& character, const Setting& setting) {
    const Sheet sheet = evaluate(character);
    const CharacterWords words(character, sheet, setting);
    return writeSummary(character, sheet, [&](const Finding& finding) { return words.finding(finding).toStdString(); });
}

Command showCommand() {
    return {.name = "show",
            .usage = Tr::tr("FILE [--json]"),
            .purpose = Tr::tr("Prints the summary of a character or campaign."),
            .files = Files::One,
            .options = {flagOption("json"), valueOption("encoding")},
            .run = showFile};
}

} // namespace heldenhaus
