#include "core/town/combat_profile.h"

#include <algorithm>

namespace heldenhaus {
namespace {

template <class Read>
std::vector<Text> addGivers(CombatProfile& profile, const std::vector<BonusGiver>& givers, const Read& read) {
    std::vector<Text> counted;
    for (const BonusGiver& giver : givers) {
        const std::size_t before = profile.parts.size();
        for (const NamedNumber& number : giver.numbers) {
            if (const std::optional<BonusPart> part = read(number)) {
                profile.bonuses[part->bonus] += part->amount;
                profile.parts.push_back({.giver = giver.name, .bonus = part->bonus, .amount = part->amount});
            }
        }
        if (profile.parts.size() > before) {
            counted.push_back(giver.name);
        }
    }
    return counted;
}

} // namespace

CombatProfile combatProfile(const ProfileRequest& request, const CombatRules& rules) {
    CombatProfile profile;
    profile.modelledItems = addGivers(profile, request.items, readItemNumber);
    profile.recognisedTraits =
        addGivers(profile, request.traits, [&](const NamedNumber& number) { return readTraitNumber(number, rules); });
    const Unit& unit = request.unit;
    const auto& bonus = profile.bonuses;

    profile.starredHp = unit[UnitValue::Hp];
    profile.starredDamage = unit[UnitValue::Damage];
    for (int star = 1; star < request.stars; ++star) {
        profile.starredHp *= rules.hpPerStar;
        profile.starredDamage *= rules.damagePerStar;
    }
    profile.hp = (profile.starredHp + bonus[Bonus::HpFlat]) * (1 + bonus[Bonus::HpPct]);
    const double resist =
        unit[UnitValue::Armor] + unit[UnitValue::MagicResist] + bonus[Bonus::Armor] + bonus[Bonus::Mr];
    profile.resistFactor = 1 + (resist / rules.resistToDouble);
    profile.ehp = profile.hp * profile.resistFactor * (1 + bonus[Bonus::Dr]);

    const double amplified = 1 + bonus[Bonus::DamageAmp];
    profile.speed = unit[UnitValue::AttackSpeed] * (1 + bonus[Bonus::AsPct]);
    profile.critFactor = 1 + (std::min(1.0, unit[UnitValue::CritChance] + bonus[Bonus::CritChance]) *
                              (std::max(1.0, unit[UnitValue::CritMultiplier]) + bonus[Bonus::CritDamage] - 1));
    profile.autoDps =
        profile.starredDamage * (1 + bonus[Bonus::AdPct]) * profile.speed * profile.critFactor * amplified;

    if (unit[UnitValue::Mana] > 0) {
        const double cost = std::max(rules.leastManaCost, unit[UnitValue::Mana] - bonus[Bonus::ManaFlat]);
        profile.casts = std::min(rules.mostCasts, profile.speed * rules.manaGain[request.role] / cost);
    }
    profile.uncappedSpellDps =
        unit[UnitValue::SpellDamage] * (1 + (bonus[Bonus::ApFlat] / 100)) * profile.casts * amplified;
    profile.spellDps =
        std::min(profile.uncappedSpellDps, std::max(rules.spellCapInAutos * profile.autoDps, request.spellCap));
    profile.dps = profile.autoDps + profile.spellDps;
    return profile;
}

} // namespace heldenhaus
