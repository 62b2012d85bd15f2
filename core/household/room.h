#pragma once

#include "core/household/rooms_and_staff.h"

namespace heldenhaus {

using RoomId = Id<struct RoomTag>;

KEYED_ENUM(Wall, (North, "north"), (East, "east"), (South, "south"), (West, "west"));

struct RoomPlace {
    static constexpr int grounds = -1;

    /// From 0, or `grounds`.
    int floor = 0;
    int x = 0;
    int y = 0;
    GridSize size;

    [[nodiscard]] bool overlaps(const RoomPlace& other) const {
        return floor == other.floor && x < other.x + other.size.width && other.x < x + size.width &&
               y < other.y + other.size.height && other.y < y + size.height;
    }

    bool operator==(const RoomPlace&) const = default;
};

struct Room {
    RoomId id;
    RoomTypeId type;
    /// In place of its type's name.
    std::string name;
    RoomPlace place;
    std::vector<Wall> doors;
    bool isHidden = false;
    /// It came with the house, whose own numbers include it: it costs and gives nothing more.
    bool isOriginal = false;
    bool isDamaged = false;
    /// While it is being built or repaired.
    std::optional<int> readyOn;
    UnknownKeys unknown;

    [[nodiscard]] bool isUsable() const { return !isDamaged && !readyOn; }

    bool operator==(const Room&) const = default;
};

} // namespace heldenhaus
