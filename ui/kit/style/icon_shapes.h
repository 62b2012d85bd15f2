#pragma once

#include "ui/kit/style/icons.h"

class QPainter;

namespace heldenhaus {

/// Of the square that the icons are drawn in.
constexpr int iconGrid = 24;

/// The program's own icon has its own colours.
void drawIcon(QPainter& painter, Icon name, const QColor& colour);

} // namespace heldenhaus
