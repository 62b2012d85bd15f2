#pragma once

#include "core/floor_plan/generator/draft.h"

namespace heldenhaus {

/// Adds the spaces and stairs of a building above ground, and names its entrance. It has no openings yet.
void raiseBuilding(Draft& draft, const Blueprint& blueprint, std::vector<WantedSpace> rooms);
/// Likewise for chambers and passages below a small house.
void digVault(Draft& draft, std::vector<WantedSpace> rooms);

} // namespace heldenhaus
