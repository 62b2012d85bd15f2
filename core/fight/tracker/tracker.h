#pragma once

#include "core/fight/resolution.h"

#include <expected>
#include <variant>

namespace heldenhaus {

// A combatant is meant by its place in `TrackedFight::combatants`.

struct Combatant {
    int contingent = 0;
    /// From 1, or 0 if it is the only one of its kind.
    int number = 0;
    Vitals vitals;
    /// Empty for one who was not there, or was out, when this round was dealt.
    std::optional<ActionCard> card;
    /// For each of its strikes.
    std::vector<int> shotsUsed;
    UnknownKeys unknown;

    bool operator==(const Combatant&) const = default;
};

struct RolledDie {
    int sides = 0;
    /// With its aces.
    int total = 0;
    bool isWild = false;

    bool operator==(const RolledDie&) const = default;
};

/// A line of the fight's log, as facts.
struct FightNote {
    Deed deed = Deed::Round;
    int who = 0;
    int target = 0;
    int strike = 0;
    TraitId trait;
    Status status = Status::Shaken;
    std::vector<RolledDie> dice;
    /// All that was added to the dice.
    int modifier = 0;
    /// One for each die that can hit; else one.
    std::vector<int> totals;
    int against = 0;
    /// The round, the Wounds, or the most successes.
    int amount = 0;
    bool isCritical = false;
    bool isDoubled = false;
    UnknownKeys unknown;

    bool operator==(const FightNote&) const = default;
};

/// A fight at the table. It has copies of all characters, so it changes no archetype.
struct TrackedFight {
    static constexpr std::size_t longestLog = 200;

    std::string name;
    Lineup lineup;
    std::vector<Combatant> combatants;
    Deck deck;
    Random random;
    int round = 0;
    /// This round's combatants, and the place among them of the one who acts.
    std::vector<int> order;
    int turn = 0;
    /// The first waits for the decision on its Soak.
    std::vector<PendingHit> pending;
    std::vector<FightNote> log;
    UnknownKeys unknown;

    [[nodiscard]] const Combatant& at(int who) const { return combatants.at(static_cast<std::size_t>(who)); }
    [[nodiscard]] const Contingent& contingentOf(int who) const {
        return lineup.at(static_cast<std::size_t>(at(who).contingent));
    }
    [[nodiscard]] const Fighter& fighter(int who) const { return contingentOf(who).who.fighter(); }
    [[nodiscard]] bool stands(int who) const { return !isOut(fighter(who), at(who).vitals); }
    [[nodiscard]] int acting() const { return order.at(static_cast<std::size_t>(turn)); }
    [[nodiscard]] bool has(int who) const { return who >= 0 && who < std::ssize(combatants); }
    /// Set once only one side has anyone standing.
    [[nodiscard]] std::optional<Side> winner() const;
    /// What the first pending hit would do.
    [[nodiscard]] int woundsToSoak() const;
    /// The last attack of this round, if it worked and covers an area.
    [[nodiscard]] const FightNote* openArea() const;
    /// Whether all its places point at something.
    [[nodiscard]] bool isConsistent() const;
    /// Puts them at the end of the order. False if they are too many.
    bool enlist(const Lineup& newcomers);

    bool operator==(const TrackedFight&) const = default;
};

KEYED_ENUM(Counter, (Wounds, "wounds"), (Fatigue, "fatigue"), (Bennies, "bennies"), (PowerPoints, "power_points"));

constexpr int Vitals::* memberOf(Counter counter) {
    return std::array{&Vitals::wounds, &Vitals::fatigue, &Vitals::bennies, &Vitals::powerPoints}.at(
        static_cast<std::size_t>(counter));
}

int highestOf(Counter counter, const Fighter& fighter);

struct NextTurn {};
struct RollTrait {
    int who = 0;
    TraitId trait;
    int modifier = 0;
};
struct RollAttack {
    int who = 0;
    int strike = 0;
    int target = 0;
    /// For what the tracker cannot see, such as Gang Up and light.
    int modifier = 0;
    bool isWild = false;
    /// By Frenzy or Rate of Fire, as far as it has them.
    int dice = 1;
    /// Of a ranged attack.
    RangeBand range = RangeBand::Short;
};
/// The last attack covers an area, and catches this one too.
struct CatchInArea {
    int target = 0;
};
/// They act at the end of this round, and get their cards with the next.
struct Reinforce {
    Lineup newcomers;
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
    /// The total rolled at the table, if it was.
    std::optional<int> total;
};
/// From Stunned, or else from Shaken.
struct Recover {
    int who = 0;
    bool spendsBenny = false;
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
struct Reload {
    int who = 0;
};

using FightAction = std::variant<NextTurn, RollTrait, RollAttack, EnterDamage, DecideSoak, Recover, SetCounter,
                                 SetStatus, Reload, CatchInArea, Reinforce>;

enum class FightRefusal : std::uint8_t {
    NotPossible,
    SoakFirst,
    NoBenny,
    NoPowerPoints,
    NoAmmunition,
    CannotAct,
    TooMany,
    AlreadyCaught,
    NeedsBothHands
};

/// With the first round dealt. The lineup must have no `LineupProblem`.
TrackedFight startFight(std::string name, const Lineup& lineup, Random random, const FightRules& rules);
std::expected<TrackedFight, FightRefusal> act(TrackedFight fight, const FightAction& action, const FightRules& rules);

} // namespace heldenhaus
