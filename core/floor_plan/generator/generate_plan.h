#pragma once

#include "core/floor_plan/generator/draft.h"

#include <functional>

namespace heldenhaus {

struct PlanOrder {
    Blueprint blueprint;
    /// Each has an id of its own. A pinned one has its place too.
    std::vector<WantedSpace> rooms;
    /// The openings, stairs and furniture of the pinned ones.
    FloorPlan fittings;
    std::uint64_t seed = 0;
};

/// Nothing if so many rooms do not fit on the grid.
std::optional<FloorPlan> generatePlan(const PlanOrder& order, const PlanStock& stock);

/// What another plan must have of this one: all but the generator's own spaces, and corridors that nobody has described
/// or `named`.
/// `sizeOf` tells how large a space of that type is.
void carryOver(PlanOrder& order, const FloorPlan& old, const std::vector<SpaceId>& named,
               const std::function<GridSize(const SpaceTypeId&)>& sizeOf);

} // namespace heldenhaus
