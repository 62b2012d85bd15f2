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
           (PowerSurge, "joker_points"), (MeleeDefence, "melee_defence"), (ShotDefence, "shot_defence"),
           (Evasion, "evasion"), (LowCardRelief, "low_card_relief"), (DoubleTap, "double_tap"),
           (SteadyAim, "steady_aim"), (RapidAttacks, "rapid_attacks"), (FirstStrikes, "first_strikes"),
           (Sweep, "sweep"), (SweepRelief, "sweep_relief"), (TwoHandedSweep, "two_handed_sweep"),
           (OffHandMelee, "off_hand_melee"), (OffHandShot, "off_hand_shot"), (Ambidextrous, "ambidextrous"),
           (RerollBonus, "reroll_bonus"), (DamageRerollBonus, "damage_reroll_bonus"),
           (DamageToVulnerable, "damage_to_vulnerable"), (HitsWounded, "hits_wounded"), (DuelBonus, "duel_bonus"),
           (WildLeap, "wild_leap"), (OnlyWild, "only_wild"), (SpareCards, "spare_cards"), (HardToKill, "hard_to_kill"),
           (CheatsDeath, "cheats_death"), (TestReroll, "test_reroll"), (Feint, "feint"), (FearBonus, "fear_bonus"),
           (Recharge, "recharge"), (HalvesRange, "halves_range"), (LowLight, "low_light"), (Darksight, "darksight"),
           (Infravision, "infravision"), (NoVitals, "no_vitals"), (SteadyHands, "steady_hands"),
           (Improviser, "improviser"), (Helpless, "helpless"), (OnlyPowers, "only_powers"), (Convinced, "convinced"),
           (Charms, "charms"), (Bodyguard, "bodyguard"), (WindUp, "wind_up"), (BaneAttacks, "bane_attacks"));

struct FightKnack {
    Knack knack = Knack::ExtraCards;
    int amount = 1;

    bool operator==(const FightKnack&) const = default;
};

} // namespace heldenhaus
