#include "core/floor_plan/generator/joining.h"

#include "core/floor_plan/generator/furnishing.h"
#include "core/floor_plan/generator/grounds.h"
#include "core/floor_plan/generator/openings.h"
#include "core/floor_plan/plan_faults.h"
#include "core/floor_plan/plan_findings.h"

namespace heldenhaus {
namespace {

/// The spaces from which a new door or new stairs may lead on.
std::vector<const Space*> hostsIn(const Draft& draft) {
    const auto passes = [&](const Space& each) {
        return !each.isHidden && draft.typeOf(each).passage != Passage::Never;
    };
    const std::vector<bool> isReached = reachedSpaces(draft.plan, passes);
    std::vector<const Space*> hosts;
    for (std::size_t index = 0; const Space& each : draft.plan.spaces) {
        if (isReached[index++] && passes(each) && each.enclosure != Enclosure::Solid) {
            hosts.push_back(&each);
        }
    }
    return hosts;
}

int costOfPassing(const Draft& draft, const Space& host, const Space& guest) {
    const SpaceType& type = draft.typeOf(host);
    if (draft.typeOf(guest).beside == host.type) {
        return -40;
    }
    if (guest.isHidden) {
        return type.passage == Passage::Way ? 6 : 0;
    }
    return std::array{0, 6, 24, 24}.at(static_cast<std::size_t>(type.passage)) + (host.isRound ? 40 : 0) +
           (host.enclosure == Enclosure::Yard ? 20 : 0);
}

/// Nothing if stairs cannot stand there.
std::optional<int> costOfStairs(const Draft& draft, int floor, Square at) {
    const FloorPlan& plan = draft.plan;
    if (plan.stairsAt(floor, at) != nullptr || std::ranges::any_of(plan.openings, [&](const Opening& each) {
            return each.isWay() && each.floor == floor && (each.place.at == at || each.place.beyond() == at);
        })) {
        return std::nullopt;
    }
    const Space* space = plan.spaceAt(floor, at);
    const auto open = std::ranges::count_if(
        allOf<Direction>(), [&](Direction side) { return space != nullptr && space->shape.holds(at.next(side)); });
    const auto pieces = std::ranges::count_if(plan.furniture, [&](const Piece& each) {
        return each.floor == floor && draft.stock->frameOf(each).inSquares().holds(at);
    });
    const bool isInTheWay = (space != nullptr && isA(*space, Fabric::Corridor)) ||
                            std::ranges::any_of(allOf<Direction>(), [&](Direction side) {
                                return plan.stairsAt(floor, at.next(side)) != nullptr;
                            });
    return static_cast<int>((open * 4) + (pieces * 4)) + (isInTheWay ? 30 : 0);
}

/// Looks for the best place of one size on one floor.
class SiteSearch {
public:
    SiteSearch(Draft& draft, const WantedSpace& wanted, int floor)
        : m_draft(&draft), m_wanted(&wanted), m_floor(floor), m_storey(draft.plan, floor),
          m_support(draft.plan, floor > 0 ? floor - 1 : floor + 1), m_tolls(boundsOf(draft.plan, floor).grown(1)) {
        for (const Opening& each : draft.plan.openings) {
            for (const Square square : {each.place.at, each.place.beyond()}) {
                if (each.floor == floor) {
                    m_tolls.fill(frameAt(square), m_tolls.at(square) + (each.isWay() ? forbidden : 9));
                }
            }
        }
    }

    std::optional<Frame> besideOrBelow(const std::vector<const Space*>& hosts) {
        const bool isNewFloor = std::ranges::none_of(hosts, [&](const Space* each) { return each->floor == m_floor; });
        for (const Space* host : hosts) {
            const int toll = costOfPassing(*m_draft, *host, m_wanted->space);
            if (host->floor == m_floor) {
                for (const WallPlace place : wallsToward(*host, nullptr, m_storey)) {
                    tryAround(place.beyond(), toll + (m_draft->plan.stairsAt(m_floor, place.at) != nullptr ? 100 : 0));
                }
            } else if (isNewFloor && host->floor == m_support.floor() && !m_wanted->space.isHidden && !host->isRound) {
                for (const Square square : host->shape.squares()) {
                    if (const auto cost = costOfStairs(*m_draft, host->floor, square)) {
                        tryAround(square, toll + *cost);
                    }
                }
            }
        }
        return m_best;
    }

private:
    static constexpr int forbidden = 100'000;

    /// Each frame that holds the square.
    void tryAround(Square square, int toll) {
        for (const GridSize size : {m_wanted->size, m_wanted->size.turned()}) {
            for (const Square corner :
                 Frame{square.x - size.width + 1, square.y - size.height + 1, size.width, size.height}.squares()) {
                const Frame frame{corner.x, corner.y, size.width, size.height};
                if (const int cost = costOf(frame) + toll + m_draft->random.between(0, 3); cost < m_leastCost) {
                    m_leastCost = cost;
                    m_best = frame;
                }
            }
        }
    }

