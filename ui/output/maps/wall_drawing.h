#pragma once

#include "ui/output/maps/map_ink.h"

class QPainter;

namespace heldenhaus {

void paintWalls(QPainter& painter, const FloorPlan& plan, const Storey& storey, const QColor& colour = mapInk);
void paintOpening(QPainter& painter, const Opening& opening, WallKind wall, MapStyle style);
/// As seen from that floor: going up, or coming from below. In a round space they wind.
void paintStairs(QPainter& painter, const Stairs& stairs, const Storey& storey, MapStyle style);

} // namespace heldenhaus
