#pragma once

#include "core/base/random.h"
#include "core/floor_plan/storey.h"

namespace heldenhaus {

/// A space that has no place yet.
struct WantedSpace {
    Space space;
    GridSize size;
};

/// A plan while the generator works on it.
struct Draft {
    const PlanStock* stock = nullptr;
    Random random;
    FloorPlan plan;
    /// The space that has the front door, which faces south.
    SpaceId entrance;

    [[nodiscard]] const SpaceType& typeOf(const Space& space) const { return stock->typeOf(space.type); }
    [[nodiscard]] bool happens(int percent) { return random.between(0, 99) < percent; }
    template <class T> void shuffle(std::vector<T>& list) {
        for (std::size_t left = list.size(); left > 1; --left) {
            std::swap(list[left - 1], list[random.next() % left]);
        }
    }
    /// One that nobody asked for. Its id cannot be that of a wanted one, and is replaced in the end.
    [[nodiscard]] WantedSpace spare(const SpaceType& type) {
        WantedSpace wanted{spaceOf(type), type.size};
        wanted.space.isSpare = true;
        wanted.space.id = SpaceId(' ' + std::to_string(++spares));
        return wanted;
    }
    Space& add(Space space, int floor, Footprint shape) {
        space.floor = floor;
        space.shape = std::move(shape);
        return plan.spaces.emplace_back(std::move(space));
    }
    Space& add(Fabric part, int floor, Footprint shape) {
        return add(spare(stock->typeOf(part)).space, floor, std::move(shape));
    }

    int spares = 0;
    std::map<SpaceTypeId, int> fillersUsed;
};

/// So small that it must not grow with the house.
inline bool isCloset(GridSize size) { return size.area() <= 2; }

/// No room is thinner than 1 to 3.
inline bool isStout(const Frame& frame) {
    return std::max(frame.width, frame.height) <= 3 * std::min(frame.width, frame.height);
}

} // namespace heldenhaus
