#pragma once

#include "core/dice/odds.h"
#include "core/fight/dice.h"
#include "core/fight/fighter.h"

#include <algorithm>
#include <span>

namespace heldenhaus {

// The rules of rolling, damage, Soak and recovery, for the forecast and the tracker alike. They stand in the header so
// that the forecast's inner loop can inline them.

constexpr int pointsOfRaise = 4;
constexpr int sidesOfWildDie = 6;

/// What changes about one combatant in a fight.
struct Vitals {
    int wounds = 0;
    int fatigue = 0;
    int bennies = 0;
    int powerPoints = 0;
    /// Not 0 while it holds. Distracted and Vulnerable count the ends of the combatant's turns that are still to come.
    EnumArray<Status, std::uint8_t> statuses;
    bool hasJoker = false;

    [[nodiscard]] bool is(Status status) const { return statuses[status] > 0; }
    [[nodiscard]] bool isDistracted() const {
        return (statuses[Status::Distracted] | statuses[Status::Stunned] | statuses[Status::Entangled] |
                statuses[Status::Bound]) != 0;
    }
    [[nodiscard]] bool isVulnerable() const {
        return (statuses[Status::Vulnerable] | statuses[Status::Stunned] | statuses[Status::Bound]) != 0;
    }

    void endTurn() {
        for (const Status status : {Status::Distracted, Status::Vulnerable}) {
            if (is(status)) {
                --statuses[status];
            }
        }
    }

    bool operator==(const Vitals&) const = default;
};

inline Vitals freshVitals(const Fighter& fighter) {
    return {.bennies = fighter.bennies, .powerPoints = fighter.powerPoints};
}

inline bool isOut(const Fighter& fighter, const Vitals& vitals) {
    return vitals.wounds > fighter.wounds || vitals.fatigue > fighter.fatigueLevels;
}

/// On every trait roll.
inline int traitModifier(const Fighter& fighter, const Vitals& vitals, const FightRules& rules) {
    return std::min(0, fighter.ignoredWounds - std::min(vitals.wounds, fighter.worstPenalty)) - vitals.fatigue +
           (vitals.isDistracted() ? rules.distracted : 0) + (vitals.hasJoker ? rules.jokerBonus : 0);
}

struct TraitResult {
    int total = 0;
    bool isCritical = false;

