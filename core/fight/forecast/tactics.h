#pragma once

#include "core/fight/encounter.h"
#include "core/fight/procedure/resolution.h"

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
    /// One die is likely to be enough for the target, so the others go to further foes.
    bool spreads = false;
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
    bool hasRanged = false;
    /// What it does in place of any attack, as a swarm does.
    const Move* sure = nullptr;
    /// The first of `free`, if plain tactics can repeat it turn after turn with nothing else to think of.
    const Gambit* routine = nullptr;
};

Approach approachOf(const Fighter& attacker, const Fighter& target, int opponents, Tactics tactics,
                    const FightRules& rules);

/// Over the turns of firing and of reloading.
double lastingWorth(const Gambit& gambit, const FightRules& rules);

/// Frenzy and Rapid Fire add their dice to one attack of a turn, or to a few.
inline int diceOfAction(const Fighter& fighter, const Gambit& gambit, int action) {
    const Strike& strike = *gambit.strike;
    return action > fighter.knacks[strike.isMelee ? Knack::FrenzyAttacks : Knack::RapidAttacks]
               ? std::min(gambit.dice, strike.rateOfFire)
               : gambit.dice;
}

/// For one more attack, which brings no penalty for several actions.
inline bool usesOffHand(const Fighter& fighter, const Strike& strike) {
    return strike.hasTwin && fighter.knacks[strike.isMelee ? Knack::OffHandMelee : Knack::OffHandShot] > 0;
}

} // namespace heldenhaus
