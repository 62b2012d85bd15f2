#pragma once

#include "core/import/programs/loose.h"

namespace heldenhaus::json {

/// What acts in a fight and has no field in Foundry. It travels in an item's flags, and so comes back.
struct CarriedRules {
    std::optional<Damage> damage;
    AreaOfEffect area = AreaOfEffect::None;
    int reach = 0;
    WeaponRules rules;
    Effects effects;
};

/// Null if there is nothing to carry.
Output foundryFlagsFor(CarriedRules carried);
ReadResult<CarriedRules> carriedBy(Loose item);
/// Foundry's own fields, which may have been edited there, count for more.
void addCarried(const CarriedRules& carried, ForeignItem& weapon);

} // namespace heldenhaus::json
