#pragma once

#include "core/floor_plan/storey.h"

namespace heldenhaus {

KEYED_ENUM(PlanReason, (RoomsOverlap, "rooms_overlap"), (NoSpace, "no_space"), (InTwoParts, "in_two_parts"),
           (NothingLeft, "nothing_left"), (NoWall, "no_wall"), (WindowInside, "window_inside"),
           (NoFloorThere, "no_floor_there"), (ThroughWall, "through_wall"), (StairsThere, "stairs_there"),
           (BetweenSquares, "between_squares"), (NothingThere, "nothing_there"), (OffTheGrid, "off_the_grid"),
           (PlanFull, "plan_full"), (RoomKeepsType, "room_keeps_type"));

/// Why a plan cannot be so.
struct PlanFault {
    PlanReason reason = PlanReason::NoSpace;
    /// The one that is in the way, or that would break. May be empty.
    SpaceId space;
    std::optional<Opening> opening;
};
using PlanVerdict = std::optional<PlanFault>;

bool isOnTheGrid(int floor, const Frame& frame);
/// Of the limits and the spaces. Where two overlap, it names the earlier.
PlanVerdict faultInSpaces(const FloorPlan& plan);
PlanVerdict faultIn(const Opening& opening, const Storey& storey);
/// What no file may hold.
PlanVerdict faultIn(const FloorPlan& plan);

/// Drops the openings that have lost their wall, and the furniture that has lost its floor or is cut by a wall.
void dropWhatIsLoose(FloorPlan& plan, const PlanStock& stock);
/// Fells the trees and the like where a space is about to be.
void clearGround(FloorPlan& plan, int floor, const Footprint& shape, const PlanStock& stock);

} // namespace heldenhaus
