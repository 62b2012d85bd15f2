#pragma once

#include "core/fight/tracker/tracked_fight.h"

namespace heldenhaus {

/// By the rule of High Adventure: a combat edge that it neither has nor has borrowed, and could take but for its
/// traits.
bool mayBorrow(const TrackedFight& fight, int who, const Edge& edge);

} // namespace heldenhaus
