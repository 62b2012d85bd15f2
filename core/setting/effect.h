#pragma once

#include "core/base/die.h"
#include "core/base/shared.h"
#include "core/setting/combat/knack.h"
#include "core/setting/combat/ward.h"
#include "core/setting/combat/weapon_rules.h"
#include "core/setting/ids.h"

#include <optional>
#include <variant>
#include <vector>

namespace heldenhaus {

KEYED_ENUM(Stat, (Parry, "parry"), (Toughness, "toughness"), (Armor, "armor"), (Size, "size"), (Pace, "pace"),
           (RunningDie, "running_die"), (RunningRoll, "running_roll"), (Bennies, "bennies"), (Wounds, "wounds"),
           (LoadSteps, "load_steps"), (MinStrengthSteps, "min_strength_steps"), (LoadKg, "load_kg"),
           (PowerSlots, "power_slots"), (PowerPoints, "power_points"), (AttributePoints, "attribute_points"),
           (SkillPoints, "skill_points"), (UnarmedDie, "unarmed_die"), (UnarmedAttack, "unarmed_attack"),
           (WeaponAttack, "weapon_attack"), (WornStrengthSteps, "worn_strength_steps"),
           (StrengthDamage, "strength_damage"), (ParryWeapons, "parry_weapons"), (Recovery, "recovery"), (Soak, "soak"),
           (IgnoredWounds, "ignored_wounds"), (FlyingPace, "flying_pace"), (SwimmingPace, "swimming_pace"),
           (BurrowingPace, "burrowing_pace"), (Reach, "reach"), (PowerDuration, "power_duration"),
           (WealthDie, "wealth_die"), (Attacks, "attacks"), (WeaponDamage, "weapon_damage"),
           (PacePercent, "pace_percent"));

/// Those before `Roll` bear on prices and requirements.
KEYED_ENUM(TraitChange, (DieSteps, "die"), (Flat, "flat"), (Maximum, "maximum"), (Roll, "roll"), (WildDie, "wild_die"));

KEYED_ENUM(Condition, (Always, "always"), (NoArmor, "no_armor"), (WeaponInHand, "weapon_in_hand"),
           (TakenBeforeLegendary, "taken_before_legendary"), (TakenAtLegendary, "taken_at_legendary"),
           (Extra, "extra"));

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
KEYED_ENUM(AreaOfEffect, (None, "none"), (Cone, "cone"), (Stream, "stream"), (Small, "small"), (Medium, "medium"),
           (Large, "large"));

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
    int reach = 0;
    WeaponRules rules;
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

struct Feat;

struct GrantFeat {
    Shared<Feat> feat;
    bool operator==(const GrantFeat& other) const;
};

/// In the order of `Effect::What`.
KEYED_ENUM(EffectType, (Stat, "stat"), (Trait, "trait"), (Untrained, "untrained"), (Relink, "relink"),
           (LinkedSkillPoints, "linked_skill_points"), (Specialties, "specialties"), (StartingMoney, "starting_money"),
           (GrantEdge, "grant_edge"), (GrantHindrance, "grant_hindrance"), (GrantPower, "grant_power"),
           (NaturalWeapon, "natural_weapon"), (Situational, "situational"), (Fight, "fight"), (Ward, "ward"),
           (Feat, "feat"));

struct Effect {
    using What = std::variant<StatBonus, TraitBonus, StartsUntrained, Relink, LinkedSkillPoints, Specialties,
                              StartingMoney, GrantEdge, GrantHindrance, GrantPower, NaturalWeapon, SituationalBonus,
                              FightKnack, Ward, GrantFeat>;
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
