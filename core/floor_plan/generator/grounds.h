#pragma once

#include "core/floor_plan/generator/draft.h"

namespace heldenhaus {

/// From the front door to the south, or the street along a narrow house.
void addPath(Draft& draft, const Blueprint& blueprint);
/// Apart from all else, and so that the grounds stay compact.
std::optional<Frame> placeInGrounds(Draft& draft, GridSize size);
/// Plants the trees, and lets the path run on to the edge of the picture.
void finishGrounds(Draft& draft, const Blueprint& blueprint);

} // namespace heldenhaus
