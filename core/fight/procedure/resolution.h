#pragma once

#include "core/fight/procedure/actor.h"
#include "core/fight/rolls.h"

#include <algorithm>

namespace heldenhaus {

// The arithmetic of the `Procedure`. It stands in the header so that the forecast's inner loop can inline it.

/// What two fighters' numbers make of an attack, whatever their state.
struct Matchup {
    int modifier = 0;
    int target = usualTargetNumber;
    /// Less what the attack pierces.
    int toughness = 0;
    int damageBonus = 0;
    int raiseSides = 0;
    /// A further damage die, or 0.
    int extraSides = 0;
    bool doublesWithJoker = false;
    WorstHarm worst = WorstHarm::Wounds;
    // These are in `modifier`.
    int cover = 0;
    int scale = 0;
    int unarmed = 0;
};

inline int toughnessAgainst(const Fighter& target, int armorPiercing, BodyPart part = BodyPart::Torso) {
    const int armor = target.armor[part];
    return target.toughness - target.armor[BodyPart::Torso] + armor - std::clamp(armorPiercing, 0, std::max(0, armor));
}

Matchup matchupOf(const Fighter& attacker, const Strike& strike, const Fighter& target, const FightRules& rules);

/// A shot at a foe in melee is rolled against Parry, in which a shield counts already.
[[gnu::noinline]] Matchup matchupAt(RangeBand range, const Fighter& attacker, const Strike& strike,
                                    const Fighter& target, const FightRules& rules);

/// The strike uses nothing up, and no edge, ward or feat of either has a say in it beyond the matchup's numbers.
bool isOrdinary(const Fighter& attacker, const Strike& strike, const Fighter& target, const Matchup& matchup);

inline bool canFireInMelee(const Strike& strike) { return strike.isMelee || !strike.needsBothHands; }

inline int rangePenalty(RangeBand range, const FightRules& rules) {
    const int beyondShort = range == RangeBand::Long ? rules.longRange : rules.mediumRange;
    return range > RangeBand::Short ? beyondShort : 0;
}

inline int mostWoundsTo(const Fighter& target, WorstHarm worst, const FightRules& rules) {
    const int cap = target.rules[HouseRule::WoundCap] ? rules.woundCap : PendingHit::uncapped;
    return worst == WorstHarm::Wounds ? cap : 0;
}

inline int recoilOf(const Strike& strike, int dice, const FightRules& rules) {
    return dice > 1 && !strike.isMelee && strike.hasRecoil ? rules.recoil : 0;
}

inline int gangUp(int allies, const Fighter& target, const FightRules& rules) {
    return std::max(0, std::min(allies, rules.mostGangUp) - target.knacks[Knack::GangUpDefence]);
}

inline int multiActionPenalty(const Fighter& fighter, int actions, const FightRules& rules) {
    return std::min(0, ((actions - 1) * rules.furtherAction) + fighter.knacks[Knack::ActionRelief]);
}

/// The dice alone, with that of Conviction.
inline Rolled rollDice(auto&& dice, const Actor& actor, TraitRoll trait, int count, const FightRules& rules) {
    if (actor.knack(Knack::Convinced) > 0) [[unlikely]] {
        trait.modifier += dice.acing(rules.convictionSides);
    }
    const bool wildCard = actor.fighter->wildCard;
    return count == 1 ? Rolled::of(rollTrait(dice, trait, wildCard)) : rollSeveral(dice, trait, wildCard, count);
}

inline int woundsFrom(const PendingHit& hit, const Fighter& victim, const Vitals& vitals) {
    const int least = victim.knacks[Knack::Hardy] == 0 ? std::min(1, vitals.statuses[Status::Shaken]) : 0;
    const int wounds = std::max((hit.damage - hit.toughness) / pointsOfRaise, least);
    return hit.damage < hit.toughness ? 0 : std::min(wounds, hit.mostWounds);
}

/// Though it is down: to roll against bleeding out, or to regenerate.
inline bool needsTurn(const Actor& actor) {
    return actor.vitals.fate == Fate::Bleeding ||
           (actor.knack(Knack::Regeneration) > 0 && actor.vitals.fate < Fate::Dead);
}

/// There is no map, so all are in command range.
inline bool follows(const Actor& ally, const Actor& leader) {
    return ally.side == leader.side && ally.place != leader.place &&
           (!ally.fighter->wildCard || leader.knack(Knack::LeadsWildCards) > 0);
}

/// A bodyguard does, and under the rule of Fanatics any of the foes' Extras.
inline bool mayStepIn(const Actor& guard, const Actor& target) {
    const bool isFanatic =
        guard.side == Side::Foes && !guard.fighter->wildCard && target.fighter->rules[HouseRule::Fanatics];
    return guard.side == target.side && guard.place != target.place && guard.canAct() &&
           (isFanatic || guard.knack(Knack::Bodyguard) > 0);
}

bool fits(Victim victim, const Actor& target);

inline int sweepPenalty(const Fighter& fighter, const Strike& strike, const FightRules& rules) {
    const bool isEased = strike.needsBothHands && fighter.knacks[Knack::TwoHandedSweep] > 0;
    return isEased ? 0 : std::min(0, rules.sweep + fighter.knacks[Knack::SweepRelief]);
}

inline bool canBeEvaded(const Strike& strike) {
    return !strike.isPower && (strike.area == AreaOfEffect::Cone || strike.area == AreaOfEffect::Stream);
}

/// The most dice that one attack can roll, by Frenzy or by Rate of Fire.
int mostDiceOf(const Fighter& fighter, const Strike& strike, const FightRules& rules);
/// What an attack with so many dice uses up.
[[gnu::noinline]] int shotsFor(const Strike& strike, int dice, const FightRules& rules);

inline bool isLoaded(const Actor& actor, const Strike& strike, int dice, const FightRules& rules) {
    return strike.shots == 0 || actor.shotsUsed[strike.place] + shotsFor(strike, dice, rules) <= strike.shots;
}

/// It has the points and the rounds, though it may have to reload.
inline bool canAfford(const Actor& actor, const Strike& strike, int dice, const FightRules& rules) {
    return strike.cost <= actor.vitals.powerPoints &&
           (strike.draw.amount == 0 || actor.has(strike.draw, shotsFor(strike, dice, rules)));
}

inline bool canPay(const Actor& actor, const Strike& strike, int dice, const FightRules& rules) {
    return canAfford(actor, strike, dice, rules) && isLoaded(actor, strike, dice, rules);
}

} // namespace heldenhaus
