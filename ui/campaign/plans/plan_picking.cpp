#include "ui/campaign/plans/plan_picking.h"

#include "core/bundled/bundled.h"
#include "ui/output/maps/map_ink.h"

#include <QtMath>

namespace heldenhaus {
namespace {

template <class T> void toggleAll(std::vector<T>& list, const std::vector<T>& things) {
    for (const T& each : things) {
        if (std::erase(list, each) == 0) {
            list.push_back(each);
        }
    }
}

} // namespace

Square squareAt(QPointF point) { return {qFloor(point.x()), qFloor(point.y())}; }

std::vector<std::pair<qreal, WallPlace>> sidesNear(QPointF point) {
    const Square at = squareAt(point);
    const QPointF within = point - QPointF(at.x, at.y);
    std::vector<std::pair<qreal, WallPlace>> sides{{within.y(), {at, Direction::North}},
                                                   {1 - within.x(), {at, Direction::East}},
                                                   {1 - within.y(), {at, Direction::South}},
                                                   {within.x(), {at, Direction::West}}};
    std::ranges::sort(sides);
    return sides;
}

std::optional<WallPlace> wallAt(const PlanSheet& sheet, QPointF point) {
    for (const auto& [distance, place] : sidesNear(point)) {
        const Space* here = sheet.plan->spaceAt(sheet.floor(), place.at);
        const Space* there = sheet.plan->spaceAt(sheet.floor(), place.beyond());
        if (distance <= sheet.reach && here != there) {
            const bool isFromBeyond =
                here == nullptr ||
                (there != nullptr &&
                 (contains(sheet.selection.spaces, there->id) ||
                  (here->enclosure == Enclosure::Open && !contains(sheet.selection.spaces, here->id))));
            return isFromBeyond ? place.flipped() : place;
        }
    }
    return std::nullopt;
}

Selection thingAt(const PlanSheet& sheet, QPointF point) {
    const FloorPlan& plan = *sheet.plan;
    Selection thing{.floor = sheet.floor()};
    for (const Opening& each : plan.openings) {
        if (each.floor == sheet.floor() && QLineF(point, toPoint(pointOn(each.place, 0.5))).length() < 0.3) {
            thing.openings = {each.place};
            return thing;
        }
    }
    if (plan.stairsAt(sheet.floor(), squareAt(point)) != nullptr) {
        thing.stairs = {squareAt(point)};
        return thing;
    }
    const PlanStock& stock = builtInPlanStock();
    for (const bool isFlat : {true, false}) {
        for (const Piece& each : plan.furniture) {
            if (each.floor == sheet.floor() && stock.symbolOf(each).isFlat == isFlat &&
                metresToRect(stock.frameOf(each)).contains(point)) {
                thing.furniture = {each};
            }
        }
    }
    if (const Space* space = plan.spaceAt(sheet.floor(), squareAt(point)); space != nullptr && thing.empty()) {
        thing.spaces = {space->id};
    }
    return thing;
}

Selection thingsWithin(const PlanSheet& sheet, const QRectF& band) {
    const FloorPlan& plan = *sheet.plan;
    const int floor = sheet.floor();
    Selection things{.floor = floor};
    for (const Space& each : plan.spaces) {
        if (each.floor == floor && band.contains(toRect(each.shape.bounds()).adjusted(0.5, 0.5, -0.49, -0.49))) {
            things.spaces.push_back(each.id);
        }
    }
    const auto isLoose = [&](Square square) {
        const Space* space = plan.spaceAt(floor, square);
        return space == nullptr || !contains(things.spaces, space->id);
    };
    for (const Opening& each : plan.openings) {
        if (each.floor == floor && things.spaces.empty() && band.contains(toPoint(pointOn(each.place, 0.5)))) {
            things.openings.push_back(each.place);
        }
    }
    for (const Stairs& each : plan.stairs) {
        if (each.touches(floor) && isLoose(each.at) && !contains(things.stairs, each.at) &&
            band.contains(toRect(frameAt(each.at)).center())) {
            things.stairs.push_back(each.at);
        }
    }
    for (const Piece& each : plan.furniture) {
        const bool isOutdoors = plan.spaceAt(floor, squareOfMetre(each.at)) == nullptr;
        if (each.floor == floor && (things.spaces.empty() || isOutdoors) &&
            band.contains(metresToRect(builtInPlanStock().frameOf(each)).center())) {
            things.furniture.push_back(each);
        }
    }
    return things;
}

Selection toggled(Selection selection, const Selection& things) {
    toggleAll(selection.spaces, things.spaces);
    toggleAll(selection.openings, things.openings);
    toggleAll(selection.stairs, things.stairs);
    toggleAll(selection.furniture, things.furniture);
    return selection;
}

bool isHeld(const PlanSheet& sheet, const Selection& thing) {
    const Space* around = thing.furniture.empty()
                              ? nullptr
                              : sheet.plan->spaceAt(sheet.floor(), squareOfMetre(thing.furniture.front().at));
    return !thing.empty() && (toggled(sheet.selection, thing).size() < sheet.selection.size() ||
                              (around != nullptr && contains(sheet.selection.spaces, around->id)));
}

} // namespace heldenhaus
