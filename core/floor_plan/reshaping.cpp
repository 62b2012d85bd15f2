#include "core/floor_plan/reshaping.h"

namespace heldenhaus {
namespace {

void slideOpenings(FloorPlan& plan, const Space& before, const Footprint& shape) {
    const Frame reach = before.shape.bounds().united(shape.bounds());
    const auto isOnRim = [](const Footprint& of, WallPlace place) {
        return of.holds(place.at) && !of.holds(place.beyond());
    };
    for (Opening& opening : plan.openings) {
        const bool isOwn = isOnRim(before.shape, opening.place);
        const WallPlace inner = isOwn ? opening.place : opening.place.flipped();
        if (opening.floor != before.floor || !isOnRim(before.shape, inner) || isOnRim(shape, inner)) {
            continue;
        }
        const Direction way = shape.holds(inner.at) ? inner.side : opposite(inner.side);
        for (WallPlace place = inner; reach.holds(place.at); place.at = place.at.next(way)) {
            if (isOnRim(shape, place) && plan.openingAt(before.floor, place) == nullptr) {
                opening.place = isOwn ? place : place.flipped();
                break;
            }
        }
    }
}

/// The shortest way in a straight line.
std::optional<Square> pushInto(const Footprint& shape, const Frame& metres) {
    const Frame bounds = shape.bounds().inMetres().united(metres);
    for (int distance = 0; distance < std::max(bounds.width, bounds.height); ++distance) {
        for (const Direction way : allOf<Direction>()) {
            if (const Square by = Square().next(way, distance); shape.holds(metres.moved(by).inSquares())) {
                return by;
            }
        }
    }
    return std::nullopt;
}

/// What would land on other furniture, or has no place left, goes.
void pushFurniture(FloorPlan& plan, const Space& before, const Footprint& shape, const PlanStock& stock) {
    std::vector<Piece> pushed;
    std::erase_if(plan.furniture, [&](const Piece& piece) {
        const Frame squares = stock.frameOf(piece).inSquares();
        const bool isCut = piece.floor == before.floor && before.shape.holds(squares) && !shape.holds(squares);
        if (isCut) {
            pushed.push_back(piece);
        }
        return isCut;
    });
    for (Piece& piece : pushed) {
        const std::optional<Square> by = pushInto(shape, stock.frameOf(piece));
        piece.at = piece.at + by.value_or(Square());
        if (by && std::ranges::none_of(plan.furniture, [&](const Piece& other) {
                return other.floor == piece.floor && stock.frameOf(other).overlaps(stock.frameOf(piece)) &&
                       stock.symbolOf(other).isFlat == stock.symbolOf(piece).isFlat;
            })) {
            plan.furniture.push_back(piece);
        }
    }
}

} // namespace

PlanVerdict reshape(FloorPlan& plan, const NewShapes& shapes, const PlanStock& stock) {
    std::vector<Space> before;
    for (const auto& [id, shape] : shapes) {
        Space& space = *plan.find(id);
        clearGround(plan, space.floor, shape, stock);
        before.push_back(space);
        space.shape = shape;
    }
    for (const Space& old : before) {
        const Footprint& shape = plan.find(old.id)->shape;
        if (const Space* other = findIf(plan.spaces, [&](const Space& each) {
                return each.floor == old.floor && each.id != old.id && each.shape.overlaps(shape);
            })) {
            return PlanFault{PlanReason::RoomsOverlap, other->id};
        }
    }
    if (auto fault = faultInSpaces(plan)) {
        return fault;
    }
    for (const Space& old : before) {
        slideOpenings(plan, old, plan.find(old.id)->shape);
        pushFurniture(plan, old, plan.find(old.id)->shape, stock);
    }
    return std::nullopt;
}

NewShapes shapesAfterMoving(const FloorPlan& plan, int floor, WallPlace wall, int outward) {
    const Storey storey(plan, floor);
    const Space* space = storey.spaceAt(wall.at);
    if (space == nullptr || space->shape.holds(wall.beyond())) {
        return {};
    }
    const auto sides = space->shape.sides();
    const int steps = std::min(std::abs(outward), FloorPlan::grid.width);
    std::vector<Square> swept;
    std::map<SpaceId, std::vector<Square>> behind;
    for (const WallPlace& place : *findIf(sides, [&](const auto& side) { return contains(side, wall); })) {
        const Space* neighbour = storey.spaceAt(place.beyond());
        for (int step = 0; step < steps; ++step) {
            const Square square = place.at.next(place.side, outward > 0 ? step + 1 : -step);
            if (outward < 0 && !space->shape.holds(square)) {
                break;
            }
            swept.push_back(square);
            // Open land gives way to a house, but does not follow it.
            if (neighbour != nullptr && (outward > 0 || neighbour->enclosure != Enclosure::Open)) {
                behind[neighbour->id].push_back(square);
            }
        }
    }
    NewShapes shapes{{space->id, outward > 0 ? space->shape + Footprint(swept) : space->shape - Footprint(swept)}};
    for (const auto& [id, squares] : behind) {
        const Footprint& old = plan.find(id)->shape;
        shapes.emplace_back(id, outward > 0 ? old - Footprint(squares) : old + Footprint(squares));
    }
    return shapes;
}

} // namespace heldenhaus