    /// 0 for a failure, 1 for a success, and one more for each raise.
    [[nodiscard]] int successes(int target = usualTargetNumber) const {
        return isCritical || total < target ? 0 : 1 + ((total - target) / pointsOfRaise);
    }
};

inline TraitResult rollTrait(Dice& dice, TraitRoll roll, bool wildCard, int modifier) {
    const int own = dice.acing(roll.sides);
    // An Extra rolls the second die only to see whether its 1 is critical.
    const int second = wildCard || own == 1 ? dice.acing(sidesOfWildDie, wildCard) : 0;
    return {.total = (wildCard ? std::max(own, second) : own) + roll.modifier + modifier,
            .isCritical = own == 1 && second == 1};
}

constexpr std::size_t mostAttackDice = 8;

/// One result for each of `results`, of which the Wild Die can replace the worst.
inline void rollSeveral(Dice& dice, TraitRoll roll, bool wildCard, int modifier, std::span<TraitResult> results) {
    if (results.size() == 1) {
        results.front() = rollTrait(dice, roll, wildCard, modifier);
        return;
    }
    std::size_t ones = 0;
    for (TraitResult& result : results) {
        result.total = dice.acing(roll.sides);
        ones += result.total == 1 ? 1 : 0;
    }
    const int wild = wildCard ? dice.acing(sidesOfWildDie, true) : 0;
    TraitResult& worst = *std::ranges::min_element(results, {}, &TraitResult::total);
    worst.total = std::max(worst.total, wild);
    for (TraitResult& result : results) {
        result = {.total = result.total + roll.modifier + modifier,
                  .isCritical = wild == 1 && 2 * (ones + 1) > results.size() + 1};
    }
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
};

inline int toughnessAgainst(const Fighter& target, int armorPiercing) {
    return target.toughness - std::clamp(armorPiercing, 0, std::max(0, target.armor));
}

Matchup matchupOf(const Fighter& attacker, const Strike& strike, const Fighter& target, const FightRules& rules);

/// What the state of both adds to an attack roll.
inline int attackModifier(const Fighter& attacker, const Vitals& own, const Strike& strike, const Vitals& theirs,
                          const FightRules& rules) {
    const int againstProne = strike.isMelee ? -rules.proneInMelee : rules.proneUnderFire;
    return traitModifier(attacker, own, rules) + (theirs.isVulnerable() ? rules.vulnerable : 0) +
           (theirs.is(Status::Prone) && strike.area == AreaOfEffect::None ? againstProne : 0) +
           (own.is(Status::Prone) && strike.isMelee ? rules.proneInMelee : 0);
}

inline int rollDamage(Dice& dice, const DamageRoll& damage, const Matchup& matchup, bool hasRaise, int bonus) {
    int total = damage.bonus + matchup.damageBonus + bonus;
    for (int die = 0; die < damage.count; ++die) {
        total += dice.acing(damage.sides);
    }
    for (const int sides : {damage.strengthSides, matchup.extraSides, hasRaise ? matchup.raiseSides : 0}) {
        total += sides > 0 ? dice.acing(sides) : 0;
    }
    return total;
}

/// Empty if the damage does not even make the victim Shaken.
inline std::optional<int> woundsFrom(int damage, int toughness, const Fighter& victim, const Vitals& vitals) {
    if (damage < toughness) {
        return std::nullopt;
    }
    return std::max((damage - toughness) / pointsOfRaise,
                    vitals.is(Status::Shaken) && victim.knacks[Knack::Hardy] == 0 ? 1 : 0);
}

/// Soaking all the Wounds of a hit ends Shaken.
inline void suffer(Vitals& vitals, int wounds, int soaked = 0) {
    vitals.statuses[Status::Shaken] = wounds > 0 && soaked >= wounds ? 0 : 1;
    vitals.wounds += std::max(0, wounds - soaked);
}

inline TraitResult rollSoak(Dice& dice, const Fighter& fighter, Vitals& vitals, const FightRules& rules) {
    --vitals.bennies;
    return rollTrait(dice, fighter.soak, fighter.wildCard, traitModifier(fighter, vitals, rules));
}

inline TraitResult rollRecovery(Dice& dice, const Fighter& fighter, Vitals& vitals, const FightRules& rules) {
    const TraitResult result =
        rollTrait(dice, fighter.recovery, fighter.wildCard, traitModifier(fighter, vitals, rules));
    vitals.statuses[Status::Shaken] = result.successes() > 0 ? 0 : 1;
    return result;
}

/// Vulnerable through the end of the next turn. Call it in the attacker's turn.
inline void attackWildly(Vitals& vitals) { vitals.statuses[Status::Vulnerable] = 2; }

inline bool canBeEvaded(const Strike& strike) {
    return strike.area == AreaOfEffect::Cone || strike.area == AreaOfEffect::Stream;
}

/// A power that fails costs one point.
inline int pointsPaid(int cost, bool hasWorked) { return hasWorked ? cost : std::min(cost, 1); }

inline int recoilOf(const Fighter& fighter, int rateOfFire, const FightRules& rules) {
    return rateOfFire > 1 && fighter.knacks[Knack::NoRecoil] == 0 ? rules.recoil : 0;
}

/// The most dice that one attack can roll, by Frenzy or by Rate of Fire.
int mostDiceOf(const Fighter& fighter, const Strike& strike, const FightRules& rules);
int bulletsFor(int rateOfFire, const FightRules& rules);

} // namespace heldenhaus
