#pragma once

#include "ui/output/maps/map_ink.h"

class QPainter;

namespace heldenhaus {

/// With its back to the north and its corner at the origin. One without strokes is a crossed box.
void paintSymbol(QPainter& painter, const Symbol& symbol, MapStyle style);
void paintPiece(QPainter& painter, const Piece& piece, MapStyle style);

} // namespace heldenhaus
