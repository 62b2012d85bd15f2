#pragma once

#include "core/floor_plan/generator/draft.h"

namespace heldenhaus {

/// Moves a building that has no openings yet under the pinned spaces, and cuts them into it. A space that is ruined by
/// that is left out. Returns how much harm was done.
int fitAround(Draft& draft, const FloorPlan& pinned);

} // namespace heldenhaus
