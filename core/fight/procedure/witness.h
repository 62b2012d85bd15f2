#pragma once

#include "core/fight/modifiers.h"

namespace heldenhaus {

KEYED_ENUM(Deed, (Round, "round"), (Joker, "joker"), (Trait, "trait"), (Attack, "attack"), (Damage, "damage"),
           (Soak, "soak"), (Recovery, "recovery"), (Benny, "benny"), (Shaken, "shaken"), (Wounded, "wounded"),
           (Out, "out"), (StatusEnds, "status_ends"), (Evasion, "evasion"), (Regeneration, "regeneration"),
           (Unharmed, "unharmed"), (Move, "move"), (Resist, "resist"), (Immune, "immune"), (Status, "status"),
           (Marked, "marked"), (MarkerEnds, "marker_ends"), (Maintained, "maintained"), (Healed, "healed"),
           (Counted, "counted"), (Backlash, "backlash"), (Focus, "focus"), (Escape, "escape"), (Table, "table"),
           (Survival, "survival"), (Fate, "fate"), (Charm, "charm"), (StepsIn, "steps_in"), (Holds, "holds"),
           (ActsNow, "acts_now"), (Interruption, "interruption"), (Card, "card"), (Reroll, "reroll"),
           (Reloads, "reloads"), (Overruled, "overruled"));

KEYED_ENUM(Counter, (Wounds, "wounds"), (Fatigue, "fatigue"), (Bennies, "bennies"), (PowerPoints, "power_points"),
           (Conviction, "conviction"));

constexpr int Vitals::* memberOf(Counter counter) {
    return std::array{&Vitals::wounds, &Vitals::fatigue, &Vitals::bennies, &Vitals::powerPoints, &Vitals::conviction}
        .at(static_cast<std::size_t>(counter));
}

/// A line of the fight's log, as facts.
struct FightNote {
    Deed deed = Deed::Round;
    int who = 0;
    int target = 0;
    int strike = 0;
    /// The move, the marker or the row of a table.
    Text subject;
    TraitId trait;
    Status status = Status::Shaken;
    Counter counter = Counter::Wounds;
    Fate fate = Fate::None;
    /// Empty if they were rolled at the table.
    std::vector<RolledDie> dice;
    /// All that was added to the dice, and why.
    int modifier = 0;
    std::vector<RollPart> parts;
    /// One for each die that can hit; else one.
    std::vector<int> totals;
    int against = 0;
    /// The round, the Wounds, the counter's new value, the card, or the most successes.
    int amount = 0;
    bool isCritical = false;
    bool isDoubled = false;
    bool isByHand = false;
    UnknownKeys unknown;

    bool operator==(const FightNote&) const = default;
};

/// What a trait roll is for, beside its dice.
struct RollPurpose {
    Deed deed = Deed::Trait;
    /// 0 for the first of two opposed rolls.
    int against = usualTargetNumber;
    Status status = Status::Shaken;
    const TraitId* trait = nullptr;
    const Text* subject = nullptr;
    /// If it is an action.
    const Circumstances* how = nullptr;
    const AttackOrder* attack = nullptr;
    bool hasFreeReroll = false;
};

/// Whoever sits at the table: it has the dice rolled, and is told of each deed. A forecast has none.
class Witness {
public:
    /// `trait` holds all modifiers.
    virtual Rolled roll(Actor& who, TraitRoll trait, const RollPurpose& purpose) = 0;
    /// `hit` has all but the damage.
    virtual int rollDamage(const PendingHit& hit, const DamageDice& dice) = 0;
    virtual void note(FightNote note) = 0;

    Witness() = default;
    Witness(const Witness&) = delete;
    Witness(Witness&&) = delete;
    Witness& operator=(const Witness&) = delete;
    Witness& operator=(Witness&&) = delete;
    virtual ~Witness() = default;
};

} // namespace heldenhaus
