#pragma once

#include "core/floor_plan/storey.h"

#include <functional>

namespace heldenhaus {

/// For each space, whether one can walk there from outside. The way leads on only through the spaces that `passes`.
std::vector<bool> reachedSpaces(const FloorPlan& plan, const std::function<bool(const Space&)>& passes);

/// Those that only secret doors lead to, unless they are most of the plan.
std::vector<SpaceId> spacesBehindSecretDoors(const FloorPlan& plan);

KEYED_ENUM(PlanFlaw, (NoEntrance, "no_entrance"), (Unreachable, "unreachable"), (StairsToNowhere, "stairs_to_nowhere"),
           (DoorToNowhere, "door_to_nowhere"));

/// What a plan may have, but its maker would want to know.
struct PlanFinding {
    PlanFlaw flaw = PlanFlaw::Unreachable;
    int floor = 0;
    Square at;
    /// The one that it is about, or in which it is. May be empty.
    SpaceId space;

    bool operator==(const PlanFinding&) const = default;
};

std::vector<PlanFinding> findingsOf(const FloorPlan& plan);

} // namespace heldenhaus
