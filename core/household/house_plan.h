#pragma once

#include "core/floor_plan/generator/generate_plan.h"
#include "core/household/house.h"

namespace heldenhaus {

/// The space that a room of that type needs, as yet without an id or a place.
WantedSpace wantedFor(const RoomType& type, const PlanStock& stock);
/// By the campaign's rules if they have such a room.
GridSize sizeOf(const SpaceTypeId& type, const HouseholdRules& rules, const PlanStock& stock);
/// Whether its kind has the squares for all its rooms, and the grounds for all its land.
bool holdsItsRooms(const House& house, const HouseholdRules& rules);

/// A setting's own kind of house is built like the one that is nearest to it in size.
Blueprint blueprintFor(const HouseType& type, const PlanStock& stock);
/// Gives a house without rooms those that its kind comes with, and adds their spaces to the order.
void addUsualRooms(House& house, PlanOrder& order, const HouseholdRules& rules, const PlanStock& stock);
/// It has no rooms, or just those that it came with, as they came.
bool hasUntouchedPlan(const House& house);

} // namespace heldenhaus
