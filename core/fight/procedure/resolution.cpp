#include "core/fight/procedure/resolution.h"

namespace heldenhaus {

Matchup matchupOf(const Fighter& attacker, const Strike& strike, const Fighter& target, const FightRules& rules) {
    const bool isArea = strike.area != AreaOfEffect::None;
    const int larger = target.scale - attacker.scale;
    const int scale = larger < 0 ? std::min(0, larger + strike.swat) : larger;
    const int resistance = strike.isPower ? target.knacks[Knack::ArcaneResistance] : 0;
    const int cover = strike.isMelee || isArea ? 0 : target.cover;
    const int unarmed = strike.isMelee && strike.isArmed && !target.isArmedInMelee ? rules.unarmedDefender : 0;
    const int aimed = scale - resistance - target.knacks[Knack::Defence] -
                      target.knacks[strike.isMelee ? Knack::MeleeDefence : Knack::ShotDefence] - cover + unarmed;
    const Exposure exposure = exposureTo(strike.kinds, strike.isHeavy, target.wards);
    constexpr int largestDie = 12;
    return {.modifier = isArea ? 0 : aimed,
            .target = strike.isMelee ? target.parry : usualTargetNumber,
            .toughness = toughnessAgainst(target, strike.armorPiercing),
            .damageBonus = exposure.damageBonus - resistance,
            .raiseSides =
                std::min(largestDie, rules.raiseDieSides +
                                         (strike.isMelee ? attacker.knacks[Knack::RaiseDie] * rules.raiseDieStep : 0)),
            .extraSides = attacker.knacks[Knack::GiantKiller] > 0 && target.size - attacker.size >= rules.giantSizes
                              ? rules.raiseDieSides
                              : 0,
            .doublesWithJoker =
                !strike.isPower &&
                attacker.knacks[strike.isMelee ? Knack::JokerMeleeDamage : Knack::JokerRangedDamage] > 0,
            .worst = attacker.knacks[Knack::OnlyPowers] > 0 && !strike.isPower ? WorstHarm::None : exposure.worst,
            .cover = cover,
            .scale = scale,
            .unarmed = unarmed};
}

Matchup matchupAt(RangeBand range, const Fighter& attacker, const Strike& strike, const Fighter& target,
                  const FightRules& rules) {
    Matchup matchup = matchupOf(attacker, strike, target, rules);
    if (range == RangeBand::Melee && strike.area == AreaOfEffect::None) {
        matchup.target = target.parry;
        matchup.modifier += std::exchange(matchup.cover, 0);
    }
    return matchup;
}

bool isOrdinary(const Fighter& attacker, const Strike& strike, const Fighter& target, const Matchup& matchup) {
    const bool isFree = !strike.isPower && strike.cost == 0 && strike.shots == 0 && strike.draw.amount == 0;
    return isFree && strike.area == AreaOfEffect::None && !strike.bearsFeats && !attacker.hasFinesse &&
           attacker.knacks[Knack::Convinced] == 0 && target.knacks[Knack::Helpless] == 0 && target.moves.empty() &&
           !target.rules[HouseRule::GrittyDamage] && matchup.worst == WorstHarm::Wounds && matchup.extraSides == 0 &&
           !matchup.doublesWithJoker;
}

bool fits(Victim victim, const Actor& target) {
    switch (victim) {
    case Victim::Held: return target.vitals.isHeld();
    case Victim::Bound: return target.vitals.is(Status::Bound);
    case Victim::HoldsClub: return target.card && !target.card->isJoker() && target.card->suit() == Suit::Clubs;
    case Victim::Any: break;
    }
    return true;
}

int shotsFor(const Strike& strike, int dice, const FightRules& rules) {
    return strike.isMelee
               ? 1
               : rules.bulletsByRate.at(std::min(static_cast<std::size_t>(dice), rules.bulletsByRate.size()) - 1);
}

int mostDiceOf(const Fighter& fighter, const Strike& strike, const FightRules& rules) {
    if (strike.isMelee) {
        return std::min(1 + fighter.knacks[Knack::FrenzyDice], static_cast<int>(mostAttackDice));
    }
    const bool holdsSeveral = strike.shots > 1;
    int rate = std::min(strike.rateOfFire + (holdsSeveral ? fighter.knacks[Knack::RateOfFire] : 0),
                        static_cast<int>(mostAttackDice));
    while (rate > 1 && strike.shots > 0 && shotsFor(strike, rate, rules) > strike.shots) {
        --rate;
    }
    return rate;
}

} // namespace heldenhaus
