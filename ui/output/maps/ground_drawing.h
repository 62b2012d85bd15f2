#pragma once

#include "ui/output/maps/map_ink.h"
#include "ui/output/maps/shown_plan.h"

class QPainter;

namespace heldenhaus {

// Each paints only the squares of `seen`.

/// The meadow around a ground floor.
void paintMeadow(QPainter& painter, const Frame& seen, const Storey& storey, MapStyle style);
/// The hatching around what is dug out.
void paintRock(QPainter& painter, const Frame& seen, const Storey& storey);
void paintGround(QPainter& painter, const Frame& seen, const Space& space, const QPainterPath& outline, MapStyle style);
/// Scaffolding, or soot and cracks.
void paintRepair(QPainter& painter, const Space& space, const QPainterPath& outline, Repair repair, MapStyle style);
void paintGrid(QPainter& painter, const Frame& seen, const QColor& colour);

} // namespace heldenhaus
