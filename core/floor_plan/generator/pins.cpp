#include "core/floor_plan/generator/pins.h"

#include "core/floor_plan/plan_faults.h"
#include "core/floor_plan/plan_parts.h"

namespace heldenhaus {
namespace {

/// So that one of the pinned spaces lies where the building has its own version of it.
void alignWith(Draft& draft, const FloorPlan& pinned) {
    const Space& anchor = draft.random.pick(pinned.spaces);
    if (const Space* twin = draft.plan.find(anchor.id)) {
        const Frame want = anchor.shape.bounds();
        const Frame have = twin->shape.bounds();
        const int x = draft.happens(50) ? want.x - have.x : want.right() - have.right();
        const int y = draft.happens(50) ? want.y - have.y : want.bottom() - have.bottom();
        draft.plan = shifted(std::move(draft.plan), {{x * metresPerSquare, y * metresPerSquare}});
    }
}

/// To the neighbour with which they make the most compact room, or else as a room of their own.
void giveAway(Draft& draft, int floor, const Footprint& scrap) {
    Space* best = nullptr;
    int leastWaste = scrap.area() >= 4 && isStout(scrap.bounds()) ? 0 : std::numeric_limits<int>::max();
    for (Space& each : draft.plan.spaces) {
        if (each.floor == floor && !each.isPinned && !each.isRound && each.enclosure == Enclosure::Room &&
            each.shape.bounds().grown(1).overlaps(scrap.bounds())) {
            const Footprint both = each.shape + scrap;
            const int waste = both.bounds().area() - both.area();
            if (waste < leastWaste && both.parts().size() == 1 && isStout(both.bounds())) {
                leastWaste = waste;
                best = &each;
            }
        }
    }
    if (best != nullptr) {
        best->shape = best->shape + scrap;
    } else {
        draft.add(isStout(scrap.bounds()) ? Fabric::Room : Fabric::Corridor, floor, scrap);
    }
}

/// Builds below whatever stands on nothing, and returns how many squares that took.
int underpin(Draft& draft) {
    int added = 0;
    for (int floor = floorsOf(draft.plan).back(); floor > 0; --floor) {
        Footprint unsupported;
        for (const Space& each : draft.plan.spaces) {
            unsupported = each.floor == floor ? unsupported + each.shape : unsupported;
        }
        for (const Space& each : draft.plan.spaces) {
            unsupported = each.floor == floor - 1 && (each.isPinned || each.enclosure == Enclosure::Room)
                              ? unsupported - each.shape
                              : unsupported;
        }
        for (Space& each : draft.plan.spaces) {
            each.shape = each.floor == floor - 1 ? each.shape - unsupported : each.shape;
        }
        added += unsupported.area();
        for (const Footprint& part : unsupported.parts()) {
            giveAway(draft, floor - 1, part);
        }
    }
    return added;
}

/// As far as they still lead somewhere. Returns how many do not.
int keepFittings(Draft& draft, const FloorPlan& pinned) {
    for (const Stairs& each : pinned.stairs) {
        std::erase_if(draft.plan.stairs,
                      [&](const Stairs& own) { return own.floor == each.floor && own.at == each.at; });
        draft.plan.stairs.push_back(each);
    }
    Storeys storeys(draft.plan);
    std::ranges::copy_if(pinned.openings, std::back_inserter(draft.plan.openings), [&](const Opening& each) {
        const Storey& storey = storeys[each.floor];
        const bool hasFloors = each.floor == 0 || (storey.spaceAt(each.place.at) != nullptr &&
                                                   storey.spaceAt(each.place.beyond()) != nullptr);
        return !faultIn(each, storey) && (hasFloors || !each.isWay());
    });
    return static_cast<int>(pinned.openings.size() - draft.plan.openings.size());
}

} // namespace

int fitAround(Draft& draft, const FloorPlan& pinned) {
    alignWith(draft, pinned);
    int harm = 0;
    std::vector<std::pair<int, Footprint>> scraps;
    for (const Space& space : std::exchange(draft.plan.spaces, {})) {
        Footprint left = space.shape;
        for (const Space& pin : pinned.spaces) {
            left = pin.floor == space.floor ? left - pin.shape : left;
        }
        std::vector<Footprint> parts = left.parts();
        const bool isTwin = pinned.find(space.id) != nullptr;
        harm += isTwin ? left.area() : 2 * (space.shape.area() - left.area());
        const bool isWay = draft.typeOf(space).passage == Passage::Way;
        if (!isTwin && !parts.empty() &&
            (left == space.shape ||
             (parts.front().area() * 2 >= space.shape.area() && (isWay || isStout(parts.front().bounds()))))) {
            draft.add(space, space.floor, parts.front());
            parts.erase(parts.begin());
        }
        for (Footprint& part : parts) {
            scraps.emplace_back(space.floor, std::move(part));
        }
    }
    draft.plan.spaces.insert(draft.plan.spaces.end(), pinned.spaces.begin(), pinned.spaces.end());
    draft.plan.furniture = pinned.furniture;
    for (const auto& [floor, scrap] : scraps) {
        giveAway(draft, floor, scrap);
    }
    harm += 3 * underpin(draft);
    std::erase_if(draft.plan.furniture, [&](const Piece& piece) {
        return std::ranges::any_of(draft.plan.stairs, [&](const Stairs& each) {
            return each.touches(piece.floor) && draft.stock->frameOf(piece).inSquares().holds(each.at);
        });
    });
    return harm + (20 * static_cast<int>(pinned.furniture.size() - draft.plan.furniture.size())) +
           keepFittings(draft, pinned);
}

} // namespace heldenhaus
