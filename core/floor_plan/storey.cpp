#include "core/floor_plan/storey.h"

#include <set>

namespace heldenhaus {

Storey::Storey(const FloorPlan& plan, int floor) : m_floor(floor), m_spaces(boundsOf(plan, floor)) {
    for (const Space& space : plan.spaces) {
        if (space.floor == floor) {
            m_spaces.fill(space.shape, &space);
        }
    }
}

const Space* Storey::enclosedAt(Square square) const {
    const Space* space = spaceAt(square);
    return space != nullptr && space->enclosure != Enclosure::Open ? space : nullptr;
}

bool Storey::isRoofed(Square square) const {
    const Space* space = enclosedAt(square);
    return space != nullptr && space->enclosure != Enclosure::Yard;
}

WallKind Storey::wallAt(WallPlace place) const {
    const Space* here = enclosedAt(place.at);
    const Space* there = enclosedAt(place.beyond());
    if (here == there) {
        return WallKind::None;
    }
    if (isRoofed(place.at) != isRoofed(place.beyond())) {
        return WallKind::Outer;
    }
    return here != nullptr && there != nullptr ? WallKind::Inner : WallKind::Rampart;
}

bool Storey::hasRoomFor(const Frame& metres) const {
    const Frame squares = metres.inSquares();
    const Space* first = enclosedAt(squares.corner());
    return FloorPlan::grid.holds(squares) && (first == nullptr || first->enclosure != Enclosure::Solid) &&
           std::ranges::all_of(squares.squares(), [&](Square each) {
               return enclosedAt(each) == first && (m_floor == 0 || spaceAt(each) != nullptr);
           });
}

std::vector<int> floorsOf(const FloorPlan& plan) {
    std::set<int> floors;
    const auto add = [&](const auto& things) {
        for (const auto& each : things) {
            floors.insert(each.floor);
        }
    };
    add(plan.spaces);
    add(plan.furniture);
    return {floors.begin(), floors.end()};
}

Frame boundsOf(const FloorPlan& plan, int floor) {
    Frame bounds;
    for (const Space& space : plan.spaces) {
        bounds = space.floor == floor ? bounds.united(space.shape.bounds()) : bounds;
    }
    return bounds;
}

bool isInTheWay(const Piece& piece, const Opening& door, const PlanStock& stock) {
    return piece.floor == door.floor && door.isWay() &&
           stock.frameOf(piece).inSquares().overlaps(Frame::between(door.place.at, door.place.beyond()));
}

} // namespace heldenhaus
