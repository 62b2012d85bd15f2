#pragma once

#include "core/fight/encounter.h"
#include "core/fight/resolution.h"

namespace heldenhaus {

/// One way to spend a turn on a kind of target.
struct Gambit {
    const Strike* strike = nullptr;
    Matchup matchup;
    int actions = 1;
    /// Of each attack that can have several.
    int dice = 1;
    /// How many foes it catches.
    int caught = 1;
    /// The harm to expect, and how much more a Wild Attack would do.
    double worth = 0;
    double wildGain = 0;
};

/// What one kind of fighter does against another, worked out before the first fight.
struct Approach {
    /// The best first. A shooter who is attacked in melee shoots against Parry, and has a list of its own.
    std::vector<Gambit> free;
    std::vector<Gambit> engaged;
    /// By how much the target's attack on this fighter gains if it is Vulnerable.
    double wildRisk = 0;
    /// Of the best canny attack. Those that do no harm are not listed.
    WorstHarm worst = WorstHarm::None;
};

Approach approachOf(const Fighter& attacker, const Fighter& target, int opponents, Tactics tactics,
                    const FightRules& rules);

/// Over the turns of firing and of reloading.
double lastingWorth(const Gambit& gambit, const FightRules& rules);

/// Frenzy adds its dice to one attack of a turn, or to a few.
inline int diceOfAction(const Fighter& fighter, const Gambit& gambit, int action) {
    return gambit.strike->isMelee && action > fighter.knacks[Knack::FrenzyAttacks] ? 1 : gambit.dice;
}

} // namespace heldenhaus
