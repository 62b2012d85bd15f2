#pragma once

#include "core/household/coat_of_arms.h"

#include <QRectF>

class QPainter;

namespace heldenhaus {

/// A shield that fills the frame, which should be a fifth higher than wide.
void paintArms(QPainter& painter, const QRectF& frame, const CoatOfArms& arms);

} // namespace heldenhaus
