#include "core/floor_plan/generator/ranges.h"

#include <numeric>

namespace heldenhaus {
namespace {

using Suite = std::vector<WantedSpace>;

/// The first that wants to lie beside a room goes before it, and the second behind it.
std::vector<Suite> suitesOf(const Draft& draft, std::vector<WantedSpace> rooms) {
    std::ranges::stable_partition(rooms,
                                  [&](const WantedSpace& each) { return draft.typeOf(each.space).beside.empty(); });
    std::vector<Suite> suites;
    for (WantedSpace& room : rooms) {
        const SpaceTypeId& beside = draft.typeOf(room.space).beside;
        Suite* host = findIf(suites, [&](const Suite& suite) {
            return findIf(suite, [&](const WantedSpace& each) { return each.space.type == beside; }) != nullptr;
        });
        if (host == nullptr) {
            suites.push_back({std::move(room)});
        } else {
            host->insert(host->size() == 1 ? host->begin() : host->end(), std::move(room));
        }
    }
    return suites;
}

int areaOf(const Suite& suite) {
    return std::accumulate(suite.begin(), suite.end(), 0,
                           [](int sum, const WantedSpace& each) { return sum + each.size.area(); });
}

bool suitsFloor(Level level, int floor, int storeys) {
    switch (level) {
    case Level::Any: return true;
    case Level::Upper: return floor > 0 || storeys == 1;
    case Level::Top: return floor == storeys - 1;
    default: return floor == 0;
    }
}

/// Of those that suit it, the one that has least so far, and rather a low one.
std::size_t floorFor(Level level, const std::vector<int>& areas) {
    const auto climb = [](std::size_t floor) { return 6 * static_cast<int>(floor * floor); };
    std::optional<std::size_t> best;
    for (std::size_t floor = 0; floor < areas.size(); ++floor) {
        if (suitsFloor(level, static_cast<int>(floor), static_cast<int>(areas.size())) &&
            (!best || areas[floor] + climb(floor) < areas[*best] + climb(*best))) {
            best = floor;
        }
    }
    return best.value_or(0);
}

void putSuite(Draft& draft, const Blueprint& blueprint, Suite suite, std::size_t floor,
              const std::vector<RoomRange*>& ranges) {
    RoomRange* best = ranges.front();
    int leastCost = std::numeric_limits<int>::max();
    for (RoomRange* range : ranges) {
        int end = range->used(floor);
        for (const WantedSpace& each : suite) {
            end += lengthFor(each.size, range->depth, blueprint);
        }
        const int excess = std::max(0, end - range->length);
        const int raised = std::max(0, static_cast<int>(floor) - static_cast<int>(range->storeys()));
        const int cost = (excess * 4) + end + (raised * 3) + draft.random.between(0, 4);
        if (cost < leastCost && (!range->isAboveHall || (floor > 0 && excess == 0))) {
            leastCost = cost;
            best = range;
        }
    }
    if (draft.happens(50)) {
        std::ranges::reverse(suite);
    }
    std::vector<Bay>& bays = best->bays[floor];
    auto place = draft.happens(50) ? bays.begin() : bays.end();
    for (WantedSpace& each : suite) {
        const int length = lengthFor(each.size, best->depth, blueprint);
        place = bays.insert(place, {std::move(each), length}) + 1;
    }
    best->length = std::max({best->length, best->used(floor), 2});
}

/// The one that the house has least of.
const SpaceType& fillerFor(Draft& draft, const Blueprint& blueprint, int floor, bool fitsCloset) {
    const SpaceType* best = &draft.stock->typeOf(Fabric::Room);
    int leastCost = std::numeric_limits<int>::max();
    for (const SpaceTypeId& id : blueprint.fillers) {
        const SpaceType& type = draft.stock->typeOf(id);
        // A house can use more rooms upstairs than workrooms.
        const int cost =
            (draft.fillersUsed[id] * (type.level == Level::Ground ? 60 : 25)) + draft.random.between(0, 30);
        if (suitsFloor(type.level, floor, blueprint.storeys) && (fitsCloset || !isCloset(type.size)) &&
            cost < leastCost) {
            leastCost = cost;
            best = &type;
        }
    }
    ++draft.fillersUsed[best->id];
    return *best;
}

void fillFloor(Draft& draft, const Blueprint& blueprint, RoomRange& range, std::size_t floor) {
    std::vector<Bay>& bays = range.bays[floor];
    const auto slack = [&](const Bay& bay) {
        const int usual = lengthFor(bay.wanted.size, range.depth, blueprint);
        return isCloset(bay.wanted.size) ? -range.length : std::min(usual + (usual / 2), 3 * range.depth) - bay.length;
    };
    for (int gap = range.length - range.used(floor); gap > 0; gap = range.length - range.used(floor)) {
        const auto tightest = std::ranges::max_element(bays, {}, slack);
        if (tightest != bays.end() && (gap == 1 || (slack(*tightest) > 0 && draft.happens(gap == 2 ? 50 : 25)))) {
            ++tightest->length;
            continue;
        }
        WantedSpace filler =
            draft.spare(fillerFor(draft, blueprint, static_cast<int>(floor), range.depth <= 3 && !bays.empty()));
        const int length = std::min(gap, lengthFor(filler.size, range.depth, blueprint));
        bays.insert(draft.happens(50) ? bays.begin() : bays.end(), {std::move(filler), length});
    }
}

/// A small room that needs no window leaves the outer part of a deep range to a neighbour.
void yieldOuterPart(Draft& draft, std::size_t small, std::size_t neighbour, Direction inner) {
    Space& space = draft.plan.spaces[small];
    Space& other = draft.plan.spaces[neighbour];
    const Frame whole = space.shape.bounds();
    const Frame first = whole.beside(inner).moved(Square().next(opposite(inner)));
    const Frame kept = first.united(first.moved(Square().next(opposite(inner))));
    const Footprint grown = other.shape + (Footprint(whole) - kept);
    if (draft.typeOf(other).hasWindows && other.shape.frames().size() == 1 && isStout(grown.bounds()) &&
        isStout(kept)) {
        other.shape = grown;
        space.shape = kept;
    }
}

} // namespace

int RoomRange::used(std::size_t floor) const {
    return std::accumulate(bays[floor].begin(), bays[floor].end(), 0,
                           [](int sum, const Bay& bay) { return sum + bay.length; });
}

std::size_t RoomRange::storeys() const {
    std::size_t count = bays.size();
    while (count > 0 && bays[count - 1].empty()) {
        --count;
    }
    return count;
}

int lengthFor(GridSize size, int depth, const Blueprint& blueprint) {
    const int length = ((size.area() * blueprint.sizePercent) + (depth * 60)) / (depth * 100);
    return std::clamp(length, depth <= 3 && isCloset(size) ? 1 : 2, 3 * depth);
}

void shareOut(Draft& draft, const Blueprint& blueprint, std::vector<WantedSpace> rooms,
              const std::vector<RoomRange*>& ranges) {
    draft.shuffle(rooms);
    std::vector<Suite> suites = suitesOf(draft, std::move(rooms));
    const auto levelOf = [&](const Suite& suite) { return draft.typeOf(suite[suite.size() / 2].space).level; };
    std::ranges::stable_sort(suites, {}, [&](const Suite& suite) {
        const Level level = levelOf(suite);
        return std::tuple(level == Level::Any, level == Level::Upper, level == Level::Top, -areaOf(suite));
    });
    std::vector<int> areas(static_cast<std::size_t>(blueprint.storeys));
    for (Suite& suite : suites) {
        const std::size_t floor = floorFor(levelOf(suite), areas);
        areas[floor] += areaOf(suite);
        putSuite(draft, blueprint, std::move(suite), floor, ranges);
    }
}

void fillUp(Draft& draft, const Blueprint& blueprint, RoomRange& range, std::size_t storeys) {
    for (std::size_t floor = range.isAboveHall ? 1 : 0; floor < storeys; ++floor) {
        fillFloor(draft, blueprint, range, floor);
    }
}

void placeRooms(Draft& draft, const RoomRange& range, const Frame& frame, Direction inner) {
    for (int floor = 0; const std::vector<Bay>& bays : range.bays) {
        const std::size_t first = draft.plan.spaces.size();
        for (int offset = 0; const Bay& bay : bays) {
            draft.add(bay.wanted.space, floor,
                      isNorthOrSouth(inner) ? Frame{frame.x + offset, frame.y, bay.length, frame.height}
                                            : Frame{frame.x, frame.y + offset, frame.width, bay.length});
            offset += bay.length;
        }
        for (std::size_t index = 0; range.depth > 3 && bays.size() > 1 && index < bays.size(); ++index) {
            const SpaceType& type = draft.typeOf(bays[index].wanted.space);
            if (!type.hasWindows && bays[index].wanted.size.area() <= 4) {
                yieldOuterPart(draft, first + index, first + (index > 0 ? index - 1 : 1), inner);
            }
        }
        ++floor;
    }
}

} // namespace heldenhaus
