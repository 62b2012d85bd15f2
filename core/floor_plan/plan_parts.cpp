#include "core/floor_plan/plan_parts.h"

namespace heldenhaus {
namespace {

template <class T, class Predicate> std::vector<T> takenFrom(std::vector<T>& things, const Predicate& goes) {
    const auto [first, last] = std::ranges::stable_partition(things, std::not_fn(goes));
    std::vector<T> taken(std::make_move_iterator(first), std::make_move_iterator(last));
    things.erase(first, last);
    return taken;
}

PlanVerdict putStairsIn(FloorPlan& plan, const Stairs& stairs, Storeys& storeys) {
    if (!isOnTheGrid(stairs.floor, frameAt(stairs.at)) || stairs.floor == FloorPlan::highestFloor) {
        return PlanFault{PlanReason::OffTheGrid};
    }
    if (storeys[stairs.floor].spaceAt(stairs.at) == nullptr &&
        storeys[stairs.floor + 1].spaceAt(stairs.at) == nullptr) {
        return PlanFault{PlanReason::NoFloorThere};
    }
    if (findIf(plan.stairs, [&](const Stairs& each) { return each.floor == stairs.floor && each.at == stairs.at; }) !=
        nullptr) {
        return PlanFault{PlanReason::StairsThere};
    }
    plan.stairs.push_back(stairs);
    return std::nullopt;
}

PlanVerdict putPieceIn(FloorPlan& plan, const Piece& piece, Storeys& storeys, const PlanStock& stock) {
    const Frame metres = stock.frameOf(piece);
    if (!isOnTheGrid(piece.floor, metres.inSquares())) {
        return PlanFault{PlanReason::OffTheGrid};
    }
    if (const Storey& storey = storeys[piece.floor]; !storey.hasRoomFor(metres)) {
        const bool hasFloor = piece.floor == 0 || storey.spaceAt(metres.inSquares().middle()) != nullptr;
        return PlanFault{hasFloor ? PlanReason::ThroughWall : PlanReason::NoFloorThere};
    }
    // Two that are the same could not be told apart.
    if (!contains(plan.furniture, piece)) {
        plan.furniture.push_back(piece);
    }
    return std::nullopt;
}

} // namespace

Selection presentIn(const FloorPlan& plan, Selection selection) {
    const int floor = selection.floor;
    std::erase_if(selection.spaces, [&](const SpaceId& id) {
        const Space* space = plan.find(id);
        return space == nullptr || space->floor != floor;
    });
    std::erase_if(selection.openings, [&](WallPlace place) { return plan.openingAt(floor, place) == nullptr; });
    std::erase_if(selection.stairs, [&](Square at) { return plan.stairsAt(floor, at) == nullptr; });
    std::erase_if(selection.furniture, [&](const Piece& piece) { return !contains(plan.furniture, piece); });
    return selection;
}

FloorPlan takeOut(FloorPlan& plan, const Selection& selection) {
    const int floor = selection.floor;
    FloorPlan part{.spaces =
                       takenFrom(plan.spaces, [&](const Space& each) { return contains(selection.spaces, each.id); })};
    const Storey storey(part, floor);
    const Storey rest(plan, floor);
    const auto isInside = [&](int on, Square at) { return on == floor && storey.spaceAt(at) != nullptr; };
    part.openings = takenFrom(plan.openings, [&](const Opening& each) {
        const bool swingsOut = rest.enclosedAt(each.place.at) == nullptr;
        return each.floor == floor &&
               (storey.enclosedAt(each.place.at) != nullptr ||
                (swingsOut && storey.enclosedAt(each.place.beyond()) != nullptr) ||
                contains(selection.openings, each.place) || contains(selection.openings, each.place.flipped()));
    });
    part.stairs = takenFrom(plan.stairs, [&](const Stairs& each) {
        return isInside(each.floor, each.at) || (each.floor == floor && contains(selection.stairs, each.at));
    });
    const std::vector<Stairs> arriving = takenFrom(plan.stairs, [&](const Stairs& each) {
        return each.floor + 1 == floor && contains(selection.stairs, each.at) &&
               part.stairsAt(floor, each.at) == nullptr;
    });
    part.stairs.insert(part.stairs.end(), arriving.begin(), arriving.end());
    part.furniture = takenFrom(plan.furniture, [&](const Piece& each) {
        return isInside(each.floor, squareOfMetre(each.at)) || contains(selection.furniture, each);
    });
    return part;
}

Selection selectionOf(const FloorPlan& part, int floor) {
    Selection selection{.floor = floor};
    const Storey storey(part, floor);
    std::ranges::transform(part.spaces, std::back_inserter(selection.spaces), &Space::id);
    for (const Opening& each : part.openings) {
        if (storey.spaceAt(each.place.at) == nullptr && storey.spaceAt(each.place.beyond()) == nullptr) {
            selection.openings.push_back(each.place);
        }
    }
    for (const Stairs& each : part.stairs) {
        if (each.floor != floor || storey.spaceAt(each.at) == nullptr) {
            selection.stairs.push_back(each.at);
        }
    }
    std::ranges::copy_if(part.furniture, std::back_inserter(selection.furniture),
                         [&](const Piece& each) { return storey.spaceAt(squareOfMetre(each.at)) == nullptr; });
    return selection;
}

Frame metresOf(const FloorPlan& part, const PlanStock& stock) {
    Frame metres;
    for (const Space& each : part.spaces) {
        metres = metres.united(each.shape.bounds().inMetres());
    }
    for (const Opening& each : part.spaces.empty() ? part.openings : std::vector<Opening>()) {
        metres = metres.united(frameAt(each.place.at).inMetres());
    }
    for (const Stairs& each : part.stairs) {
        metres = metres.united(frameAt(each.at).inMetres());
    }
    for (const Piece& each : part.furniture) {
        metres = metres.united(stock.frameOf(each));
    }
    return metres;
}

FloorPlan shifted(FloorPlan part, Shift shift) {
    const Square squares = squareOfMetre(shift.by);
    for (Space& each : part.spaces) {
        each.shape = each.shape.moved(squares);
        each.floor += shift.floors;
    }
    for (Opening& each : part.openings) {
        each.place.at = each.place.at + squares;
        each.floor += shift.floors;
    }
    for (Stairs& each : part.stairs) {
        each.at = each.at + squares;
        each.floor += shift.floors;
    }
    for (Piece& each : part.furniture) {
        each.at = each.at + shift.by;
        each.floor += shift.floors;
    }
    return part;
}

FloorPlan turned(FloorPlan part, const PlanStock& stock) {
    if (part.spaces.empty() && part.stairs.empty() && part.furniture.empty()) {
        for (Opening& each : part.openings) {
            each.place = each.place.flipped();
        }
        return part;
    }
    const int unit = isOnlyFurniture(part) ? 1 : metresPerSquare;
    const Frame all = unit == 1 ? metresOf(part, stock) : metresOf(part, stock).inSquares().inMetres();
    // Cut off toward zero, so that two turns bring it back to its place.
    const int lead = (all.width - all.height) / (2 * unit) * unit;
    const auto cornerOf = [&](const Frame& metres) {
        return Square{all.x + lead + all.bottom() - metres.bottom(), all.y - lead + metres.x - all.x};
    };
    const auto turn = [&](Square square) { return squareOfMetre(cornerOf(frameAt(square).inMetres())); };
    for (Space& each : part.spaces) {
        std::vector<Square> squares = each.shape.squares();
        std::ranges::transform(squares, squares.begin(), turn);
        each.shape = Footprint(std::move(squares));
    }
    for (Opening& each : part.openings) {
        each.place = {turn(each.place.at), turned(each.place.side)};
    }
    for (Stairs& each : part.stairs) {
        each = {each.floor, turn(each.at), turned(each.rises)};
    }
    for (Piece& each : part.furniture) {
        each.at = cornerOf(stock.frameOf(each));
        each.back = turned(each.back);
    }
    return part;
}

FloorPlan turned(FloorPlan part, int quarters, const PlanStock& stock) {
    for (int turn = 0; turn < quarters % 4; ++turn) {
        part = turned(std::move(part), stock);
    }
    return part;
}

PlanVerdict putIn(FloorPlan& plan, FloorPlan part, const PlanStock& stock) {
    // What a space brings along gives way. What is put in by itself must fit.
    const bool mayGiveWay = !part.spaces.empty();
    for (Space& each : part.spaces) {
        each.id = each.id.empty() || plan.find(each.id) != nullptr ? plan.freshSpaceId(each.type) : each.id;
        clearGround(plan, each.floor, each.shape, stock);
        plan.spaces.push_back(std::move(each));
    }
    PlanVerdict fault = faultInSpaces(plan);
    Storeys storeys(plan);
    for (auto each = part.openings.begin(); !fault && each != part.openings.end(); ++each) {
        if (const PlanVerdict own = faultIn(*each, storeys[each->floor])) {
            fault = mayGiveWay ? std::nullopt : own;
            continue;
        }
        std::erase_if(plan.openings,
                      [&](const Opening& old) { return old.floor == each->floor && old.place.isSameAs(each->place); });
        plan.openings.push_back(*each);
    }
    for (auto each = part.stairs.begin(); !fault && each != part.stairs.end(); ++each) {
        fault = putStairsIn(plan, *each, storeys);
    }
    for (auto each = part.furniture.begin(); !fault && each != part.furniture.end(); ++each) {
        fault = putPieceIn(plan, *each, storeys, stock);
    }
    return fault;
}

PlanVerdict replace(FloorPlan& plan, const Selection& selection, const std::function<FloorPlan(FloorPlan)>& changed,
                    const PlanStock& stock) {
    std::map<SpaceId, std::size_t> order;
    for (const Space& each : plan.spaces) {
        order.emplace(each.id, order.size());
    }
    const PlanVerdict fault = putIn(plan, changed(takeOut(plan, selection)), stock);
    std::ranges::stable_sort(plan.spaces, {}, [&](const Space& each) { return order[each.id]; });
    return fault;
}

} // namespace heldenhaus
