#include "ui/output/print/designs/design_art.h"

#include <QPainter>

namespace heldenhaus {

void drawLozenge(QPainter& painter, QPointF middle, qreal radius) {
    painter.drawPolygon(QPolygonF({middle + QPointF(0, -radius), middle + QPointF(radius, 0),
                                   middle + QPointF(0, radius), middle + QPointF(-radius, 0)}));
}

QPainterPath notched(const QRectF& box, qreal radius) {
    QPainterPath path;
    const auto around = [&](QPointF corner) {
        return QRectF(corner - QPointF(radius, radius), QSizeF(radius, radius) * 2);
    };
    path.moveTo(box.left(), box.top() + radius);
    path.arcTo(around(box.topLeft()), 270, 90);
    path.arcTo(around(box.topRight()), 180, 90);
    path.arcTo(around(box.bottomRight()), 90, 90);
    path.arcTo(around(box.bottomLeft()), 0, 90);
    path.closeSubpath();
    return path;
}

void inEachCorner(QPainter& painter, const QRectF& box, const std::function<void()>& draw) {
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        painter.save();
        painter.translate(corner);
        painter.scale(corner.x() > box.left() ? -1 : 1, corner.y() > box.top() ? -1 : 1);
        draw();
        painter.restore();
    }
}

} // namespace heldenhaus
