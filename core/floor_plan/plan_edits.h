#pragma once

#include "core/floor_plan/plan_parts.h"

#include <expected>
#include <variant>

namespace heldenhaus {

/// Draws a space, sets an opening, stairs or furniture, or pastes a copy. An opening replaces one that is there.
struct AddToPlan {
    FloorPlan part;
};

struct PaintSquares {
    SpaceId space;
    Footprint squares;
    bool erases = false;
};

/// Moves the whole straight side that has `wall`, which is seen from inside its space. The neighbour behind it follows.
struct MoveWall {
    int floor = 0;
    WallPlace wall;
    int outward = 0;
};

/// What is left out stays. Hiding a space makes its doors secret, and the other way round.
struct DescribeSpace {
    SpaceId space;
    std::optional<SpaceTypeId> type;
    std::optional<std::string> label;
    std::optional<std::optional<std::string>> readAloud;
    std::optional<std::string> note;
    std::optional<Enclosure> enclosure;
    std::optional<Ground> ground;
    std::optional<bool> isHidden;
    std::optional<bool> isPinned;
    std::optional<bool> isRound;
};

struct MoveThings {
    Selection things;
    Shift shift;
    bool copies = false;
    /// Quarters, before it is moved.
    int turns = 0;
};

struct TurnThings {
    Selection things;
};

/// A space takes along all its doors, also those that belong to a neighbour.
struct RemoveThings {
    Selection things;
};

/// Replaces their furniture by what is usual for their types.
struct FurnishSpaces {
    std::vector<SpaceId> spaces;
};

using PlanEdit =
    std::variant<AddToPlan, PaintSquares, MoveWall, DescribeSpace, MoveThings, TurnThings, RemoveThings, FurnishSpaces>;

/// A space becomes hidden when only secret doors lead to it.
std::expected<FloorPlan, PlanFault> edited(FloorPlan plan, const PlanEdit& edit, const PlanStock& stock);
/// Replaces the doors that belong to a space by one in the middle of each of those sides.
void setDoors(FloorPlan& plan, const Space& space, const std::vector<Direction>& sides);
/// The sides on which it has doors of its own.
std::vector<Direction> doorsOf(const FloorPlan& plan, const Space& space);

} // namespace heldenhaus
