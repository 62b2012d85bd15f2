#pragma once

#include "ui/output/maps/storey_drawing.h"

namespace heldenhaus {

/// Each space's number, and its name where that fits, on the part of its floor that has least furniture.
void paintLettering(QPainter& painter, const ShownPlan& shown, const MapView& view);

} // namespace heldenhaus
