#pragma once

#include "core/base/die.h"
#include "core/setting/ids.h"
#include "core/setting/knack.h"

#include <optional>
#include <variant>
#include <vector>

namespace heldenhaus {

enum class Stat : std::uint8_t {
    Parry,
    Toughness,
    Armor,
    Size,
    Pace,
    RunningDie,
    RunningRoll,
    Bennies,
    Wounds,
    LoadSteps,
    MinStrengthSteps,
    LoadKg,
    PowerSlots,
    PowerPoints,
    AttributePoints,
    SkillPoints,
    UnarmedDie,
    UnarmedAttack,
    WeaponAttack,
    WornStrengthSteps,
    StrengthDamage,
    ParryWeapons,
    Recovery,
    Soak,
    IgnoredWounds,
    FlyingPace,
    SwimmingPace,
    BurrowingPace,
    Reach,
    PowerDuration,
    WealthDie,
};
constexpr auto keysOf(Stat /*tag*/) {
    return keys("parry", "toughness", "armor", "size", "pace", "running_die", "running_roll", "bennies", "wounds",
                "load_steps", "min_strength_steps", "load_kg", "power_slots", "power_points", "attribute_points",
                "skill_points", "unarmed_die", "unarmed_attack", "weapon_attack", "worn_strength_steps",
                "strength_damage", "parry_weapons", "recovery", "soak", "ignored_wounds", "flying_pace",
                "swimming_pace", "burrowing_pace", "reach", "power_duration", "wealth_die");
}

enum class TraitChange : std::uint8_t { DieSteps, Flat, Maximum, Roll };
constexpr auto keysOf(TraitChange /*tag*/) { return keys("die", "flat", "maximum", "roll"); }

enum class Condition : std::uint8_t { Always, NoArmor, WeaponInHand, TakenBeforeLegendary, TakenAtLegendary, Extra };
constexpr auto keysOf(Condition /*tag*/) {
    return keys("always", "no_armor", "weapon_in_hand", "taken_before_legendary", "taken_at_legendary", "extra");
}

struct StatBonus {
    Stat stat = Stat::Parry;
    int amount = 1;
    /// A penalty that does not take the value below this. Only where `canStop` holds.
    std::optional<int> stopsAt;
    bool operator==(const StatBonus&) const = default;
};

constexpr bool canStop(const StatBonus& bonus) {
    return bonus.amount < 0 && (bonus.stat == Stat::Size || bonus.stat == Stat::RunningDie);
}

struct TraitBonus {
    TraitChange change = TraitChange::DieSteps;
    /// Empty for the trait that the character named when taking the edge or filling the slot.
    TraitId trait;
    int amount = 1;
    bool operator==(const TraitBonus&) const = default;
};

struct StartsUntrained {
    TraitId skill;
    bool operator==(const StartsUntrained&) const = default;
};

struct Relink {
    TraitId skill;
    TraitId attribute;
    bool operator==(const Relink&) const = default;
};

struct LinkedSkillPoints {
    TraitId attribute;
    int amount = 1;
    bool operator==(const LinkedSkillPoints&) const = default;
};

/// As many subjects of `skill` as half the attribute's die start higher.
struct Specialties {
    TraitId skill;
    TraitId attribute;
    int steps = 1;
    bool operator==(const Specialties&) const = default;
};

struct StartingMoney {
    int percent = 100;
    bool operator==(const StartingMoney&) const = default;
};

struct GrantEdge {
    EdgeId edge;
    bool operator==(const GrantEdge&) const = default;
};

struct GrantHindrance {
    HindranceId hindrance;
    HindranceLevel level = HindranceLevel::Minor;
    /// The giver already carries the penalty, so the hindrance's own effects stay out.
    bool shownOnly = false;
    bool operator==(const GrantHindrance&) const = default;
};

struct GrantPower {
    PowerId power;
    bool operator==(const GrantPower&) const = default;
};

/// The template that an attack covers.
enum class AreaOfEffect : std::uint8_t { None, Cone, Stream, Small, Medium, Large };
constexpr auto keysOf(AreaOfEffect /*tag*/) { return keys("none", "cone", "stream", "small", "medium", "large"); }

struct NaturalWeapon {
    Text name;
    Damage damage{.addsStrength = true, .count = 1, .sides = 4};
    int armorPiercing = 0;
    bool countsAsUnarmed = false;
    /// Empty for the melee skill.
    TraitId skill;
    std::string range;
    AreaOfEffect area = AreaOfEffect::None;
    /// The catalogue's ability that gives it.
    AbilityId ability;
    bool operator==(const NaturalWeapon&) const = default;
};

/// Holds only sometimes, and so changes no die, price or derived value.
struct SituationalBonus {
    /// None stands for any.
    std::vector<TraitId> traits;
    int amount = 0;
    bool reroll = false;
    Text situation;
    bool operator==(const SituationalBonus&) const = default;
};

/// In the order of `Effect::What`.
enum class EffectType : std::uint8_t {
    Stat,
    Trait,
    Untrained,
    Relink,
    LinkedSkillPoints,
    Specialties,
    StartingMoney,
    GrantEdge,
    GrantHindrance,
    GrantPower,
    NaturalWeapon,
    Situational,
    Fight,
};
constexpr auto keysOf(EffectType /*tag*/) {
    return keys("stat", "trait", "untrained", "relink", "linked_skill_points", "specialties", "starting_money",
                "grant_edge", "grant_hindrance", "grant_power", "natural_weapon", "situational", "fight");
}

struct Effect {
    using What =
        std::variant<StatBonus, TraitBonus, StartsUntrained, Relink, LinkedSkillPoints, Specialties, StartingMoney,
                     GrantEdge, GrantHindrance, GrantPower, NaturalWeapon, SituationalBonus, FightKnack>;
    What what;
    Condition when = Condition::Always;
    /// Of one group's effects on the same number, only the largest counts.
    std::string group;
    UnknownKeys unknown;

    /// In the catalogue of abilities: its amount is multiplied by the rating.
    bool perRating = false;
    bool operator==(const Effect&) const = default;
};
static_assert(std::variant_size_v<Effect::What> == enumCount<EffectType>);

using Effects = std::vector<Effect>;

} // namespace heldenhaus
