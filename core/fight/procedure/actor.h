#pragma once

#include "core/fight/deck.h"
#include "core/fight/lineup.h"
#include "core/fight/procedure/statuses.h"

#include <span>

namespace heldenhaus {

/// `Falling` is a Wild Card who has gone down and has yet to roll Vigor. One who is `Removed` is no longer listed.
KEYED_ENUM(Fate, (None, "none"), (Falling, "falling"), (Bleeding, "bleeding"), (Dead, "dead"), (Fled, "fled"),
           (Removed, "removed"));

/// Of its turn in this round.
KEYED_ENUM(TurnStage, (Waiting, "waiting"), (Begun, "begun"), (OnHold, "on_hold"), (Over, "over"));

/// What changes about one combatant in a fight.
struct Vitals {
    int wounds = 0;
    int fatigue = 0;
    int bennies = 0;
    int powerPoints = 0;
    int conviction = 0;
    /// To its next action.
    int support = 0;
    /// Not 0 while it holds. Distracted and Vulnerable count the ends of the combatant's turns that are still to come.
    Statuses statuses;
    Fate fate = Fate::None;
    std::uint8_t charmsUsed = 0;
    // In this round.
    TurnStage stage = TurnStage::Waiting;
    bool hasJoker = false;
    bool hasDoubled = false;
    bool hasAttacked = false;

    [[nodiscard]] bool is(Status status) const { return statuses.hasAny(status); }
    /// Any condition but Shaken, which is by far the most common.
    [[nodiscard]] bool isHampered() const { return statuses.hasAnyBut(Status::Shaken); }
    [[nodiscard]] bool isHeld() const { return statuses.hasAny(Status::Entangled, Status::Bound); }
    [[nodiscard]] bool isDistracted(const FightRules& rules) const {
        return isHampered() && (statuses.hasAny(Status::Distracted, Status::Stunned, Status::Bound) ||
                                (is(Status::Entangled) && !rules.entangledIsVulnerable));
    }
    [[nodiscard]] bool isVulnerable(const FightRules& rules) const {
        return statuses.hasAny(Status::Vulnerable, Status::Stunned, Status::Bound) ||
               (is(Status::Entangled) && rules.entangledIsVulnerable);
    }

    bool operator==(const Vitals&) const = default;
};

constexpr int mostBennies = 99;

inline Vitals vitalsOf(const Fighter& fighter, const HeroState& state = {}) {
    return {.wounds = std::min(state.wounds, fighter.wounds + 1),
            .fatigue = std::min(state.fatigue, fighter.fatigueLevels + 1),
            .bennies = std::clamp(fighter.bennies - state.benniesSpent, 0, mostBennies),
            .powerPoints = std::max(0, fighter.powerPoints - state.pointsSpent),
            .conviction = state.conviction,
            .fate = state.isDead ? Fate::Dead : Fate::None};
}

/// For each of its stores.
inline std::vector<int> drawnBy(const Fighter& fighter, const HeroState& state) {
    std::vector<int> drawn;
    for (const Store& store : fighter.stores) {
        const Store* used = findBy(state.used, &Store::item, store.item);
        drawn.push_back(used != nullptr ? std::min(used->amount, store.amount) : 0);
    }
    return drawn;
}

inline bool isOut(const Fighter& fighter, const Vitals& vitals) {
    return vitals.wounds > fighter.wounds || vitals.fatigue > fighter.fatigueLevels || vitals.fate >= Fate::Dead;
}

/// Each Wound slows it, though never to a halt.
inline int paceOf(const Fighter& fighter, const Vitals& vitals) {
    return std::max(std::min(1, fighter.pace), fighter.pace - std::min(vitals.wounds, fighter.worstPenalty));
}

/// What a combatant gains from its leaders.
struct Leadership {
    int recovery = 0;
    int meleeDamage = 0;
    int toughness = 0;
};

/// What the fight has cost a combatant, whatever it got back.
struct Toll {
    int wounds = 0;
    int bennies = 0;
    int powerPoints = 0;
};

/// A combatant in the hands of the `Procedure`.
struct Actor {
    /// As its markers make it.
    const Fighter* fighter = nullptr;
    std::size_t contingent = 0;
    /// The place of `fighter` among the `Forms`.
    std::size_t form = 0;
    /// Among all actors. Hits, markers and the log name it by this.
    int place = 0;
    Side side = Side::Heroes;
    bool stands = true;
    std::optional<ActionCard> card;
    Vitals vitals;
    /// How many act on its card, from itself on. 0 for the further Extras of a contingent.
    int handSize = 1;
    /// For each of its strikes, since it was reloaded.
    std::span<int> shotsUsed;
    /// From each of its stores.
    std::span<int> drawn;
    Leadership led;
    Toll toll;

    [[nodiscard]] int knack(Knack which) const { return fighter->knacks[which]; }
    /// It could act, but for any bonds.
    [[nodiscard]] bool isAlert() const {
        return stands && !vitals.statuses.hasAny(Status::Shaken, Status::Stunned) && knack(Knack::Helpless) == 0;
    }
    [[nodiscard]] bool canAct() const { return isAlert() && !vitals.is(Status::Bound); }
    /// A store that came with a marker is not counted.
    [[nodiscard]] bool has(Draw draw, int times = 1) const {
        return draw.amount == 0 || draw.store >= drawn.size() ||
               drawn[draw.store] + (draw.amount * times) <= fighter->stores[draw.store].amount;
    }
    void take(Draw draw, int times = 1) const {
        if (draw.amount > 0 && draw.store < drawn.size()) {
            drawn[draw.store] = std::min(fighter->stores[draw.store].amount, drawn[draw.store] + (draw.amount * times));
        }
    }

    /// One who is on Hold stays so, and takes no card.
    void beginRound(std::optional<ActionCard> dealt) {
        vitals.hasDoubled = vitals.hasAttacked = false;
        if (vitals.stage == TurnStage::OnHold) [[unlikely]] {
            dealt.reset();
        } else {
            vitals.stage = TurnStage::Waiting;
        }
        card = dealt;
        vitals.hasJoker = dealt && dealt->isJoker();
    }

    /// Distracted and Vulnerable last through the next turn, and so outlive one that is under way.
    void set(Status status, bool on = true) {
        const bool outlivesTurn =
            vitals.stage == TurnStage::Begun && (status == Status::Distracted || status == Status::Vulnerable);
        vitals.statuses.set(status, on && outlivesTurn ? 2 : static_cast<int>(on));
        if (on && status == Status::Stunned) {
            vitals.statuses.set(Status::Prone, 1);
        }
        if (on && vitals.stage == TurnStage::OnHold && (status == Status::Shaken || status == Status::Stunned)) {
            vitals.stage = TurnStage::Over;
        }
    }
};

/// Damage that has been rolled and not yet suffered.
struct PendingHit {
    static constexpr int uncapped = 1000;

    int target = 0;
    int damage = 0;
    int toughness = 0;
    /// Before any Soak.
    int mostWounds = uncapped;
    int attacker = nobody;
    /// The place among the attacker's strikes, if it is one.
    int strike = nobody;
    int armorPiercing = 0;
    /// What the target's wards have added to the damage.
    int wardBonus = 0;
    /// How many reactions led to it.
    int depth = 0;
    bool isMelee = false;
    bool hasRaise = false;
    bool bearsFeats = false;
    /// By the best of the tries so far.
    int soaked = 0;
    int soakTries = 0;
    /// A critical failure allows no further try.
    bool isFinal = false;

    bool operator==(const PendingHit&) const = default;
};

} // namespace heldenhaus
