#pragma once

#include "core/base/die.h"
#include "core/setting/combat/damage_kind.h"

#include <array>

namespace heldenhaus {

/// What weapons and natural attacks can both have.
struct WeaponRules {
    int toHit = 0;
    /// At medium and at long range, if it differs there.
    std::optional<std::array<Damage, 2>> fartherDamage;
    /// The actions that it takes once its shots are used.
    int reload = 0;
    bool noRecoil = false;
    bool isHeavy = false;
    DamageKinds kinds;

    bool operator==(const WeaponRules&) const = default;
};

} // namespace heldenhaus
