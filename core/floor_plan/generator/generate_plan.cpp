#include "core/floor_plan/generator/generate_plan.h"

#include "core/floor_plan/generator/furnishing.h"
#include "core/floor_plan/generator/grounds.h"
#include "core/floor_plan/generator/joining.h"
#include "core/floor_plan/generator/massing.h"
#include "core/floor_plan/generator/openings.h"
#include "core/floor_plan/generator/pins.h"
#include "core/floor_plan/plan_findings.h"
#include "core/floor_plan/plan_parts.h"

namespace heldenhaus {
namespace {

/// In squares. A larger room is built on.
constexpr int largestInRange = 48;

/// Such as a corridor with a note. It takes the place of one that the building has anyway.
bool isFabric(const Space& space) {
    const auto part = enumFromKey<Fabric>(space.type.str());
    return part && part != Fabric::Room;
}

bool isInTheMain(const Draft& draft, const Blueprint& blueprint, const Space& space) {
    const Level level = draft.typeOf(space).level;
    return !space.isHidden && !isFabric(space) && space.enclosure == Enclosure::Room && level != Level::Land &&
           (level != Level::Cellar || blueprint.massing == Massing::Vault);
}

std::vector<const Space*> outOfReach(const Draft& draft) {
    const std::vector<bool> isReached = reachedSpaces(
        draft.plan, [&](const Space& each) { return !each.isHidden && draft.typeOf(each).passage != Passage::Never; });
    std::vector<const Space*> spaces;
    for (std::size_t index = 0; const Space& each : draft.plan.spaces) {
        if (!isReached[index++] && each.enclosure != Enclosure::Open && each.enclosure != Enclosure::Solid) {
            spaces.push_back(&each);
        }
    }
    return spaces;
}

/// It lacks its door to the room that it belongs beside, or it is too grand to be entered only through that.
bool isIllPlaced(const Draft& draft, const Space& space) {
    const FloorPlan& plan = draft.plan;
    const SpaceType& type = draft.typeOf(space);
    if (findBy(plan.spaces, &Space::type, type.beside) == nullptr) {
        return false;
    }
    bool isBeside = false;
    bool hasOtherDoor = false;
    for (const Opening& door : plan.openings) {
        const bool isInside = space.shape.holds(door.place.at);
        if (door.floor == space.floor && isInside != space.shape.holds(door.place.beyond())) {
            const Space* other = plan.spaceAt(door.floor, isInside ? door.place.beyond() : door.place.at);
            (other != nullptr && other->type == type.beside ? isBeside : hasOtherDoor) = true;
        }
    }
    return !isBeside || (type.isGrand && !hasOtherDoor);
}

/// The walls and doors of the house itself, and how much is wrong with them.
int sketch(Draft& draft, const Blueprint& blueprint, const std::vector<WantedSpace>& rooms, const FloorPlan& pinned) {
    std::vector<WantedSpace> main;
    std::ranges::copy_if(rooms, std::back_inserter(main), [&](const WantedSpace& each) {
        return each.size.area() <= largestInRange && isInTheMain(draft, blueprint, each.space);
    });
    if (main.empty()) {
        main.push_back(draft.spare(draft.stock->typeOf(Fabric::Room)));
    }
    if (blueprint.massing == Massing::Vault) {
        digVault(draft, main);
    } else {
        raiseBuilding(draft, blueprint, main);
    }
    // The corner of the grid stays free for rooms that a script places by their squares.
    const Square by = FloorPlan::grid.middle() - boundsOf(draft.plan, 0).middle();
    draft.plan = shifted(std::move(draft.plan), {{by.x * metresPerSquare, by.y * metresPerSquare}});
    const int harm = pinned.spaces.empty() ? 0 : fitAround(draft, pinned);
    if (faultInSpaces(draft.plan)) {
        return std::numeric_limits<int>::max() - 1;
    }
    addDoors(draft);
    const auto missing =
        std::ranges::count_if(main, [&](const WantedSpace& each) { return draft.plan.find(each.space.id) == nullptr; });
    const auto illPlaced =
        std::ranges::count_if(draft.plan.spaces, [&](const Space& each) { return isIllPlaced(draft, each); });
    return harm + static_cast<int>((illPlaced * 10) + (missing * 20) + (std::ssize(outOfReach(draft)) * 100));
}

bool takeOver(Draft& draft, const Space& wanted) {
    Space* own = findIf(draft.plan.spaces, [&](const Space& each) { return each.isSpare && each.type == wanted.type; });
    if (own == nullptr || !isFabric(wanted) || wanted.isHidden) {
        return false;
    }
    Space described = wanted;
    described.floor = own->floor;
    described.shape = own->shape;
    draft.entrance = draft.entrance == own->id ? described.id : draft.entrance;
    *own = std::move(described);
    return true;
}

/// In the order of the key: the entrance first, then floor by floor as one reads a page.
void putInOrder(Draft& draft) {
    std::ranges::stable_sort(draft.plan.spaces, {}, [&](const Space& each) {
        const bool isLand = draft.typeOf(each).level == Level::Land;
        return std::tuple(each.id != draft.entrance, each.floor, isLand, each.shape.frames().front().corner());
    });
    for (Space& each : draft.plan.spaces) {
        each.id = each.isSpare && !each.isPinned ? draft.plan.freshSpaceId(each.type) : each.id;
    }
}

} // namespace

std::optional<FloorPlan> generatePlan(const PlanOrder& order, const PlanStock& stock) {
    const Blueprint& blueprint = order.blueprint;
    Draft start{.stock = &stock, .random = {order.seed}};
    std::vector<WantedSpace> rooms;
    rooms.reserve(blueprint.spares.size() + order.rooms.size());
    for (const SpaceTypeId& type : blueprint.spares) {
        rooms.push_back(start.spare(stock.typeOf(type)));
    }
    rooms.insert(rooms.end(), order.rooms.begin(), order.rooms.end());
    FloorPlan pinned = order.fittings;
    for (const WantedSpace& each : rooms) {
        if (each.space.isPinned) {
            pinned.spaces.push_back(each.space);
        }
    }

    Draft draft;
    int leastHarm = std::numeric_limits<int>::max();
    // Around pins, a little harm is allowed, or it would always be the same plan.
    for (int tries = 0; tries < 40 && leastHarm > (pinned.spaces.empty() ? 0 : tries / 4); ++tries) {
        Draft tried = start;
        tried.random = {start.random.next()};
        if (const int harm = sketch(tried, blueprint, rooms, pinned); harm < leastHarm) {
            leastHarm = harm;
            draft = std::move(tried);
        }
    }
    if (faultInSpaces(draft.plan)) {
        return std::nullopt;
    }
    while (std::ranges::any_of(outOfReach(draft), [&](const Space* each) { return makeWayTo(draft, *each); })) {
    }
    addPath(draft, blueprint);
    // What is hidden comes last, so that it shapes nothing that players see.
    std::ranges::stable_partition(rooms, [](const WantedSpace& each) { return !each.space.isHidden; });
    for (const Space& each : draft.plan.spaces) {
        addWindows(draft, each);
    }
    for (const Space& each : draft.plan.spaces) {
        if (!each.isPinned) {
            furnish(draft.plan, each, stock, draft.random);
        }
    }
    const std::optional<int> floor = blueprint.massing == Massing::Vault ? std::optional(-1) : std::nullopt;
    for (const WantedSpace& each : rooms) {
        if (draft.plan.find(each.space.id) == nullptr && !takeOver(draft, each.space) && !join(draft, each, floor)) {
            return std::nullopt;
        }
    }
    finishGrounds(draft, blueprint);
    putInOrder(draft);
    return faultInSpaces(draft.plan) ? std::nullopt : std::optional(std::move(draft.plan));
}

void carryOver(PlanOrder& order, const FloorPlan& old, const std::vector<SpaceId>& named,
               const std::function<GridSize(const SpaceTypeId&)>& sizeOf) {
    for (Space space : old.spaces) {
        const bool isNamed = contains(named, space.id);
        const bool isDescribed = !space.label.empty() || !space.note.empty() || space.readAloud || space.isHidden;
        if (isNamed || space.isPinned || (!space.isSpare && (isDescribed || !isFabric(space)))) {
            const Frame bounds = space.shape.bounds();
            const bool isHuge = space.shape.area() > 2 * largestInRange && !isFabric(space);
            space.isSpare = false;
            order.rooms.push_back({space, isHuge ? GridSize{bounds.width, bounds.height} : sizeOf(space.type)});
        }
    }
    const auto isPinned = [&](int floor, Square square) {
        const Space* space = old.spaceAt(floor, square);
        return space != nullptr && space->isPinned;
    };
    std::ranges::copy_if(old.furniture, std::back_inserter(order.fittings.furniture),
                         [&](const Piece& each) { return isPinned(each.floor, squareOfMetre(each.at)); });
    std::ranges::copy_if(old.openings, std::back_inserter(order.fittings.openings), [&](const Opening& each) {
        return isPinned(each.floor, each.place.at) || isPinned(each.floor, each.place.beyond());
    });
    std::ranges::copy_if(old.stairs, std::back_inserter(order.fittings.stairs), [&](const Stairs& each) {
        return isPinned(each.floor, each.at) && isPinned(each.floor + 1, each.at);
    });
}

} // namespace heldenhaus
