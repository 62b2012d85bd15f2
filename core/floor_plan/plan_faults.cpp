#include "core/floor_plan/plan_faults.h"

#include <set>

namespace heldenhaus {

bool isOnTheGrid(int floor, const Frame& frame) {
    constexpr Frame grid = FloorPlan::grid;
    // In this order, so that no sum overflows.
    return floor >= FloorPlan::lowestFloor && floor <= FloorPlan::highestFloor && grid.holds(frame.corner()) &&
           frame.width <= grid.width && frame.height <= grid.height && grid.holds(frame);
}

PlanVerdict faultInSpaces(const FloorPlan& plan) {
    if (plan.spaces.size() > FloorPlan::mostSpaces ||
        std::max({plan.openings.size(), plan.stairs.size(), plan.furniture.size()}) > FloorPlan::mostThings) {
        return PlanFault{PlanReason::PlanFull};
    }
    int squares = 0;
    for (const Space& space : plan.spaces) {
        if (space.shape.empty() || !isOnTheGrid(space.floor, space.shape.bounds())) {
            return PlanFault{space.shape.empty() ? PlanReason::NothingLeft : PlanReason::OffTheGrid, space.id};
        }
        squares += space.shape.area();
        if (squares > FloorPlan::mostSquares) {
            return PlanFault{PlanReason::PlanFull};
        }
    }
    Storeys storeys(plan);
    for (const Space& space : plan.spaces) {
        const Storey& storey = storeys[space.floor];
        if (std::ranges::any_of(space.shape.squares(), [&](Square each) { return storey.spaceAt(each) != &space; })) {
            return PlanFault{PlanReason::RoomsOverlap, space.id};
        }
        if (space.shape.parts().size() > 1) {
            return PlanFault{PlanReason::InTwoParts, space.id};
        }
    }
    return std::nullopt;
}

PlanVerdict faultIn(const Opening& opening, const Storey& storey) {
    const WallKind wall = storey.wallAt(opening.place);
    if (wall == WallKind::None) {
        return PlanFault{PlanReason::NoWall};
    }
    return wall == WallKind::Inner && !opening.isWay() ? PlanVerdict(PlanFault{PlanReason::WindowInside})
                                                       : std::nullopt;
}

PlanVerdict faultIn(const FloorPlan& plan) {
    if (auto fault = faultInSpaces(plan)) {
        return fault;
    }
    Storeys storeys(plan);
    std::set<std::pair<int, WallPlace>> taken;
    for (const Opening& each : plan.openings) {
        if (faultIn(each, storeys[each.floor]) ||
            !taken.emplace(each.floor, std::min(each.place, each.place.flipped())).second) {
            return PlanFault{.reason = PlanReason::NoWall, .opening = each};
        }
    }
    return std::nullopt;
}

void dropWhatIsLoose(FloorPlan& plan, const PlanStock& stock) {
    Storeys storeys(plan);
    std::erase_if(plan.openings, [&](const Opening& each) { return faultIn(each, storeys[each.floor]).has_value(); });
    std::erase_if(plan.furniture,
                  [&](const Piece& each) { return !storeys[each.floor].hasRoomFor(stock.frameOf(each)); });
}

void clearGround(FloorPlan& plan, int floor, const Footprint& shape, const PlanStock& stock) {
    std::erase_if(plan.furniture, [&](const Piece& each) {
        return each.floor == floor && shape.overlaps(stock.frameOf(each).inSquares()) &&
               stock.symbolOf(each).group == SymbolGroup::Outdoors &&
               plan.spaceAt(floor, squareOfMetre(each.at)) == nullptr;
    });
}

} // namespace heldenhaus
