#pragma once

#include "core/floor_plan/generator/draft.h"

namespace heldenhaus {

/// Adds a space without moving what is there: with a door or stairs, windows and furniture. It goes on `floor` if it
/// can, else where its type belongs, and land into the grounds. False if the grid has no room.
bool join(Draft& draft, const WantedSpace& wanted, std::optional<int> floor = {});
/// Gives the last space of the plan, which has its place, a door, windows and furniture.
void moveIn(Draft& draft);
/// From a neighbour, by stairs or from outside. False if there is no such way.
bool makeWayTo(Draft& draft, const Space& space);

} // namespace heldenhaus
