#pragma once

#include "core/household/rooms_and_staff.h"

namespace heldenhaus {

/// That of its space in the house's plan, which has its place and its label.
using RoomId = SpaceId;

struct Room {
    RoomId id;
    RoomTypeId type;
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
