#pragma once

#include "ui/output/export_formats.h"
#include "ui/wording/language.h"

namespace heldenhaus::tests {

inline QString exportOf(const QString& format, const Character& character) {
    return exportFormat(format).text({.subjects = {ExportedCharacter{character}}}, currentLanguage());
}

/// Dice, edges, hindrances, powers and derived values, by their names in the current language.
inline QString essenceOf(const Character& character, bool hasRank = true) {
    const Sheet sheet = evaluate(character);
    const auto nameOf = [&](const auto& id) { return localised(character.rules.find(refTo(id))->name).simplified(); };
    QStringList facts;
    for (const TraitLine& trait : sheet.traits) {
        facts << (toString(trait.die) == toString(Die{}) ? QString()
                                                         : nameOf(trait.id) + toQString(toString(trait.die)));
    }
    std::ranges::transform(sheet.edges, std::back_inserter(facts), nameOf, &HeldEdge::edge);
    std::ranges::transform(sheet.powers, std::back_inserter(facts), nameOf, &HeldPower::power);
    for (const HeldHindrance& held : sheet.hindrances) {
        facts << nameOf(held.hindrance) + toQString(keyOf(held.level));
    }
    facts.removeAll(QString());
    facts.sort();
    const Derived& derived = sheet.derived;
    for (const Sum<int>* sum : {&derived.pace, &derived.parry, &derived.toughness, &derived.armor(), &derived.size,
                                &derived.bennies, &derived.wounds, &derived.powerPoints}) {
        facts << QString::number(sum->total);
    }
    return facts.join(u'|') +
           toQString(toString({.level = derived.runningDie.level, .flat = derived.runningRoll.total})) +
           (hasRank ? toQString(keyOf(sheet.rank)) : QString());
}

/// Its attacks, and its ways of moving other than on foot.
inline QString movesOf(const Character& character) {
    QStringList rolls;
    const Sheet sheet = evaluate(character);
    for (const Attack& attack : sheet.attacks) {
        rolls << toQString(attack.skill.str() + toString(attack.damage.value_or(Damage())) + attack.range) +
                     QString::number(attack.armorPiercing) + toQString(keyOf(attack.area));
    }
    rolls.sort();
    for (const Sum<int>* pace :
         {&sheet.derived.flyingPace, &sheet.derived.swimmingPace, &sheet.derived.burrowingPace}) {
        rolls << QString::number(pace->total);
    }
    return rolls.join(u' ');
}

} // namespace heldenhaus::tests
