#pragma once

#include "core/fight/tracker/tracked_fight.h"

namespace heldenhaus {

struct Spoil {
    Item item;
    int quantity = 1;
};

/// What the foes who are down have with them, less what they have thrown or drunk.
std::vector<Spoil> spoilsOf(const TrackedFight& fight);

} // namespace heldenhaus
