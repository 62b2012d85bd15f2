#pragma once

#include "core/character/character.h"

namespace heldenhaus {

/// What a later version of a character has that its own purchases and sales do not account for.
struct Windfalls {
    /// With the number of pieces that were not paid in full.
    std::map<ItemId, int> gear;
    Money cash;
    /// Those that both have, but with other numbers.
    std::vector<ItemId> changedItems;
    bool hasOtherRules = false;
};

Windfalls windfallsBetween(const Character& before, const Character& after);

} // namespace heldenhaus
