#pragma once

#include "core/base/die.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QImage;
class QPainter;

namespace heldenhaus {

struct DieColours {
    QColor outline;
    QColor fill;
    QColor number;
};

/// The die's outline with its number of sides, in a square. The caller writes any modifier beside it.
void paintDie(QPainter& painter, const QRectF& square, Die die, const DieColours& colours, QFont font);

/// Fills a rounded frame with the picture, cut evenly at the sides and mostly at the bottom, as faces are near the top.
void paintPortrait(QPainter& painter, const QRectF& frame, const QImage& picture);

} // namespace heldenhaus
