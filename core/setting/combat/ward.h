#pragma once

#include "core/setting/combat/damage_kind.h"

#include <span>

namespace heldenhaus {

KEYED_ENUM(WardType, (HarmedOnlyBy, "harmed_only_by"), (WoundedOnlyBy, "wounded_only_by"), (Immunity, "immunity"),
           (Weakness, "weakness"), (Damage, "damage"), (HeavyArmor, "heavy_armor"));

/// How some kinds of damage affect whoever has it.
struct Ward {
    WardType type = WardType::Immunity;
    DamageKinds kinds;
    /// What `WardType::Damage` adds.
    int amount = 0;

    [[nodiscard]] bool needsKinds() const { return type == WardType::Immunity || type == WardType::Weakness; }
    [[nodiscard]] bool yieldsToWeakness() const {
        return type <= WardType::WoundedOnlyBy || type == WardType::Weakness;
    }
    bool operator==(const Ward&) const = default;
};

enum class WorstHarm : std::uint8_t { None, Shaken, Wounds };

struct Exposure {
    WorstHarm worst = WorstHarm::Wounds;
    int damageBonus = 0;

    bool operator==(const Exposure&) const = default;
};

/// For what does no damage, such as poison or a spell that stuns.
bool isImmuneTo(const DamageKinds& kinds, std::span<const Ward> wards);

/// What is left of an attack after all wards.
Exposure exposureTo(const DamageKinds& kinds, bool isHeavy, std::span<const Ward> wards);

} // namespace heldenhaus
