#pragma once

#include "core/floor_plan/generator/draft.h"

namespace heldenhaus {

// A house is a few ranges of rooms, side by side along a corridor. This shares the rooms out among them.

/// A room's part of a range.
struct Bay {
    WantedSpace wanted;
    int length = 0;
};

struct RoomRange {
    int depth = 0;
    /// On all of its floors.
    int length = 0;
    /// Its length is given, and it has no ground floor.
    bool isAboveHall = false;
    /// For each floor, in their order.
    std::vector<std::vector<Bay>> bays;

    [[nodiscard]] int used(std::size_t floor) const;
    /// Up to the highest floor that has a room.
    [[nodiscard]] std::size_t storeys() const;
};

/// Lengthens the ranges where it must. Rooms that belong beside each other stay together.
void shareOut(Draft& draft, const Blueprint& blueprint, std::vector<WantedSpace> rooms,
              const std::vector<RoomRange*>& ranges);
/// Enlarges its rooms and adds fillers, until so many floors have no gap.
void fillUp(Draft& draft, const Blueprint& blueprint, RoomRange& range, std::size_t storeys);
/// Adds its rooms to the plan. `frame` has the corridor on the side `inner`.
void placeRooms(Draft& draft, const RoomRange& range, const Frame& frame, Direction inner);
int lengthFor(GridSize size, int depth, const Blueprint& blueprint);

} // namespace heldenhaus
