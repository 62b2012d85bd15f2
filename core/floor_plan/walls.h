#pragma once

#include "core/floor_plan/storey.h"

namespace heldenhaus {

// The lines that follow from the spaces, for drawing and for virtual tabletops. All lengths are in squares.

struct PlanPoint {
    double x = 0;
    double y = 0;
};
using Polyline = std::vector<PlanPoint>;

/// `along` runs clockwise from 0 to 1, and `inward` into the square.
PlanPoint pointOn(WallPlace place, double along, double inward = 0);
/// Of the gap in the wall.
double widthOf(OpeningKind kind);

/// The closed rings around a space, its round corners included.
std::vector<Polyline> outlineOf(const Space& space, const FloorPlan& plan, const Storey& storey);

struct WallLine {
    WallKind kind = WallKind::Inner;
    Polyline points;
};

/// In pieces of at most a square, with a gap at each opening.
std::vector<WallLine> wallsOf(const FloorPlan& plan, const Storey& storey);
/// Joins the lines that end where another begins or ends, and drops the points within straight stretches.
std::vector<Polyline> chained(const std::vector<Polyline>& lines);

} // namespace heldenhaus
