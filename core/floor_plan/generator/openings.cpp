#include "core/floor_plan/generator/openings.h"

#include <set>

namespace heldenhaus {
namespace {

OpeningKind doorBetween(const Draft& draft, const Space& into, const Space* from) {
    const auto isWay = [&](const Space& space) { return draft.typeOf(space).passage == Passage::Way; };
    if (into.isHidden || (from != nullptr && from->isHidden)) {
        return OpeningKind::SecretDoor;
    }
    if (from != nullptr && isWay(into) && isWay(*from) && into.enclosure == from->enclosure) {
        return OpeningKind::Arch;
    }
    const bool isFromOutside = from == nullptr || from->enclosure == Enclosure::Yard;
    const bool isGrand = draft.typeOf(into).isGrand ||
                         (into.enclosure == Enclosure::Yard && from != nullptr && draft.typeOf(*from).isGrand);
    return isGrand && (isFromOutside || isWay(*from) || draft.typeOf(*from).isGrand) ? OpeningKind::DoubleDoor
                                                                                     : OpeningKind::Door;
}

/// How many places of the list lie on the shorter side of this one, in a straight line.
int distanceFromCorner(WallPlace place, const std::vector<WallPlace>& places) {
    int distance = 0;
    while (contains(places, place.along(distance + 1)) && contains(places, place.along(-distance - 1))) {
        ++distance;
    }
    return distance;
}

std::vector<WallPlace> facing(std::vector<WallPlace> places, Direction side) {
    if (findBy(places, &WallPlace::side, side) != nullptr) {
        std::erase_if(places, [&](WallPlace each) { return each.side != side; });
    }
    return places;
}

/// Finds the cheapest way to each space, and sets a door wherever such a way crosses a wall.
class WayFinder {
public:
    explicit WayFinder(Draft& draft) : m_draft(&draft), m_storeys(draft.plan) {}

    void connectFrom(const Space& entrance) {
        m_open.insert({0, &entrance, nullptr});
        while (!m_open.empty()) {
            const auto [cost, space, from] = *m_open.begin();
            m_open.erase(m_open.begin());
            if (!m_reached.contains(space) && (from == nullptr || connect(*space, *from))) {
                m_reached.insert(space);
                goOnFrom(*space, cost);
            }
        }
    }

    /// Between ways, between rooms that belong together, and some more, as a house with loops is better to fight in.
    void addShortcuts() {
        for (const Space& space : m_draft->plan.spaces) {
            const SpaceType& type = m_draft->typeOf(space);
            for (const Space* other : neighboursOf(space)) {
                const SpaceType& next = m_draft->typeOf(*other);
                const bool isOffHall =
                    next.passage == Passage::Way && next.isGrand && (type.passage == Passage::Through || type.isGrand);
                const bool isInSuite = type.passage == Passage::Through && next.passage == Passage::Through &&
                                       !space.isRound && !other->isRound && m_draft->happens(15);
                const bool areWays = type.passage == Passage::Way && next.passage == Passage::Way;
                if (!space.isHidden && !other->isHidden &&
                    (areWays || isOffHall || isInSuite || type.beside == other->type)) {
                    connect(space, *other);
                }
            }
        }
    }

private:
    /// In the plan's order, as are pointers into it.
    std::set<const Space*> neighboursOf(const Space& space) {
        std::set<const Space*> found;
        for (const Square square : space.enclosure == Enclosure::Open ? std::vector<Square>() : space.shape.squares()) {
            for (const Direction side : allOf<Direction>()) {
                found.insert(m_storeys[space.floor].enclosedAt(square.next(side)));
            }
        }
        std::erase_if(found, [&](const Space* each) {
            return each == nullptr || each == &space || each->enclosure == Enclosure::Solid;
        });
        return found;
    }

    bool connect(const Space& into, const Space& from) {
        const bool swingsBack = into.enclosure == Enclosure::Yard;
        const Space& inner = swingsBack ? from : into;
        const std::vector<WallPlace> walls = wallsToward(inner, swingsBack ? &into : &from, m_storeys[into.floor]);
        return std::ranges::any_of(walls,
                                   [&](WallPlace place) {
                                       const Opening* there = m_draft->plan.openingAt(into.floor, place);
                                       return there != nullptr && there->isWay() &&
                                              (there->kind != OpeningKind::SecretDoor || into.isHidden);
                                   }) ||
               addDoor(*m_draft, inner, walls);
    }

    void goOnFrom(const Space& space, int cost) {
        const SpaceType& type = m_draft->typeOf(space);
        if (space.isHidden || (type.passage == Passage::Never && space.id != m_draft->entrance)) {
            return;
        }
        const int further = cost + std::array{1, 8, 60, 60}.at(static_cast<std::size_t>(type.passage));
        for (const Space* next : neighboursOf(space)) {
            m_open.insert({m_draft->typeOf(*next).beside == space.type && !m_draft->typeOf(*next).isGrand &&
                                   m_draft->typeOf(*next).passage != Passage::Through
                               ? cost - 2
                               : further,
                           next, &space});
        }
        for (const Stairs& stairs : m_draft->plan.stairs) {
            if (stairs.touches(space.floor) && space.shape.holds(stairs.at)) {
                const int other = stairs.floor == space.floor ? stairs.floor + 1 : stairs.floor;
                if (const Space* next = m_storeys[other].spaceAt(stairs.at)) {
                    m_open.insert({further, next, nullptr});
                }
            }
        }
    }

