#pragma once

#include "core/roster/town_rules.h"

namespace heldenhaus {

/// From 0 to 1, by their number, Wounds, Toughness and best attack. Nothing if the bestiary lacks the creature.
std::optional<double> dangerOf(const CreatureId& creature, int count, const EconomyRules& rules);

} // namespace heldenhaus
