#include "core/floor_plan/generator/corridors.h"

namespace heldenhaus {
namespace {

bool isCorridor(const Space& space) { return isA(space, Fabric::Corridor) && space.isSpare; }

/// Whether all of a floor can be reached from `start` by passing through at most so many rooms.
bool isWalkable(const Draft& draft, const Space& start, int mostRooms) {
    const Storey storey(draft.plan, start.floor);
    SquareMap<bool> isSeen(boundsOf(draft.plan, start.floor));
    const auto costOf = [&](const Space& space) {
        const Passage passage = &space == &start ? Passage::Way : draft.typeOf(space).passage;
        return std::array{0, 1, 100, 100}.at(static_cast<std::size_t>(passage));
    };
    // Square by square, as a corridor may be in parts by now.
    std::vector<std::vector<Square>> open(static_cast<std::size_t>(mostRooms) + 1);
    open[0].push_back(start.shape.frames().front().corner());
    isSeen.fill(frameAt(open[0].front()), true);
    for (std::size_t cost = 0; cost < open.size(); ++cost) {
        for (std::size_t index = 0; index < open[cost].size(); ++index) {
            const Square from = open[cost][index];
            for (const Direction side : allOf<Direction>()) {
                const Space* space = storey.spaceAt(from.next(side));
                if (space == nullptr || isSeen.at(from.next(side))) {
                    continue;
                }
                isSeen.fill(frameAt(from.next(side)), true);
                const std::size_t further =
                    cost + static_cast<std::size_t>(space == storey.spaceAt(from) ? 0 : costOf(*space));
                if (further < open.size()) {
                    open[further].push_back(from.next(side));
                } else {
                    isSeen.fill(space->shape, true);
                }
            }
        }
    }
    return std::ranges::all_of(draft.plan.spaces, [&](const Space& each) {
        return each.floor != start.floor ||
               std::ranges::all_of(each.shape.frames(), [&](const Frame& part) { return isSeen.at(part.corner()); });
    });
}

bool widen(Draft& draft, Space& room, const Space& start, int mostRooms) {
    for (const Direction side : allOf<Direction>()) {
        const Frame bounds = room.shape.bounds();
        const Footprint strip = room.shape.moved(Square().next(side)) - bounds;
        Space* corridor = findIf(draft.plan.spaces, [&](const Space& each) {
            return each.floor == room.floor && isCorridor(each) && each.shape.holds(strip.bounds());
        });
        if (corridor == nullptr || !isStout(bounds.united(strip.bounds()))) {
            continue;
        }
        Footprint roomBefore = std::exchange(room.shape, room.shape + strip);
        Footprint corridorBefore = std::exchange(corridor->shape, corridor->shape - strip);
        if (isWalkable(draft, start, mostRooms)) {
            return true;
        }
        room.shape = std::move(roomBefore);
        corridor->shape = std::move(corridorBefore);
    }
    return false;
}

void trimFloor(Draft& draft, const Space& start, int mostRooms) {
    std::vector<Space*> rooms;
    for (Space& each : draft.plan.spaces) {
        const bool isFabric = each.isSpare && draft.typeOf(each).passage == Passage::Way;
        if (each.floor == start.floor && !isFabric && !isCloset(draft.typeOf(each).size)) {
            rooms.push_back(&each);
        }
    }
    draft.shuffle(rooms);
    for (int passed = 0; passed <= mostRooms; ++passed) {
        while (std::ranges::count_if(rooms, [&](Space* room) { return widen(draft, *room, start, passed); }) > 0) {
        }
    }
}

void splitCorridors(Draft& draft) {
    for (Space& space : std::exchange(draft.plan.spaces, {})) {
        if (!isCorridor(space)) {
            draft.plan.spaces.push_back(std::move(space));
            continue;
        }
        for (const Footprint& part : space.shape.parts()) {
            draft.add(Fabric::Corridor, space.floor, part);
        }
    }
}

} // namespace

void trimCorridors(Draft& draft) {
    if (draft.entrance.empty()) {

        const auto door = std::ranges::min_element(draft.plan.spaces, {}, [&](const Space& each) {
            const Passage passage = draft.typeOf(each).passage;
            return std::tuple(each.floor, passage == Passage::Never, isCorridor(each), passage);
        });
        draft.entrance = door->id;
    }
    const Space* door = draft.plan.find(draft.entrance);
    if (!isCorridor(*door)) {
        trimFloor(draft, *door, draft.random.between(1, 2));
    }
    for (const Stairs& stairs : draft.plan.stairs) {
        trimFloor(draft, *draft.plan.spaceAt(stairs.floor + 1, stairs.at), 0);
    }
    const Square threshold = door->shape.frames().front().corner();
    splitCorridors(draft);
    draft.entrance = draft.plan.spaceAt(0, threshold)->id;
}

} // namespace heldenhaus
