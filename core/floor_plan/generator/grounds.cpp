#include "core/floor_plan/generator/grounds.h"

#include "core/floor_plan/plan_faults.h"

namespace heldenhaus {
namespace {

bool isPath(const Space& space) { return space.isSpare && isA(space, Fabric::Path); }

/// Scatters such pieces over the open ground within a frame of squares.
void plantAround(FloorPlan& plan, const Frame& within, const std::vector<UsualPiece>& pieces, const PlanStock& stock,
                 Random& random) {
    SquareMap<bool> isTaken(within.inMetres());
    for (const Space& space : plan.spaces) {
        for (const Frame& part : space.floor == 0 ? space.shape.frames() : std::vector<Frame>()) {
            isTaken.fill(part.inMetres().grown(1), true);
        }
    }
    for (const Opening& each : plan.openings) {
        if (each.floor == 0 && each.isWay()) {
            isTaken.fill(frameAt(each.place.beyond()).inMetres().grown(1), true);
        }
    }
    for (const UsualPiece& usual : pieces) {
        int left = random.between(0, 99) < usual.percent ? std::min(usual.most, within.area() / usual.squaresEach) : 0;
        for (int tries = 20 * left; tries > 0 && left > 0; --tries) {
            const int x = random.between(within.inMetres().x, within.inMetres().right());
            const int y = random.between(within.inMetres().y, within.inMetres().bottom());
            const Piece piece{.symbol = random.pick(usual.symbols), .at = {x, y}};
            const Frame frame = stock.frameOf(piece);
            if (within.inMetres().holds(frame) && FloorPlan::grid.inMetres().holds(frame) &&
                std::ranges::none_of(frame.squares(), [&](Square each) { return isTaken.at(each); })) {
                isTaken.fill(frame, true);
                plan.furniture.push_back(piece);
                --left;
            }
        }
    }
}

} // namespace

std::optional<Frame> placeInGrounds(Draft& draft, GridSize size) {
    Frame all;
    for (const Space& each : draft.plan.spaces) {
        all = each.floor == 0 && !isA(each, Fabric::Path) ? all.united(each.shape.bounds()) : all;
    }
    if (all.empty()) {
        return Frame{FloorPlan::grid.middle().x, FloorPlan::grid.middle().y, size.width, size.height};
    }
    std::vector<Frame> taken;
    for (const Space& each : draft.plan.spaces) {
        if (each.floor >= 0) {
            taken.push_back(each.shape.bounds().grown(each.enclosure == Enclosure::Open ? 1 : 2));
        }
    }
    std::optional<Frame> best;
    int leastCost = std::numeric_limits<int>::max();
    for (const Square corner : all.grown(std::max(size.width, size.height) + 2).squares()) {
        const Frame frame{corner.x, corner.y, size.width, size.height};
        const Frame both = all.united(frame);
        const Square off = frame.middle() - all.middle();
        // Above its key, a page has a wide place for the map.
        const int cost = (std::max(both.width * 3, both.height * 4) * 4) + both.width + both.height + std::abs(off.x) +
                         std::abs(off.y) + draft.random.between(0, 8);
        if (cost < leastCost && isOnTheGrid(0, frame) &&
            std::ranges::none_of(taken, [&](const Frame& each) { return each.overlaps(frame); })) {
            leastCost = cost;
            best = frame;
        }
    }
    return best;
}

void addPath(Draft& draft, const Blueprint& blueprint) {
    const Opening* door = findIf(draft.plan.openings, [&](const Opening& each) {
        const Space* inside = draft.plan.spaceAt(0, each.place.at);
        return each.floor == 0 && each.isWay() && inside != nullptr && inside->id == draft.entrance &&
               draft.plan.spaceAt(0, each.place.beyond()) == nullptr;
    });
    if (door == nullptr || door->place.side != Direction::South) {
        return;
    }
    const Square start = door->place.beyond();
    const Frame house = boundsOf(draft.plan, 0);
    const bool isStreet = blueprint.massing == Massing::Narrow;
    const Frame path =
        isStreet ? Frame{house.x - 8, start.y, house.width + 16, 2} : Frame::between(start, {start.x, house.bottom()});
    if (std::ranges::none_of(draft.plan.spaces,
                             [&](const Space& each) { return each.floor == 0 && each.shape.overlaps(path); })) {
        draft.add(Fabric::Path, 0, path).ground = isStreet ? Ground::Cobbles : Ground::Earth;
    }
}

void finishGrounds(Draft& draft, const Blueprint& blueprint) {
    Frame grounds;
    for (const Space& each : draft.plan.spaces) {
        grounds =
            each.floor == 0 && !isPath(each) && !each.isHidden ? grounds.united(each.shape.bounds().grown(2)) : grounds;
    }
    if (Space* path = findIf(draft.plan.spaces, isPath); path != nullptr && blueprint.massing != Massing::Narrow) {
        Frame longer = path->shape.bounds();
        longer.height = std::min(grounds.bottom(), FloorPlan::grid.bottom()) - longer.y;
        if (!longer.empty() && std::ranges::none_of(draft.plan.spaces, [&](const Space& each) {
                return &each != path && each.floor == 0 && each.shape.overlaps(longer);
            })) {
            path->shape = longer;
        }
    }
    plantAround(draft.plan, grounds, blueprint.grounds, *draft.stock, draft.random);
}

} // namespace heldenhaus
