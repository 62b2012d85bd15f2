#include "core/floor_plan/generator/massing.h"

namespace heldenhaus {
namespace {

/// A chamber beyond a passage from one that is there, with rock all around.
bool digChamber(Draft& draft, const WantedSpace& wanted, const std::vector<Frame>& chambers) {
    const Frame from = draft.random.pick(chambers);
    const Direction way = draft.random.pick(allOf<Direction>());
    const int length = draft.random.between(1, 3);
    const GridSize size = draft.happens(50) ? wanted.size : wanted.size.turned();
    const Square mouth = from.beside(way).middle();
    const Square door = mouth.next(way, length);
    Frame chamber{door.x - (size.width / 2), door.y - (size.height / 2), size.width, size.height};
    while (chamber.holds(door.next(opposite(way)))) {
        chamber = chamber.moved(Square().next(way));
    }
    const Frame passage = Frame::between(mouth, door.next(opposite(way)));
    if (std::ranges::any_of(draft.plan.spaces, [&](const Space& each) {
            const Frame bounds = each.shape.bounds();
            return each.floor < 0 &&
                   (bounds.overlaps(chamber.grown(1)) || (bounds != from && bounds.overlaps(passage.grown(1))));
        })) {
        return false;
    }
    draft.add(Fabric::Corridor, -1, passage).ground = Ground::Flagstones;
    draft.add(wanted.space, -1, chamber);
    return true;
}

} // namespace

void digVault(Draft& draft, std::vector<WantedSpace> rooms) {
    const auto above = std::ranges::find_if(
        rooms, [&](const WantedSpace& each) { return draft.typeOf(each.space).level == Level::Ground; });
    const WantedSpace house = above != rooms.end() ? *above : draft.spare(draft.stock->typeOf(Fabric::Stairwell));
    std::erase_if(rooms, [&](const WantedSpace& each) { return each.space.id == house.space.id; });
    const Frame top{0, 0, house.size.width, house.size.height};
    draft.entrance = draft.add(house.space, 0, top).id;
    draft.add(Fabric::Stairwell, -1, top).ground = Ground::Flagstones;
    draft.plan.stairs.push_back({-1, {top.width / 2, top.height / 2}, Direction::South});

    std::vector<Frame> chambers{top};
    draft.shuffle(rooms);
    std::ranges::stable_sort(rooms, {}, [&](const WantedSpace& each) { return draft.typeOf(each.space).passage; });
    for (const WantedSpace& each : rooms) {
        constexpr int mostTries = 200;
        for (int tries = 0; tries < mostTries; ++tries) {
            if (digChamber(draft, each, chambers)) {
                if (draft.typeOf(each.space).passage != Passage::Never) {
                    chambers.push_back(draft.plan.spaces.back().shape.bounds());
                }
                break;
            }
        }
    }
}

} // namespace heldenhaus
