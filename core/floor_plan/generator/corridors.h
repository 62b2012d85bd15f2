#pragma once

#include "core/floor_plan/generator/draft.h"

namespace heldenhaus {

/// Lets the rooms take over the stretches of corridor that nobody needs, and names an entrance if there is none.
void trimCorridors(Draft& draft);

} // namespace heldenhaus
