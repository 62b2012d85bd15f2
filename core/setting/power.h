#pragma once

#include "core/setting/combat/feat.h"
#include "core/setting/effect.h"
#include "core/setting/entry.h"

namespace heldenhaus {

KEYED_ENUM(TimeUnit, (Instant, "instant"), (Round, "round"), (Minute, "minute"), (Hour, "hour"), (Day, "day"));

struct Duration {
    int count = 1;
    TimeUnit unit = TimeUnit::Round;
    bool operator==(const Duration&) const = default;
};

/// The powers that a modifier is for.
KEYED_ENUM(ModifierScope, (Always, "always"), (Damage, "damage"), (Distance, "distance"), (Others, "others"),
           (TwoAspects, "two_aspects"));

/// What one strength of a modifier does to a casting.
struct Tuning {
    /// If its cost does not tell it from the others.
    Text name;
    int damageDice = 0;
    /// In place of the damage dice's own.
    int damageSides = 0;
    int armorPiercing = 0;
    bool isHeavy = false;
    AreaOfEffect area = AreaOfEffect::None;
    int rangeFactor = 1;
    /// To the victim's rolls against the power.
    int resistance = 0;
    /// To each value that the power raises.
    int stronger = 0;
    /// In place of that value.
    std::optional<Stat> stat;
    /// It is paid for each target after the first.
    bool addsRecipient = false;
    /// The damage comes again on the victim's next turn, with dice a step smaller.
    bool lingers = false;
    /// It befalls each target too.
    std::optional<Impact> adds;
    /// The place among the power's uses of the only one that it is for.
    std::optional<int> onlyFor;

    bool operator==(const Tuning&) const = default;
};

struct PowerModifier : Entry<ModifierId, EntryKind::PowerModifier> {
    /// What it does, in words that stand alone behind its cost.
    Text reads;
    /// One for each strength.
    std::vector<int> costs;
    /// Chosen once and for good, where any other is chosen for one casting.
    bool isLimitation = false;
    ModifierScope applies = ModifierScope::Always;
    /// Replaces the power's.
    Text range;
    /// One for each strength. Those beyond the costs have the last cost.
    std::vector<Tuning> tunings;

    [[nodiscard]] int leastCost() const { return costs.empty() ? 0 : costs.front(); }
    bool operator==(const PowerModifier&) const = default;
};

struct Power : Entry<PowerId, EntryKind::Power> {
    Rank rank = Rank::Novice;
    int cost = 0;
    bool costVaries = false;
    Text range;
    Text duration;

    /// The range in inches is an attribute's die times this. A power with two aspects can have two.
    std::vector<int> rangeFactors;
    /// The duration in numbers, if it has any.
    std::vector<Duration> lasts;
    std::optional<Damage> damage;
    bool isAttack = false;
    AreaOfEffect area = AreaOfEffect::None;
    bool selfOnly = false;
    bool hasTwoAspects = false;
    std::vector<PowerModifier> modifiers;
    /// A Wound for a success, and one more for a raise.
    bool healsWounds = false;
    /// What else it does in a fight: one for each way to cast it.
    std::vector<Shared<Feat>> uses;
    bool operator==(const Power&) const = default;
};

inline bool appliesTo(const PowerModifier& modifier, const Power& power) {
    switch (modifier.applies) {
    case ModifierScope::Damage: return power.damage.has_value();
    case ModifierScope::Distance: return !power.rangeFactors.empty();
    case ModifierScope::Others: return !power.selfOnly && !power.isAttack;
    case ModifierScope::TwoAspects: return power.hasTwoAspects;
    case ModifierScope::Always: break;
    }
    return true;
}

} // namespace heldenhaus
