#pragma once

#include "core/base/random.h"
#include "core/floor_plan/storey.h"

namespace heldenhaus {

/// Adds what is usual for its type. Doors, stairs and the ways between them stay clear.
void furnish(FloorPlan& plan, const Space& space, const PlanStock& stock, Random& random);

} // namespace heldenhaus
