#include "core/evaluation/holdings/abilities.h"
#include "ui/wording/character/character_words.h"

namespace heldenhaus {
namespace {

QString fromTo(const QString& label, const QString& before, const QString& after) {
    const auto shown = [](const QString& value) { return value.isEmpty() ? QStringLiteral("–") : value; };
    return before == after ? QString() : label + ": " + shown(before) + " → " + shown(after);
}

QString changeText(const SettingChange& change, const Character& character, const Setting& setting) {
    const RuleWords words(character.rules, setting);
    const QString name = withDetail(words.name(change.entry), term(change.entry.kind));
    switch (change.kind) {
    case ChangeKind::Constant:
        return fromTo(term(*change.constant), words.constantValue(*change.constant, character.rules.constants),
                      words.constantValue(*change.constant, setting.constants));
    case ChangeKind::Wording: return Tr::tr("%1 gets a new name or summary.").arg(name);
    case ChangeKind::Rules: return Tr::tr("%1 gets other rules.").arg(name);
    case ChangeKind::Added: return Tr::tr("%1 is added.").arg(name);
    case ChangeKind::Removed: return Tr::tr("%1 is unused and not in the setting, so it goes.").arg(name);
    case ChangeKind::KeptAsCustom:
        return Tr::tr("%1 is not in the setting. The character keeps it as its own.").arg(name);
    case ChangeKind::ChoiceLost:
        return Tr::tr("The folk no longer offers the choice made for %1, so it is taken back.").arg(name);
    }
    return {};
}

/// The labels and values that a player would notice.
std::vector<std::pair<QString, QString>> valuesOf(const Character& character, const Setting& setting) {
    const Sheet sheet = evaluate(character);
    const CharacterWords words(character, sheet, setting);
    const Derived& derived = sheet.derived;
    QStringList held;
    for (const HeldEdge& edge : sheet.edges) {
        held << (isBought(edge.from) ? QString() : words.name(edge.edge));
    }
    for (const HeldHindrance& hindrance : sheet.hindrances) {
        held << (isBought(hindrance.from) ? QString() : words.name(hindrance.hindrance));
    }
    return {{Tr::tr("Rank"), term(sheet.rank)},
            {term(Stat::Parry), number(derived.parry.total)},
            {term(Stat::Toughness), words.toughness()},
            {term(Stat::Size), number(derived.size.total)},
            {term(Stat::Pace), number(derived.pace.total)},
            {Tr::tr("Running die"), words.runningDie()},
            {term(Stat::Bennies), number(derived.bennies.total)},
            {term(Stat::Wounds), number(derived.wounds.total)},
            {Tr::tr("Load limit"), character.creature() != nullptr ? QString() : weightText(derived.loadLimit.total)},
            {Tr::tr("Cash"), words.money(derived.cash.total)},
            {term(Stat::PowerSlots), number(derived.powerSlots.total)},
            {term(Stat::PowerPoints), number(derived.powerPoints.total)},
            {Tr::tr("Free edges and hindrances"), joined(held)},
            {Tr::tr("Special abilities"),
             joinedWords(abilitiesOf(character), [](const HeldAbility& each) { return localised(each.ability.name); })},
            {term(Stat::Recovery), signedNumber(derived.recovery.total)},
            {term(Stat::Soak), signedNumber(derived.soak.total)},
            {term(Stat::IgnoredWounds), number(derived.ignoredWoundPenalty.total)},
            {term(Stat::FlyingPace), number(derived.flyingPace.total)},
            {term(Stat::SwimmingPace), number(derived.swimmingPace.total)},
            {term(Stat::Reach), number(derived.reach.total)},
            {Tr::tr("%1 left").arg(term(Pool::Attribute)), number(sheet.budgets.attribute.total)},
            {Tr::tr("%1 left").arg(term(Pool::Skill)), number(sheet.budgets.skill.total)},
            {Tr::tr("%1 left").arg(term(Pool::Hindrance)), number(sheet.budgets.hindrance.total)},
            {Tr::tr("%1 left").arg(term(Pool::Advances)), halvesText(sheet.budgets.advances.total)}};
}

} // namespace

QStringList describeAdoption(const Character& character, const Setting& setting) {
    QStringList lines;
    for (const SettingChange& change : settingChanges(character, setting)) {
        lines << changeText(change, character, setting);
    }
    lines << describeDifference(character, withSetting(character, setting), setting);
    lines.removeAll(QString());
    return lines;
}

QStringList describeDifference(const Character& before, const Character& after, const Setting& setting) {
    const Sheet newSheet = evaluate(after);
    const RuleWords words(before.rules, setting);
    QStringList lines;
    for (const TraitLine& trait : evaluate(before).traits) {
        if (newSheet.trait(trait.id) != nullptr) {
            lines << fromTo(words.name(trait.id), dieText(trait.die), dieText(newSheet.die(trait.id)));
        }
    }
    const auto oldValues = valuesOf(before, setting);
    const auto newValues = valuesOf(after, setting);
    for (std::size_t index = 0; index < oldValues.size(); ++index) {
        lines << fromTo(oldValues[index].first, oldValues[index].second, newValues[index].second);
    }
    lines.removeAll(QString());
    return lines;
}

} // namespace heldenhaus
