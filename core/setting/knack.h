#pragma once

#include "core/base/enums.h"

#include <cstdint>

namespace heldenhaus {

/// What an edge, a hindrance or an ability does in a fight, beyond the numbers on the sheet.
enum class Knack : std::uint8_t {
    ExtraCards,
    RedrawsUpTo,
    WorseCards,
    Hardy,
    FrenzyDice,
    FrenzyAttacks,
    GangUpDefence,
    RangedDefence,
    Defence,
    JokerMeleeDamage,
    JokerRangedDamage,
    RaiseDie,
    NoRecoil,
    RateOfFire,
    ActionRelief,
    Regeneration,
    ArcaneResistance,
    GiantKiller,
    Swat,
    Counterattacks,
};

constexpr auto keysOf(Knack /*tag*/) {
    return keys("extra_cards", "redraws_up_to", "worse_cards", "hardy", "frenzy_dice", "frenzy_attacks",
                "gang_up_defence", "ranged_defence", "defence", "joker_melee_damage", "joker_ranged_damage",
                "raise_die", "no_recoil", "rate_of_fire", "action_relief", "regeneration", "arcane_resistance",
                "giant_killer", "swat", "counterattacks");
}

struct FightKnack {
    Knack knack = Knack::ExtraCards;
    int amount = 1;

    bool operator==(const FightKnack&) const = default;
};

} // namespace heldenhaus