    Draft* m_draft;
    Storeys m_storeys;
    std::set<std::tuple<int, const Space*, const Space*>> m_open;
    std::set<const Space*> m_reached;
};

/// Evenly, and alike from both ends.
bool isWindowPlace(std::size_t index, std::size_t length) {
    const std::size_t fromEnd = std::min(index, length - 1 - index);
    return length <= 2 ? index == 0 : fromEnd % 2 == 1;
}

} // namespace

std::vector<WallPlace> wallsToward(const Space& space, const Space* other, const Storey& storey) {
    std::vector<WallPlace> places;
    for (const Square square : space.shape.squares()) {
        for (const Direction side : allOf<Direction>()) {
            if (storey.enclosedAt(square.next(side)) == other) {
                places.push_back({square, side});
            }
        }
    }
    return places;
}

bool addDoor(Draft& draft, const Space& into, const std::vector<WallPlace>& places) {
    FloorPlan& plan = draft.plan;
    std::optional<Opening> best;
    int leastCost = std::numeric_limits<int>::max();
    for (const WallPlace place : places) {
        const Space* from = plan.spaceAt(into.floor, place.beyond());
        Opening door{doorBetween(draft, into, from != nullptr && from->enclosure == Enclosure::Open ? nullptr : from),
                     into.floor, place};
        door.isLocked = draft.typeOf(into).isLocked && door.canLock();
        const Opening* old = plan.openingAt(into.floor, place);
        const auto blocking = std::ranges::count_if(
            plan.furniture, [&](const Piece& each) { return isInTheWay(each, door, *draft.stock); });
        const bool sharesSquare = std::ranges::any_of(plan.openings, [&](const Opening& each) {
            return each.isWay() && each.floor == into.floor && each.place.at == place.at;
        });
        const bool isOnStairs =
            plan.stairsAt(into.floor, place.at) != nullptr || plan.stairsAt(into.floor, place.beyond()) != nullptr;
        // A small room keeps more of its walls if its door is in a corner.
        const int centring =
            distanceFromCorner(place, places) *
            (into.shape.area() > 9 || from == nullptr || into.isRound || door.kind == OpeningKind::DoubleDoor ? -4 : 2);
        const int cost = (isOnStairs ? 500 : 0) + (static_cast<int>(blocking) * 100) + (old != nullptr ? 50 : 0) +
                         (sharesSquare ? 6 : 0) + centring + draft.random.between(0, 3);
        if (cost < leastCost && (old == nullptr || !old->isWay())) {
            leastCost = cost;
            best = door;
        }
    }
    if (best) {
        std::erase_if(plan.furniture, [&](const Piece& each) { return isInTheWay(each, *best, *draft.stock); });
        std::erase_if(plan.openings, [&](const Opening& each) {
            return each.floor == best->floor && each.place.isSameAs(best->place);
        });
        plan.openings.push_back(*best);
    }
    return best.has_value();
}

void addDoors(Draft& draft) {
    const Space* entrance = draft.plan.find(draft.entrance);
    if (entrance == nullptr) {
        return;
    }
    const Storey ground(draft.plan, 0);
    const std::vector<WallPlace> outside = wallsToward(*entrance, nullptr, ground);
    if (std::ranges::none_of(draft.plan.openings, [&](const Opening& each) {
            return each.floor == 0 && each.isWay() && contains(outside, each.place);
        })) {
        addDoor(draft, *entrance, facing(outside, Direction::South));
    }
    WayFinder finder(draft);
    finder.connectFrom(*entrance);
    finder.addShortcuts();
    const bool isFortified = findBy(draft.plan.spaces, &Space::enclosure, Enclosure::Yard) != nullptr;
    for (const Space& space : draft.plan.spaces) {
        if (space.floor == 0 && &space != entrance && !space.isHidden && !space.isPinned && !isFortified &&
            draft.typeOf(space).hasBackDoor) {
            std::vector<WallPlace> places = wallsToward(space, nullptr, ground);
            std::erase_if(places, [](WallPlace each) { return each.side == Direction::South; });
            addDoor(draft, space, places);
        }
    }
}

void addWindows(Draft& draft, const Space& space) {
    if (space.enclosure != Enclosure::Room || space.floor < 0 || space.isHidden || space.isPinned ||
        !draft.typeOf(space).hasWindows) {
        return;
    }
    const Storey storey(draft.plan, space.floor);
    const auto isFree = [&](WallPlace place) {
        return storey.wallAt(place) == WallKind::Outer && draft.plan.openingAt(space.floor, place) == nullptr;
    };
    auto sides = space.shape.sides();
    std::ranges::stable_sort(sides, std::greater(), [&](const auto& side) {
        return std::pair(std::ranges::count_if(side, isFree), isNorthOrSouth(side.front().side));
    });
    // A small room needs its walls for furniture.
    int wanted = space.isRound ? 4 : 1 + (space.shape.area() / 5);
    const std::size_t before = draft.plan.openings.size();
    for (const std::vector<WallPlace>& side : sides) {
        for (std::size_t index = 0; wanted > 0 && index < side.size(); ++index) {
            if (isWindowPlace(index, side.size()) && isFree(side[index])) {
                draft.plan.openings.push_back({OpeningKind::Window, space.floor, side[index]});
            }
        }
        wanted -= static_cast<int>(std::ranges::count_if(side, [&](WallPlace each) {
            const Opening* there = draft.plan.openingAt(space.floor, each);
            return there != nullptr && !there->isWay();
        }));
    }
    if (const WallPlace* any = findIf(sides.front(), isFree); any != nullptr && draft.plan.openings.size() == before) {
        draft.plan.openings.push_back({OpeningKind::Window, space.floor, *any});
    }
}

} // namespace heldenhaus
