#pragma once

#include "core/fight/deck.h"
#include "core/fight/lineup.h"

#include <span>

namespace heldenhaus {

/// What changes about one combatant in a fight.
struct Vitals {
    int wounds = 0;
    int fatigue = 0;
    int bennies = 0;
    int powerPoints = 0;
    /// Not 0 while it holds. Distracted and Vulnerable count the ends of the combatant's turns that are still to come.
    EnumArray<Status, std::uint8_t> statuses;
    bool hasJoker = false;
    bool hasDoubled = false;

    [[nodiscard]] bool is(Status status) const { return statuses[status] > 0; }
    [[nodiscard]] bool isDistracted(const FightRules& rules) const {
        return (statuses[Status::Distracted] | statuses[Status::Stunned] | statuses[Status::Bound]) != 0 ||
               (is(Status::Entangled) && !rules.entangledIsVulnerable);
    }
    [[nodiscard]] bool isVulnerable(const FightRules& rules) const {
        return (statuses[Status::Vulnerable] | statuses[Status::Stunned] | statuses[Status::Bound]) != 0 ||
               (is(Status::Entangled) && rules.entangledIsVulnerable);
    }

    bool operator==(const Vitals&) const = default;
};

constexpr int mostBennies = 99;

inline Vitals freshVitals(const Fighter& fighter) {
    return {.bennies = fighter.bennies, .powerPoints = fighter.powerPoints};
}

inline bool isOut(const Fighter& fighter, const Vitals& vitals) {
    return vitals.wounds > fighter.wounds || vitals.fatigue > fighter.fatigueLevels;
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

/// A combatant in the hands of the `Procedure`.
struct Actor {
    const Fighter* fighter = nullptr;
    std::size_t contingent = 0;
    /// Among all actors. Hits and the log name it by this.
    int place = 0;
    Side side = Side::Heroes;
    bool stands = true;
    bool hasTurn = false;
    /// Made in this round.
    int counterattacks = 0;
    Vitals vitals;
    /// For each of its strikes.
    std::span<int> shotsUsed;
    Leadership led;

    [[nodiscard]] bool canAct() const {
        return stands && !vitals.is(Status::Shaken) && !vitals.is(Status::Stunned) && !vitals.is(Status::Bound);
    }
    [[nodiscard]] std::size_t placeOf(const Strike& strike) const {
        return static_cast<std::size_t>(&strike - fighter->strikes.data());
    }

    /// Distracted and Vulnerable last through the next turn, and so outlive one that is under way.
    void set(Status status, bool on = true) {
        const bool outlivesTurn = hasTurn && (status == Status::Distracted || status == Status::Vulnerable);
        vitals.statuses[status] = on && outlivesTurn ? 2 : static_cast<std::uint8_t>(on);
        if (on && status == Status::Stunned) {
            vitals.statuses[Status::Prone] = 1;
        }
    }

    void reload() const {
        for (const Strike& strike : fighter->strikes) {
            if (strike.canBeReloaded) {
                shotsUsed[placeOf(strike)] = 0;
            }
        }
    }
};

/// What the procedure tells its observer of.
KEYED_ENUM(Deed, (Round, "round"), (Joker, "joker"), (Trait, "trait"), (Attack, "attack"), (Damage, "damage"),
           (Soak, "soak"), (Recovery, "recovery"), (Benny, "benny"), (Shaken, "shaken"), (Wounded, "wounded"),
           (Out, "out"), (StatusEnds, "status_ends"), (Evasion, "evasion"), (Regeneration, "regeneration"),
           (Unharmed, "unharmed"));

/// Damage that has been rolled and not yet suffered.
struct PendingHit {
    static constexpr int uncapped = 1000;

    int target = 0;
    int damage = 0;
    int toughness = 0;
    /// Before any Soak.
    int mostWounds = uncapped;

    bool operator==(const PendingHit&) const = default;
};

} // namespace heldenhaus
