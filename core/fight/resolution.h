#pragma once

#include "core/base/odds.h"
#include "core/fight/actor.h"

#include <algorithm>
#include <span>

namespace heldenhaus {

// The arithmetic of the `Procedure`. It stands in the header so that the forecast's inner loop can inline it.

constexpr int pointsOfRaise = 4;

/// On every trait roll.
inline int traitModifier(const Actor& actor, const FightRules& rules) {
    const Fighter& fighter = *actor.fighter;
    const Vitals& vitals = actor.vitals;
    return std::min(0, fighter.ignoredWounds - std::min(vitals.wounds, fighter.worstPenalty)) - vitals.fatigue +
           (vitals.isDistracted(rules) ? rules.distracted : 0) + (vitals.hasJoker ? rules.jokerBonus : 0);
}

struct TraitResult {
    int total = 0;
    bool isCritical = false;

    /// 0 for a failure, 1 for a success, and one more for each raise.
    [[nodiscard]] int successes(int target = usualTargetNumber) const {
        return isCritical || total < target ? 0 : 1 + ((total - target) / pointsOfRaise);
    }
};

inline TraitResult rollTrait(std::derived_from<Dice> auto& dice, TraitRoll roll, bool wildCard, int modifier) {
    const int own = dice.acing(roll.sides);
    // An Extra rolls the second die only to see whether its 1 is critical.
    const int second = wildCard || own == 1 ? dice.acing(wildCard ? roll.wildSides : sidesOfWildDie, wildCard) : 0;
    return {.total = (wildCard ? std::max(own, second) : own) + roll.modifier + modifier,
            .isCritical = own == 1 && second == 1};
}

constexpr std::size_t mostAttackDice = 8;

struct AttackRoll {
    /// One for each die.
    std::array<int, mostAttackDice> totals{};
    TraitResult best;

    static AttackRoll of(TraitResult only) { return {{only.total}, only}; }
};

/// Of several dice, the Wild Die can replace the worst.
inline AttackRoll rollSeveral(std::derived_from<Dice> auto& dice, TraitRoll roll, bool wildCard, int count) {
    AttackRoll rolled;
    const std::span<int> totals = std::span(rolled.totals).first(static_cast<std::size_t>(count));
    std::ranges::generate(totals, [&] { return dice.acing(roll.sides) + roll.modifier; });
    const auto ones = std::ranges::count(totals, 1 + roll.modifier);
    const int wild = wildCard ? dice.acing(roll.wildSides, true) : 0;
    int& worst = *std::ranges::min_element(totals);
    worst = std::max(worst, wild + roll.modifier);
    rolled.best = {.total = std::ranges::max(totals), .isCritical = wild == 1 && 2 * (ones + 1) > count + 1};
    return rolled;
}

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
    /// It is in `modifier`.
    int cover = 0;
};

inline int toughnessAgainst(const Fighter& target, int armorPiercing) {
    return target.toughness - std::clamp(armorPiercing, 0, std::max(0, target.armor));
}

Matchup matchupOf(const Fighter& attacker, const Strike& strike, const Fighter& target, const FightRules& rules);

inline bool canFireInMelee(const Strike& strike) { return !strike.needsBothHands; }

/// A shot at a foe in melee is rolled against Parry, in which a shield counts already.
inline Matchup inMelee(Matchup matchup, const Strike& strike, const Fighter& target) {
    if (strike.area == AreaOfEffect::None) {
        matchup.target = target.parry;
        matchup.modifier += std::exchange(matchup.cover, 0);
    }
    return matchup;
}

inline int rangePenalty(RangeBand range, const FightRules& rules) {
    const int beyondShort = range == RangeBand::Long ? rules.longRange : rules.mediumRange;
    return range > RangeBand::Short ? beyondShort : 0;
}

inline int mostWoundsTo(const Fighter& target, WorstHarm worst, const FightRules& rules) {
    const int cap = target.hasWoundCap ? rules.woundCap : PendingHit::uncapped;
    return worst == WorstHarm::Wounds ? cap : 0;
}

/// What the state of both adds to an attack roll. An area attack is aimed at a place, whoever stands there.
inline int attackModifier(const Actor& attacker, const Strike& strike, const Vitals& target, int cover, RangeBand range,
                          const FightRules& rules) {
    // Of lying prone and any other cover, only the best counts.
    const int againstProne =
        strike.isMelee || range == RangeBand::Melee ? -rules.proneInMelee : std::min(0, rules.proneUnderFire + cover);
    const int aimed =
        (target.isVulnerable(rules) ? rules.vulnerable : 0) + (target.is(Status::Prone) ? againstProne : 0);
    return traitModifier(attacker, rules) + (strike.area == AreaOfEffect::None ? aimed : 0) +
           (attacker.vitals.is(Status::Prone) && strike.isMelee ? rules.proneInMelee : 0);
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

/// The dice alone.
inline int rollDamage(std::derived_from<Dice> auto& dice, const DamageRoll& damage, const Matchup& matchup,
                      bool hasRaise) {
    int total = 0;
    for (int die = 0; die < damage.count; ++die) {
        total += dice.acing(damage.sides);
    }
    for (const int sides : {damage.strengthSides, matchup.extraSides, hasRaise ? matchup.raiseSides : 0}) {
        total += sides > 0 ? dice.acing(sides) : 0;
    }
    return total;
}

inline int woundsFrom(const PendingHit& hit, const Fighter& victim, const Vitals& vitals) {
    const int least = vitals.is(Status::Shaken) && victim.knacks[Knack::Hardy] == 0 ? 1 : 0;
    const int wounds = std::max((hit.damage - hit.toughness) / pointsOfRaise, least);
    return hit.damage < hit.toughness ? 0 : std::min(wounds, hit.mostWounds);
}

inline bool maySoak(const Actor& target, const PendingHit& hit) {
    return target.vitals.bennies > 0 && target.stands && woundsFrom(hit, *target.fighter, target.vitals) > 0;
}

inline bool canBeEvaded(const Strike& strike) {
    return !strike.isPower && (strike.area == AreaOfEffect::Cone || strike.area == AreaOfEffect::Stream);
}

/// The most dice that one attack can roll, by Frenzy or by Rate of Fire.
int mostDiceOf(const Fighter& fighter, const Strike& strike, const FightRules& rules);
/// What an attack with so many dice uses up.
int shotsFor(const Strike& strike, int dice, const FightRules& rules);

inline bool canPay(const Actor& actor, const Strike& strike, int dice, const FightRules& rules) {
    return strike.cost <= actor.vitals.powerPoints &&
           (strike.shots == 0 ||
            actor.shotsUsed[actor.placeOf(strike)] + shotsFor(strike, dice, rules) <= strike.shots);
}

} // namespace heldenhaus
