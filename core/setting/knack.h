#pragma once

#include "core/base/enums.h"

namespace heldenhaus {

/// What an edge, a hindrance or an ability does in a fight, beyond the numbers on the sheet.
KEYED_ENUM(Knack, (ExtraCards, "extra_cards"), (RedrawsUpTo, "redraws_up_to"), (WorseCards, "worse_cards"),
           (Hardy, "hardy"), (FrenzyDice, "frenzy_dice"), (FrenzyAttacks, "frenzy_attacks"),
           (GangUpDefence, "gang_up_defence"), (RangedDefence, "ranged_defence"), (Defence, "defence"),
           (JokerMeleeDamage, "joker_melee_damage"), (JokerRangedDamage, "joker_ranged_damage"),
           (RaiseDie, "raise_die"), (NoRecoil, "no_recoil"), (RateOfFire, "rate_of_fire"),
           (ActionRelief, "action_relief"), (Regeneration, "regeneration"), (ArcaneResistance, "arcane_resistance"),
           (GiantKiller, "giant_killer"), (Swat, "swat"), (Counterattacks, "counterattacks"),
           (HeavyAttacks, "heavy_attacks"), (Command, "ally_recovery"), (Fervor, "ally_melee_damage"),
           (HoldTheLine, "ally_toughness"), (LeadsWildCards, "leads_wild_cards"), (Channeling, "raise_saves_points"),
           (PowerSurge, "joker_points"));

struct FightKnack {
    Knack knack = Knack::ExtraCards;
    int amount = 1;

    bool operator==(const FightKnack&) const = default;
};

} // namespace heldenhaus
