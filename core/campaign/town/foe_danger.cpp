#include "core/campaign/town/foe_danger.h"

#include "core/fight/lineup.h"
#include "core/generator/bestiary.h"

#include <cmath>

namespace heldenhaus {

namespace {

double threatOf(const Fighter& fighter) {
    constexpr double usualSides = 6;
    double harm = 1;
    for (const Strike& strike : fighter.strikes) {
        const DamageRoll& damage = strike.damage[RangeBand::Short];
        harm =
            std::max(harm, (damage.bonus + ((damage.strengthSides + 1 + (damage.count * (damage.sides + 1))) / 2.0)) *
                               strike.roll.sides / usualSides);
    }
    return harm * std::max(1, fighter.toughness) * (1 + fighter.wounds);
}

double dangerOfThreat(double threat, const EconomyRules& rules) {
    const double danger =
        std::log(threat / rules.threat.least) / std::log(std::max(2.0, rules.threat.most / rules.threat.least));
    return std::round(std::clamp(danger, 0.0, 1.0) * 100) / 100;
}

} // namespace

std::optional<double> FoeDangers::of(const CreatureId& creature, int count, const EconomyRules& rules) {

    if (!m_threats.contains(creature)) {
        const BestiaryEntry* entry = m_library->findCreature(creature.str());
        if (entry == nullptr) {
            return std::nullopt;
        }
        m_threats[creature] = threatOf(Participant(creatureFrom(*entry, Language::English)).fighter());
    }
    return dangerOfThreat(m_threats[creature] * count, rules);
}

double FoeDangers::of(const Lineup& lineup, const EconomyRules& rules) {
    double threat = 1;
    for (const Contingent& each : lineup) {
        threat += each.side == Side::Foes ? threatOf(each.who.fighter()) * each.count : 0;
    }
    return dangerOfThreat(threat, rules);
}

} // namespace heldenhaus
