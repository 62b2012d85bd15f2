#pragma once

#include "core/fight/tracker/answers.h"
#include "core/fight/tuning.h"
#include "core/floor_plan/floor_plan.h"

#include <variant>

namespace heldenhaus {

// What the game master can do in a fight. A combatant is meant by its place.

struct NextTurn {};

/// Ends the turns that are left, without any roll.
struct NextRound {};

struct Hold {
    int who = 0;
};

/// From Hold, before the one whose turn it is.
struct ActNow {
    int who = 0;
    /// It comes first only if it wins at Athletics, and else right afterwards.
    bool interrupts = false;
};

/// Without a card, a Benny buys another, and the better counts.
struct ChangeCard {
    int who = 0;
    std::optional<ActionCard> card;
};

struct RollTrait {
    int who = 0;
    TraitId trait;
    Circumstances how;
};

struct RollAttack {
    int who = 0;
    int strike = 0;
    int target = 0;
    Circumstances how;
    /// Under an area or a sweep, or for the dice after the first.
    std::vector<int> others;
};

/// One of `movesOf`: a power, a potion, a feat, or what anyone can do.
struct UseMove {
    int who = 0;
    int move = 0;
    std::vector<int> targets;
    MoveChoice choice;
    Circumstances how;
};

/// Changes the last action, as though the Benny had been spent at once.
struct Reroll {
    RollKey roll;
};

struct EnterDamage {
    int target = 0;
    int damage = 0;
    int armorPiercing = 0;
    DamageKinds kinds;
    bool isHeavy = false;
};

struct DecideSoak {
    bool soaks = true;
};

/// Takes the hit that waits, in its target's place.
struct StepIn {
    int who = 0;
};

/// From Stunned, or else from Shaken, or else from being held.
struct Recover {
    int who = 0;
    bool spendsBenny = false;
};

/// For one who has just gone down, or is bleeding out.
struct RollToSurvive {
    int who = 0;
    /// The 2d6.
    std::optional<int> injury;
};

/// A Benny for power points, or Conviction for its die.
struct Spend {
    int who = 0;
    bool isConviction = false;
};

/// A Benny for an edge that one `mayBorrow`, until the next turn.
struct BorrowEdge {
    int who = 0;
    Shared<Edge> edge;
};

struct Reload {
    int who = 0;
};

struct SetCounter {
    int who = 0;
    Counter counter = Counter::Wounds;
    int value = 0;
};

struct SetStatus {
    int who = 0;
    Status status = Status::Shaken;
    bool on = true;
};

struct SetFate {
    int who = 0;
    Fate fate = Fate::None;
};

struct AddMarker {
    int who = 0;
    Text name;
    Effects effects;
    /// 0 for no limit.
    int rounds = 0;
};

/// By its name.
struct ChangeMarker {
    int who = 0;
    std::string name;
    /// Else it ends.
    bool maintains = false;
};

/// They act at the end of this round, and get their cards with the next.
struct Reinforce {
    Lineup newcomers;
};

/// To the players.
struct Reveal {
    SpaceId space;
    bool on = true;
};

using FightAction = std::variant<NextTurn, NextRound, Hold, ActNow, ChangeCard, RollTrait, RollAttack, UseMove, Reroll,
                                 EnterDamage, DecideSoak, StepIn, Recover, RollToSurvive, Spend, BorrowEdge, Reload,
                                 SetCounter, SetStatus, SetFate, AddMarker, ChangeMarker, Reinforce, Reveal>;

/// The game master can overrule those from `NoBenny` on.
KEYED_ENUM(FightRefusal, (NotPossible, "not_in_this_fight"), (SoakFirst, "soak_first"),
           (TooMany, "too_many_combatants"), (NoTarget, "no_target"), (NoHitWaits, "no_hit_waits"),
           (NotOnHold, "not_on_hold"), (NotDown, "not_down"), (NothingToRecover, "nothing_to_recover"),
           (NothingToReroll, "nothing_to_reroll"), (NoBenny, "no_benny"), (NoPowerPoints, "no_power_points"),
           (NoAmmunition, "no_ammunition"), (UsedUp, "used_up"), (CannotAct, "cannot_act"),
           (NeedsBothHands, "needs_both_hands"), (OneTarget, "one_target"), (LacksEdge, "lacks_edge"),
           (TurnIsOver, "turn_is_over"));

constexpr bool canBeOverruled(FightRefusal refusal) { return refusal >= FightRefusal::NoBenny; }

} // namespace heldenhaus
