#include "ui/campaign/plans/plan_tools.h"

#include "core/bundled/bundled.h"
#include "core/floor_plan/reshaping.h"
#include "ui/output/maps/map_ink.h"

namespace heldenhaus {
namespace {

/// In metres, to the nearest step of so many.
Square snapped(QPointF squares, int step) {
    return {qRound(squares.x() * metresPerSquare / step) * step, qRound(squares.y() * metresPerSquare / step) * step};
}

std::optional<PlanEdit> dragging(const PlanSheet& sheet, const Gesture& gesture) {
    const QPointF from = gesture.trail.front();
    const QPointF by = gesture.trail.back() - from;
    const Selection thing = thingAt(sheet, from);
    if (gesture.keys.testFlag(Qt::ShiftModifier)) {
        return std::nullopt;
    }
    if (const auto wall = thing.openings.empty() ? wallAt(sheet, from) : std::nullopt) {
        const Square way = Square().next(wall->side);
        const int outward = qRound((by.x() * way.x) + (by.y() * way.y));
        return outward != 0 ? std::optional(MoveWall{sheet.floor(), *wall, outward}) : std::nullopt;
    }
    // One selected space is dragged by its floor, so that its furniture can still be moved.
    const bool takesAll = isHeld(sheet, thing) && sheet.selection.size() > 1;
    const Selection& things = takesAll ? sheet.selection : thing;
    const Square shift = snapped(by, things.size() == things.furniture.size() ? 1 : metresPerSquare);
    if (things.empty() || shift == Square()) {
        return std::nullopt;
    }
    return MoveThings{things, {shift}, gesture.keys.testFlag(Qt::ControlModifier)};
}

PlanEdit newSpace(const Toolbox& box, int floor, Footprint shape) {
    Space space = spaceOf(builtInPlanStock().typeOf(box.type), floor, std::move(shape));
    space.type = box.type;
    return AddToPlan{{.spaces = {std::move(space)}}};
}

/// Without gaps, however fast the pointer was.
Footprint strokeAlong(const QList<QPointF>& trail) {
    std::vector<Square> squares{squareAt(trail.front())};
    for (const QPointF point : trail) {
        for (const Square goal = squareAt(point); squares.back() != goal;) {
            const Square off = goal - squares.back();
            squares.push_back(squares.back() + (std::abs(off.x) > std::abs(off.y) ? Square{off.x > 0 ? 1 : -1, 0}
                                                                                  : Square{0, off.y > 0 ? 1 : -1}));
        }
    }
    return Footprint(std::move(squares));
}

std::optional<PlanEdit> painting(const Toolbox& box, const PlanSheet& sheet, const Gesture& gesture) {
    const Footprint stroke = strokeAlong(gesture.trail);
    const Space* space = sheet.plan->spaceAt(sheet.floor(), squareAt(gesture.trail.front()));
    if (box.erases != gesture.keys.testFlag(Qt::ShiftModifier)) {
        space = space != nullptr ? space : findIf(sheet.plan->spaces, [&](const Space& each) {
            return each.floor == sheet.floor() && each.shape.overlaps(stroke);
        });
        return space != nullptr ? std::optional(PaintSquares{space->id, stroke, true}) : std::nullopt;
    }
    // From outside, it adds to a space that it touches: best one that it runs into, or the selected one.
    int best = 0;
    for (const Space& each : space == nullptr ? std::span(sheet.plan->spaces) : std::span<const Space>()) {
        const bool touches = each.floor == sheet.floor() && each.enclosure != Enclosure::Open &&
                             each.shape.bounds().grown(1).overlaps(stroke.bounds()) &&
                             (each.shape + stroke).parts().size() == 1;
        const int claim =
            1 + (each.shape.overlaps(stroke) ? 2 : 0) + (contains(sheet.selection.spaces, each.id) ? 1 : 0);
        if (touches && claim > best) {
            best = claim;
            space = &each;
        }
    }
    if (space == nullptr) {
        return newSpace(box, sheet.floor(), stroke);
    }
    return (stroke - space->shape).empty() ? std::nullopt : std::optional(PaintSquares{space->id, stroke});
}

PlanEdit opening(Opening wanted, const PlanSheet& sheet, QPointF point) {
    const Storey storey(*sheet.plan, sheet.floor());
    const auto sides = sidesNear(point);
    const auto* wall = findIf(
        sides, [&](const auto& side) { return side.first <= 0.5 && storey.wallAt(side.second) != WallKind::None; });
    const WallPlace place = (wall != nullptr ? *wall : sides.front()).second;
    wanted.floor = sheet.floor();
    wanted.place = storey.enclosedAt(place.at) == nullptr ? place.flipped() : place;
    return AddToPlan{{.openings = {wanted}}};
}

/// Toward the nearest wall of the point's square, or else north.
std::optional<WallPlace> nearestWall(const PlanSheet& sheet, QPointF point) {
    const Storey storey(*sheet.plan, sheet.floor());
    const auto sides = sidesNear(point);
    const auto* wall = findIf(
        sides, [&](const auto& side) { return side.first < 0.7 && storey.wallAt(side.second) != WallKind::None; });
    return wall != nullptr ? std::optional(wall->second) : std::nullopt;
}

PlanEdit stairs(const Toolbox& box, const PlanSheet& sheet, QPointF point) {
    const std::optional<WallPlace> wall = nearestWall(sheet, point);
    const Direction ahead = turned(wall ? wall->side : Direction::North, box.turns);
    return AddToPlan{{.stairs = {{sheet.floor() - (box.goesDown ? 1 : 0), squareAt(point),
                                  box.goesDown ? opposite(ahead) : ahead}}}};
}

PlanEdit furniture(const Toolbox& box, const PlanSheet& sheet, QPointF point) {
    const PlanStock& stock = builtInPlanStock();
    const std::optional<WallPlace> wall = box.turns == 0 ? nearestWall(sheet, point) : std::nullopt;
    Piece piece{
        .symbol = box.symbol, .floor = sheet.floor(), .back = wall ? wall->side : turned(Direction::North, box.turns)};
    piece.at = snapped(point - metresToRect(stock.frameOf(piece)).center(), 1);
    // It slides off a wall that it would cut.
    const Storey storey(*sheet.plan, sheet.floor());
    std::vector<Square> nudges = Frame{-2, -2, 5, 5}.squares();
    std::ranges::stable_sort(nudges, {}, [](Square each) { return std::abs(each.x) + std::abs(each.y); });
    const Square* nudge = findIf(nudges, [&](Square by) {
        const Frame metres = stock.frameOf(piece).moved(by);
        return storey.hasRoomFor(metres) &&
               storey.enclosedAt(squareOfMetre(metres.corner())) == storey.enclosedAt(squareAt(point));
    });
    piece.at = piece.at + (nudge != nullptr ? *nudge : Square());
    return AddToPlan{{.furniture = {piece}}};
}

PlanEdit pasting(const Toolbox& box, const PlanSheet& sheet, QPointF point) {
    FloorPlan part = turned(box.copied, box.turns, builtInPlanStock());
    const Square by = snapped(point - metresToRect(metresOf(part, builtInPlanStock())).center(),
                              isOnlyFurniture(part) ? 1 : metresPerSquare);
    if (!box.cut.empty()) {
        return MoveThings{.things = box.cut, .shift = {by, sheet.floor() - box.cut.floor}, .turns = box.turns};
    }
    return AddToPlan{shifted(std::move(part), {by, sheet.floor()})};
}

FloorPlan withShapes(const FloorPlan& plan, const NewShapes& shapes) {
    FloorPlan part;
    for (const auto& [id, shape] : shapes) {
        if (const Space* space = plan.find(id); space != nullptr && !shape.empty()) {
            part.spaces.push_back(*space);
            part.spaces.back().shape = shape;
        }
    }
    return part;
}

} // namespace

std::optional<PlanEdit> editFor(const Toolbox& box, const PlanSheet& sheet, const Gesture& gesture) {
    const QPointF point = gesture.trail.back();
    switch (box.tool) {
    case PlanTool::Select: return dragging(sheet, gesture);
    case PlanTool::Space: {
        const Frame frame = Frame::between(squareAt(gesture.trail.front()), squareAt(point));
        return gesture.trail.size() > 1 ? std::optional(newSpace(box, sheet.floor(), frame)) : std::nullopt;
    }
    case PlanTool::Paint: return painting(box, sheet, gesture);
    case PlanTool::Door: return opening(box.door, sheet, point);
    case PlanTool::Window: return opening({.kind = OpeningKind::Window}, sheet, point);
    case PlanTool::Stairs: return stairs(box, sheet, point);
    case PlanTool::Furniture: return box.symbol.empty() ? std::nullopt : std::optional(furniture(box, sheet, point));
    case PlanTool::Paste: return pasting(box, sheet, point);
    }
    return std::nullopt;
}

FloorPlan outcomeOf(const PlanEdit& edit, const FloorPlan& plan) {
    return std::visit(
        Overloaded{[](const AddToPlan& add) { return add.part; },
                   [&](const PaintSquares& paint) {
                       const Footprint& old = plan.find(paint.space)->shape;
                       return withShapes(plan,
                                         {{paint.space, paint.erases ? old - paint.squares : old + paint.squares}});
                   },
                   [&](const MoveWall& move) {
                       NewShapes shapes = shapesAfterMoving(plan, move.floor, move.wall, move.outward);
                       shapes.resize(std::min<std::size_t>(1, shapes.size()));
                       return withShapes(plan, shapes);
                   },
                   [&](const MoveThings& move) {
                       return shifted(turned(partOf(plan, move.things), move.turns, builtInPlanStock()), move.shift);
                   },
                   [&](const TurnThings& turn) { return turned(partOf(plan, turn.things), builtInPlanStock()); },
                   [](const auto& /*other*/) { return FloorPlan(); }},
        edit);
}

Selection selectionAfter(const PlanEdit& edit, const PlanSheet& before, const FloorPlan& after) {
    const auto* move = std::get_if<MoveThings>(&edit);
    const FloorPlan part = outcomeOf(edit, *before.plan);
    Selection selection = selectionOf(part, move != nullptr ? move->things.floor + move->shift.floors : before.floor());
    if (const std::size_t known = before.plan->spaces.size(); after.spaces.size() > known) {
        selection.spaces.clear();
        std::ranges::transform(std::span(after.spaces).subspan(known), std::back_inserter(selection.spaces),
                               &Space::id);
    }
    return presentIn(after, selection.empty() ? before.selection : selection);
}

} // namespace heldenhaus