    [[nodiscard]] int costOf(const Frame& frame) const {
        int cost = isOnTheGrid(m_floor, frame) ? 0 : forbidden;
        for (int y = frame.y; y < frame.bottom() && cost < forbidden; ++y) {
            for (int x = frame.x; x < frame.right() && cost < forbidden; ++x) {
                const bool isCarried = m_floor == 0 || m_support.isRoofed({x, y});
                const int unsupported = m_floor > 0 ? forbidden : 6;
                cost += m_tolls.at({x, y}) + (m_storey.spaceAt({x, y}) != nullptr ? forbidden : 0) +
                        (isCarried ? 0 : unsupported);
            }
        }
        if (cost >= forbidden) {
            return cost;
        }
        // The more wall it shares, the less it looks stuck on.
        for (const Direction side : allOf<Direction>()) {
            for (const Square square : frame.beside(side).squares()) {
                if (const Space* neighbour = m_storey.enclosedAt(square)) {
                    cost += neighbour->isRound ? 15 : -3;
                }
            }
        }
        return cost;
    }

    Draft* m_draft;
    const WantedSpace* m_wanted;
    int m_floor;
    Storey m_storey;
    Storey m_support;
    SquareMap<int> m_tolls;
    std::optional<Frame> m_best;
    int m_leastCost = forbidden / 2;
};

bool addStairs(Draft& draft, const Space& space, const std::vector<const Space*>& hosts) {
    std::optional<Stairs> best;
    int leastCost = std::numeric_limits<int>::max();
    for (const Space* host : hosts) {
        for (const Square square :
             std::abs(host->floor - space.floor) == 1 ? space.shape.squares() : std::vector<Square>()) {
            const auto here = host->shape.holds(square) ? costOfStairs(draft, host->floor, square) : std::nullopt;
            const auto there = here ? costOfStairs(draft, space.floor, square) : std::nullopt;
            if (here && there && *here + *there + costOfPassing(draft, *host, space) < leastCost) {
                leastCost = *here + *there + costOfPassing(draft, *host, space);
                const Space& lower = host->floor < space.floor ? *host : space;
                const auto sides = allOf<Direction>();
                const auto* foot = findIf(sides, [&](Direction side) { return lower.shape.holds(square.next(side)); });
                best = {lower.floor, square, foot != nullptr ? opposite(*foot) : Direction::North};
            }
        }
    }
    if (best) {
        draft.plan.stairs.push_back(*best);
        std::erase_if(draft.plan.furniture, [&](const Piece& each) {
            return best->touches(each.floor) && draft.stock->frameOf(each).inSquares().holds(best->at);
        });
    }
    return best.has_value();
}

std::vector<int> floorsFor(const Draft& draft, const SpaceType& type, std::optional<int> asked) {
    std::vector<int> upper = floorsOf(draft.plan);
    std::erase_if(upper, [](int floor) { return floor <= 0; });
    if (type.level == Level::Top) {
        std::ranges::reverse(upper);
    }
    std::vector<int> floors = upper;
    floors.insert(type.level == Level::Ground || type.level == Level::Cellar ? floors.begin() : floors.end(), 0);
    if (type.level == Level::Cellar) {
        floors.insert(floors.begin(), -1);
    }
    if (asked) {
        floors.insert(floors.begin(), *asked);
    }
    return floors;
}

} // namespace

bool makeWayTo(Draft& draft, const Space& space) {
    const Storey storey(draft.plan, space.floor);
    std::vector<const Space*> hosts = hostsIn(draft);
    std::erase(hosts, &space);
    std::ranges::stable_sort(hosts, {}, [&](const Space* host) { return costOfPassing(draft, *host, space); });
    if (std::ranges::any_of(hosts, [&](const Space* host) {
            return host->floor == space.floor && addDoor(draft, space, wallsToward(space, host, storey));
        })) {
        return true;
    }
    if (space.floor != 0) {
        return addStairs(draft, space, hosts);
    }
    // An outbuilding faces the house.
    std::vector<WallPlace> outside = wallsToward(space, nullptr, storey);
    const Square off = draft.plan.spaces.front().shape.bounds().middle() - space.shape.bounds().middle();
    const auto reach = [&](WallPlace place) {
        const Square way = Square().next(place.side);
        return (way.x * off.x) + (way.y * off.y) + (place.side == Direction::South ? 1 : 0);
    };
    const int best = outside.empty() ? 0 : reach(*std::ranges::max_element(outside, {}, reach));
    std::erase_if(outside, [&](WallPlace place) { return reach(place) < best; });
    return addDoor(draft, space, outside);
}

void moveIn(Draft& draft) {
    const Space& space = draft.plan.spaces.back();
    dropWhatIsLoose(draft.plan, *draft.stock);
    if (space.enclosure != Enclosure::Open && space.enclosure != Enclosure::Solid) {
        makeWayTo(draft, space);
    }
    addWindows(draft, space);
    furnish(draft.plan, space, *draft.stock, draft.random);
}

bool join(Draft& draft, const WantedSpace& wanted, std::optional<int> floor) {
    const SpaceType& type = draft.typeOf(wanted.space);
    std::optional<Frame> frame;
    int chosen = 0;
    if (type.level != Level::Land && wanted.space.enclosure != Enclosure::Open) {
        const std::vector<const Space*> hosts = hostsIn(draft);
        for (const int each : floorsFor(draft, type, floor)) {
            if (!frame) {
                frame = SiteSearch(draft, wanted, each).besideOrBelow(hosts);
                chosen = frame ? each : 0;
            }
        }
    }
    frame = frame ? frame : placeInGrounds(draft, wanted.size);
    if (frame) {
        clearGround(draft.plan, chosen, *frame, *draft.stock);
        draft.add(wanted.space, chosen, *frame);
        moveIn(draft);
    }
    return frame.has_value();
}

} // namespace heldenhaus
