#pragma once

#include <QPainter>

#include <functional>

namespace heldenhaus {

/// The grid that the charts share. Both axes start at zero.
struct ChartAxes {
    static constexpr int gridLines = 4;

    QRectF area;
    /// The values at the top right corner.
    QPointF reach{1, 1};

    [[nodiscard]] QPointF placeOf(QPointF value) const;
    void paint(QPainter& painter, const std::function<QString(double)>& horizontalLabel) const;
};

/// A little past `highest`, and so that the grid lines fall on round numbers.
double roundReach(double highest);

} // namespace heldenhaus
