#pragma once

#include "core/floor_plan/plan_faults.h"

namespace heldenhaus {

using NewShapes = std::vector<std::pair<SpaceId, Footprint>>;

/// Gives spaces of one floor other shapes. Their openings follow their walls, and their furniture is pushed along.
PlanVerdict reshape(FloorPlan& plan, const NewShapes& shapes, const PlanStock& stock);
/// That of the space with the wall, then those of its neighbours. None if no space has that wall.
NewShapes shapesAfterMoving(const FloorPlan& plan, int floor, WallPlace wall, int outward);

} // namespace heldenhaus
