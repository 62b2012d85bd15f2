#pragma once

#include "core/household/house.h"

namespace heldenhaus {

GridSize gridOf(const HouseType& type, int floor);

enum class PlaceFault : std::uint8_t { Outside, Overlap };

/// The room's own present place is not in its way.
std::optional<PlaceFault> faultInPlace(const Room& room, const RoomPlace& place, const House& house,
                                       const HouseholdRules& rules);
/// The first that is free, on `floor` if there is one, turned if need be.
std::optional<RoomPlace> freePlaceFor(const RoomType& type, const House& house, const HouseholdRules& rules,
                                      int floor = 0);
/// With a door toward the inside of the house.
Room newRoom(const RoomType& type, const RoomPlace& place, const House& house, const HouseholdRules& rules);
/// Adds the rooms that its type comes with, as far as they fit.
void layOutUsualPlan(House& house, const HouseholdRules& rules);
/// It has no rooms, or just those that it came with, as they came.
bool hasUntouchedPlan(const House& house, const HouseholdRules& rules);
/// Moves each room that no longer fits. False if one finds no place.
bool refitRooms(House& house, const HouseholdRules& rules);

} // namespace heldenhaus
