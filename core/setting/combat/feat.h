#pragma once

#include "core/setting/effect.h"

namespace heldenhaus {

KEYED_ENUM(Status, (Shaken, "shaken"), (Distracted, "distracted"), (Vulnerable, "vulnerable"), (Stunned, "stunned"),
           (Entangled, "entangled"), (Bound, "bound"), (Prone, "prone"));

/// What befalls someone.
struct Impact {
    std::vector<Status> gives;
    std::vector<Status> ends;
    /// Below 0, these heal.
    int wounds = 0;
    int fatigue = 0;
    /// Its Fatigue never puts anyone out.
    bool isMild = false;
    /// Against the least armoured part.
    std::optional<Damage> damage;
    int powerPoints = 0;
    /// The target loses so many power points, and whoever keeps them gains them.
    std::optional<Damage> drains;
    bool keepsDrained = false;
    int bennies = 0;
    /// To the target's next action.
    int support = 0;
    /// An Extra panics, and a Wild Card rolls on the Fear table.
    bool frightens = false;
    /// It ends each power on the target whose caster loses an opposed roll.
    bool dispels = false;
    /// It stops a bleeding.
    bool stabilises = false;
    /// A free melee attack on the target.
    bool strikes = false;
    /// They hold for as long as the feat lasts.
    Effects effects;

    bool operator==(const Impact&) const = default;
};

/// `Hit` to `Wound` go with an attack that did so much. `Struck` is a melee hit on its owner that did not wound.
KEYED_ENUM(Trigger, (Action, "action"), (Start, "start"), (Turn, "turn"), (Charge, "charge"), (Hit, "hit"),
           (Raise, "raise"), (Harm, "harm"), (Wound, "wound"), (Struck, "struck"), (Hurt, "hurt"), (Down, "down"));

/// Followers are the allied Extras.
KEYED_ENUM(Aim, (Foe, "foe"), (AllFoes, "all_foes"), (Ally, "ally"), (Followers, "followers"), (Self, "self"));

/// What its target must be.
KEYED_ENUM(Victim, (Any, "any"), (Held, "held"), (Bound, "bound"), (HoldsClub, "holds_club"));

/// What else ends it. `Death` comes when its time is up, and what ends `Never` outlasts the fight.
KEYED_ENUM(Until, (Time, "time"), (Hurt, "hurt"), (NextTurn, "next_turn"), (Death, "death"), (Never, "never"));

/// Anything that is done or happens in a fight and is no attack: a venom, a spell, a Test, a row of a table.
struct Feat {
    /// Without one, it goes by the name of what gives it.
    Text name;
    Trigger trigger = Trigger::Action;
    Aim aim = Aim::Foe;
    AreaOfEffect area = AreaOfEffect::None;
    /// In inches. 0 is what the power has, or else reach.
    int range = 0;
    /// Without one, it takes no roll. A power has its caster's.
    TraitId skill;
    /// Its user chooses one. If it is opposed, the linked attribute resists, which makes it a Test.
    bool takesAnySkill = false;
    TraitId resistedBy;
    /// Against its user's total, in place of 4.
    bool isOpposed = false;
    /// To the target's rolls against it, and what a raise adds to that.
    int resistance = 0;
    int raiseResistance = 0;
    DamageKinds kinds;
    Impact impact;
    /// In place of `impact` after a raise. If it takes no roll, after the target's critical failure.
    std::optional<Impact> raise;

    /// 0 is what the power has, or else no limit.
    int rounds = 0;
    std::optional<Damage> rolledRounds;
    /// Rolled as each of the target's turns ends.
    TraitId shakenOffBy;
    Until until = Until::Time;

    Victim victim = Victim::Any;
    /// So many others of its kind must stand.
    int company = 0;
    int fromRound = 0;
    int percent = 100;
    bool isOnce = false;
    /// Beyond the power's cost.
    int points = 0;
    /// Only the game master can say when it works, so a forecast leaves it out.
    bool isByHand = false;

    [[nodiscard]] bool isHostile() const { return aim == Aim::Foe || aim == Aim::AllFoes; }
    [[nodiscard]] bool isTest() const { return takesAnySkill && isOpposed; }
    /// Whether its user must name a trait, to roll it or to change it.
    [[nodiscard]] bool asksTrait() const;

    bool operator==(const Feat&) const = default;
};

} // namespace heldenhaus
