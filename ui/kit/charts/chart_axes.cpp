#include "ui/kit/charts/chart_axes.h"

#include "ui/kit/style/theme.h"
#include "ui/wording/campaign/town_words.h"

#include <cmath>

namespace heldenhaus {

double roundReach(double highest) {
    const double needed = std::max(highest, 1.0) * 1.1 / ChartAxes::gridLines;
    const double magnitude = std::pow(10, std::floor(std::log10(needed)));
    for (const double factor : {1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0}) {
        if (factor * magnitude >= needed) {
            return factor * magnitude * ChartAxes::gridLines;
        }
    }
    return 10 * magnitude * ChartAxes::gridLines;
}

QPointF ChartAxes::placeOf(QPointF value) const {
    return area.bottomLeft() + QPointF(value.x() / reach.x() * area.width(), -value.y() / reach.y() * area.height());
}

void ChartAxes::paint(QPainter& painter, const std::function<QString(double)>& horizontalLabel) const {
    for (int line = 0; line <= gridLines; ++line) {
        const QPointF value = reach * line / gridLines;
        const QPointF at = placeOf(value);
        painter.setPen(colours().border);
        painter.drawLine(QLineF(area.left(), at.y(), area.right(), at.y()));
        painter.drawLine(QLineF(at.x(), area.top(), at.x(), area.bottom()));
        painter.setPen(colours().muted);
        painter.drawText(QRectF(0, at.y() - 10, area.left() - 5, 20), Qt::AlignRight | Qt::AlignVCenter,
                         decimalText(value.y()));
        painter.drawText(QRectF(at.x() - 40, area.bottom() + 2, 80, 16), Qt::AlignHCenter, horizontalLabel(value.x()));
    }
}

} // namespace heldenhaus
