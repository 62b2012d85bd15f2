#pragma once

#include "core/base/shared_list.h"
#include "core/fight/encounter.h"
#include "core/fight/procedure/witness.h"
#include "core/floor_plan/floor_plan.h"

namespace heldenhaus {

// A combatant is meant by its place in `TrackedFight::combatants`.

struct Combatant {
    int contingent = 0;
    /// From 1, or 0 if it is the only one of its name.
    int number = 0;
    Vitals vitals;
    /// Empty for one who was not there, was out or was on Hold when this round was dealt.
    std::optional<ActionCard> card;
    /// For each of its strikes, and from each of its stores.
    std::vector<int> shotsUsed;
    std::vector<int> drawn;
    /// As its markers make it, once it has had any. It is not stored, and follows from the rest.
    std::optional<Participant> changed;
    UnknownKeys unknown;

    bool operator==(const Combatant& other) const {
        return std::tie(contingent, number, vitals, card, shotsUsed, drawn, unknown) ==
               std::tie(other.contingent, other.number, other.vitals, other.card, other.shotsUsed, other.drawn,
                        other.unknown);
    }
};

struct Replay;

/// What the last action was, so that a Benny can still change one of its rolls. It is not stored.
struct LastAction {
    std::shared_ptr<const Replay> replay;
    bool operator==(const LastAction& /*other*/) const { return true; }
};

/// A fight at the table. It has copies of all characters, so it changes no archetype.
struct TrackedFight {
    static constexpr std::size_t longestLog = 1000;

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
    std::vector<Marker> markers;
    /// The game master's Bennies.
    int pool = 0;
    /// From which it began.
    EncounterId encounter;
    /// Where it happens, and what the players have seen of that.
    PlanId plan;
    std::vector<SpaceId> revealed;
    SharedList<FightNote> log;
    LastAction last;
    UnknownKeys unknown;

    [[nodiscard]] const Combatant& at(int who) const { return combatants.at(static_cast<std::size_t>(who)); }
    [[nodiscard]] const Contingent& contingentOf(int who) const {
        return lineup.at(static_cast<std::size_t>(at(who).contingent));
    }
    /// As it is now.
    [[nodiscard]] const Participant& participant(int who) const {
        const std::optional<Participant>& changed = at(who).changed;
        return changed ? *changed : contingentOf(who).who;
    }
    [[nodiscard]] const Fighter& fighter(int who) const { return participant(who).fighter(); }
    [[nodiscard]] bool stands(int who) const { return !isOut(fighter(who), at(who).vitals); }
    [[nodiscard]] int acting() const { return order.at(static_cast<std::size_t>(turn)); }
    [[nodiscard]] bool has(int who) const { return who >= 0 && who < std::ssize(combatants); }
    /// With its number.
    [[nodiscard]] std::string nameOf(int who) const;
    /// With the game master's, for a foe.
    [[nodiscard]] int benniesOf(int who) const {
        return at(who).vitals.bennies + (contingentOf(who).side == Side::Foes ? pool : 0);
    }
    /// Its shots and stores stay in this fight, and all else is a copy.
    [[nodiscard]] Actor actor(int who);
    /// Set once only one side has anyone standing.
    [[nodiscard]] std::optional<Side> winner() const;
    /// What the first pending hit would still do.
    [[nodiscard]] int woundsToSoak() const;
    /// What it takes along from the fight.
    [[nodiscard]] HeroState stateOf(int who) const;
    /// Whether all its places point at something.
    [[nodiscard]] bool isConsistent() const;

    /// Puts them at the end of the order. False if they are too many.
    bool enlist(const Lineup& newcomers);
    /// Works out anew how the markers change each combatant.
    void applyMarkers();

    bool operator==(const TrackedFight&) const = default;
};

int highestOf(Counter counter, const Fighter& fighter);

} // namespace heldenhaus
