#pragma once

#include "core/floor_plan/generator/draft.h"

namespace heldenhaus {

/// Gives a plan without doors its front door, and a way to each space that can have one.
void addDoors(Draft& draft);
void addWindows(Draft& draft, const Space& space);
/// At the best of those places, which are seen from inside `into`. What stands in its way goes. False if none will do.
bool addDoor(Draft& draft, const Space& into, const std::vector<WallPlace>& places);
/// Its walls toward that space, or for null toward the outside.
std::vector<WallPlace> wallsToward(const Space& space, const Space* other, const Storey& storey);

} // namespace heldenhaus
