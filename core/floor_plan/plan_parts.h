#pragma once

#include "core/floor_plan/plan_faults.h"

#include <functional>

namespace heldenhaus {

// Moving, turning, copying and deleting all take a part out of a plan, or put one in.

/// Things on one floor. A space brings along its furniture, the stairs up from it and the openings that belong to it.
struct Selection {
    int floor = 0;
    std::vector<SpaceId> spaces;
    std::vector<WallPlace> openings;
    /// Those that lead up from this floor, or else arrive on it.
    std::vector<Square> stairs;
    std::vector<Piece> furniture;

    [[nodiscard]] std::size_t size() const {
        return spaces.size() + openings.size() + stairs.size() + furniture.size();
    }
    [[nodiscard]] bool empty() const { return size() == 0; }
    bool operator==(const Selection&) const = default;
};

struct Shift {
    /// In metres. Only furniture can move by half a square.
    Square by;
    int floors = 0;
};

/// Without what the plan does not have.
Selection presentIn(const FloorPlan& plan, Selection selection);
/// Removes it from the plan.
FloorPlan takeOut(FloorPlan& plan, const Selection& selection);
inline FloorPlan partOf(FloorPlan plan, const Selection& selection) { return takeOut(plan, selection); }
/// All of a part, with no more than its spaces do not bring along.
Selection selectionOf(const FloorPlan& part, int floor);
/// In metres.
Frame metresOf(const FloorPlan& part, const PlanStock& stock);
inline bool isOnlyFurniture(const FloorPlan& part) {
    return part.spaces.empty() && part.openings.empty() && part.stairs.empty();
}

FloorPlan shifted(FloorPlan part, Shift shift);
/// A quarter clockwise about its middle. An opening alone swings the other way.
FloorPlan turned(FloorPlan part, const PlanStock& stock);
FloorPlan turned(FloorPlan part, int quarters, const PlanStock& stock);
/// A space whose id is taken gets another. New spaces come last in the plan.
PlanVerdict putIn(FloorPlan& plan, FloorPlan part, const PlanStock& stock);
/// Takes the selection out, and puts `changed` of it in. The spaces keep their numbers.
PlanVerdict replace(FloorPlan& plan, const Selection& selection, const std::function<FloorPlan(FloorPlan)>& changed,
                    const PlanStock& stock);

} // namespace heldenhaus
