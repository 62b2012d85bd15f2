#pragma once

#include "core/floor_plan/floor_plan.h"
#include "core/json/objects.h"

namespace heldenhaus::json {

/// Refuses a plan that cannot be.
void read(const Node& node, FloorPlan& plan);

// Scripts spell these as files do.
/// `[x, y]`
void read(const Node& node, Square& square);
Output write(Square square);
/// A list of `[x, y]` and `[x, y, width, height]`.
void read(const Node& node, Footprint& shape);
/// A length in squares, which may end in a half.
int readMetres(const Node& node);
constexpr Bounds floorBounds{.least = FloorPlan::lowestFloor, .most = FloorPlan::highestFloor};

/// The elements of a list of so many.
std::vector<Node> tupleIn(const Node& node, std::size_t least, std::size_t most);

} // namespace heldenhaus::json
