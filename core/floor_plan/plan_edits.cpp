#include "core/floor_plan/plan_edits.h"

#include "core/floor_plan/generator/furnishing.h"
#include "core/floor_plan/plan_findings.h"
#include "core/floor_plan/reshaping.h"

namespace heldenhaus {
namespace {

bool borders(const Opening& opening, const Space& space) {
    return opening.floor == space.floor &&
           space.shape.holds(opening.place.at) != space.shape.holds(opening.place.beyond());
}

PlanVerdict checkPresent(const FloorPlan& plan, const Selection& things) {
    return !things.empty() && presentIn(plan, things) == things ? std::nullopt
                                                                : PlanVerdict(PlanFault{PlanReason::NothingThere});
}

void setHidden(FloorPlan& plan, Space& space, bool isHidden) {
    if (std::exchange(space.isHidden, isHidden) == isHidden) {
        return;
    }
    for (Opening& each : plan.openings) {
        const Space* other =
            plan.spaceAt(each.floor, space.shape.holds(each.place.at) ? each.place.beyond() : each.place.at);
        if (!each.isWay() || !borders(each, space)) {
            continue;
        }
        if (isHidden) {
            each.kind = OpeningKind::SecretDoor;
        } else if (each.kind == OpeningKind::SecretDoor && (other == nullptr || !other->isHidden)) {
            each.kind = OpeningKind::Door;
        }
    }
}

PlanVerdict carryOut(FloorPlan& plan, const AddToPlan& edit, const PlanStock& stock) {
    return putIn(plan, edit.part, stock);
}

PlanVerdict carryOut(FloorPlan& plan, const PaintSquares& edit, const PlanStock& stock) {
    const Space* space = plan.find(edit.space);
    if (space == nullptr) {
        return PlanFault{PlanReason::NothingThere};
    }
    return reshape(plan, {{space->id, edit.erases ? space->shape - edit.squares : space->shape + edit.squares}}, stock);
}

PlanVerdict carryOut(FloorPlan& plan, const MoveWall& edit, const PlanStock& stock) {
    const auto shapes = shapesAfterMoving(plan, edit.floor, edit.wall, edit.outward);
    return shapes.empty() ? PlanFault{PlanReason::NoWall} : reshape(plan, shapes, stock);
}

PlanVerdict carryOut(FloorPlan& plan, const DescribeSpace& edit, const PlanStock& stock) {
    Space* space = plan.find(edit.space);
    if (space == nullptr) {
        return PlanFault{PlanReason::NothingThere};
    }
    if (edit.type && *edit.type != space->type) {
        const SpaceType& type = stock.typeOf(*edit.type);
        space->type = *edit.type;
        space->enclosure = type.enclosure;
        space->ground = type.ground;
        space->isRound = type.isRound;
    }
    space->label = std::string(trimmed(edit.label.value_or(space->label)));
    space->readAloud = edit.readAloud.value_or(space->readAloud);
    space->note = edit.note.value_or(space->note);
    space->enclosure = edit.enclosure.value_or(space->enclosure);
    space->ground = edit.ground.value_or(space->ground);
    space->isPinned = edit.isPinned.value_or(space->isPinned);
    space->isRound = edit.isRound.value_or(space->isRound);
    space->isSpare = false;
    setHidden(plan, *space, edit.isHidden.value_or(space->isHidden));
    return std::nullopt;
}

PlanVerdict carryOut(FloorPlan& plan, const MoveThings& edit, const PlanStock& stock) {
    if (auto fault = checkPresent(plan, edit.things)) {
        return fault;
    }
    FloorPlan part = partOf(plan, edit.things);
    if (!isOnlyFurniture(part) && (edit.shift.by.x % metresPerSquare != 0 || edit.shift.by.y % metresPerSquare != 0)) {
        return PlanFault{PlanReason::BetweenSquares};
    }
    const auto moved = [&](FloorPlan taken) {
        return shifted(turned(std::move(taken), edit.turns, stock), edit.shift);
    };
    return edit.copies ? putIn(plan, moved(std::move(part)), stock) : replace(plan, edit.things, moved, stock);
}

PlanVerdict carryOut(FloorPlan& plan, const TurnThings& edit, const PlanStock& stock) {
    return checkPresent(plan, edit.things).or_else([&] {
        return replace(plan, edit.things, [&](FloorPlan taken) { return turned(std::move(taken), stock); }, stock);
    });
}

PlanVerdict carryOut(FloorPlan& plan, const RemoveThings& edit, const PlanStock& /*stock*/) {
    if (auto fault = checkPresent(plan, edit.things)) {
        return fault;
    }
    for (const Space& gone : takeOut(plan, edit.things).spaces) {
        if (gone.enclosure != Enclosure::Open) {
            std::erase_if(plan.openings, [&](const Opening& each) { return each.isWay() && borders(each, gone); });
        }
        std::erase_if(plan.stairs,
                      [&](const Stairs& each) { return each.touches(gone.floor) && gone.shape.holds(each.at); });
    }
    return std::nullopt;
}

PlanVerdict carryOut(FloorPlan& plan, const FurnishSpaces& edit, const PlanStock& stock) {
    // Seeded by what stands there, so that asking again gives another arrangement.
    Random random;
    for (const Piece& each : plan.furniture) {
        random.state = random.next() + static_cast<std::uint64_t>((each.at.x * 1000) + each.at.y);
    }
    for (const SpaceId& id : edit.spaces) {
        const Space* space = plan.find(id);
        if (space == nullptr) {
            return PlanFault{PlanReason::NothingThere};
        }
        std::erase_if(plan.furniture, [&](const Piece& each) {
            return each.floor == space->floor && space->shape.holds(squareOfMetre(each.at));
        });
        furnish(plan, *space, stock, random);
    }
    return std::nullopt;
}

} // namespace

std::expected<FloorPlan, PlanFault> edited(FloorPlan plan, const PlanEdit& edit, const PlanStock& stock) {
    const std::vector<SpaceId> secretBefore = spacesBehindSecretDoors(plan);
    const PlanVerdict fault =
        std::visit([&](const auto& what) { return carryOut(plan, what, stock); }, edit).or_else([&] {
            return faultInSpaces(plan);
        });
    if (fault) {
        return std::unexpected(*fault);
    }
    dropWhatIsLoose(plan, stock);
    // A handout would otherwise show a room that has no door.
    for (const SpaceId& id :
         std::holds_alternative<DescribeSpace>(edit) ? std::vector<SpaceId>() : spacesBehindSecretDoors(plan)) {
        plan.find(id)->isHidden = plan.find(id)->isHidden || !contains(secretBefore, id);
    }
    plan.isEdited = true;
    return plan;
}

void setDoors(FloorPlan& plan, const Space& space, const std::vector<Direction>& sides) {
    const auto isOwnDoor = [&](const Opening& each) {
        return each.isWay() && each.floor == space.floor && space.shape.holds(each.place.at);
    };
    std::erase_if(plan.openings, isOwnDoor);
    for (const Direction side : sides) {
        std::vector<WallPlace> places;
        for (const std::vector<WallPlace>& each : space.shape.sides()) {
            places = each.front().side == side && each.size() > places.size() ? each : places;
        }
        std::ranges::rotate(places, places.begin() + (std::ssize(places) / 2));
        // A neighbour may have its own door there.
        const WallPlace* free = findIf(places, [&](WallPlace each) {
            const Opening* there = plan.openingAt(space.floor, each);
            return there == nullptr || !there->isWay();
        });
        if (free != nullptr && space.enclosure != Enclosure::Open && !contains(doorsOf(plan, space), side)) {
            std::erase_if(plan.openings,
                          [&](const Opening& old) { return old.floor == space.floor && old.place.isSameAs(*free); });
            plan.openings.push_back({space.isHidden ? OpeningKind::SecretDoor : OpeningKind::Door, space.floor, *free});
        }
    }
}

std::vector<Direction> doorsOf(const FloorPlan& plan, const Space& space) {
    std::vector<Direction> sides;
    for (const Opening& each : plan.openings) {
        if (each.isWay() && each.floor == space.floor && space.shape.holds(each.place.at) &&
            !contains(sides, each.place.side)) {
            sides.push_back(each.place.side);
        }
    }
    return sides;
}

} // namespace heldenhaus
