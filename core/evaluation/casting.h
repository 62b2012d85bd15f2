#pragma once

#include "core/evaluation/sheet.h"

namespace heldenhaus {

/// What using a power takes for one caster.
struct Casting {
    PowerId power;
    /// Empty for a caster without an arcane background.
    TraitId skill;
    /// False under the rule of no power points, where the modifier stands in for the cost.
    bool usesPoints = true;
    int cost = 0;
    int modifier = 0;
    /// The cost or the modifier is the least of several.
    bool varies = false;
    Text range;
    Text duration;
    bool operator==(const Casting&) const = default;
};

/// The character need not know the power yet.
Casting castingOf(const Power& power, const Character& character, const Sheet& sheet);

/// One for each of the sheet's powers, in their order.
std::vector<Casting> castingsOf(const Character& character, const Sheet& sheet);

} // namespace heldenhaus
