#pragma once

#include "core/fight/tracker/tracked_fight.h"

namespace heldenhaus {

struct Spoil {
    Item item;
    int quantity = 1;
    /// The rounds that the last pack lacks, or the points that wands lack.
    int lacks = 0;
};

/// What the foes who are down have with them, less what they have thrown, shot or drunk.
std::vector<Spoil> spoilsOf(const TrackedFight& fight);

} // namespace heldenhaus
