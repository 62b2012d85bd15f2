#include "ui/output/print/shapes.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>

namespace heldenhaus {
namespace {

struct DieShape {
    /// In a unit square.
    QPolygonF corners;
    /// Where the number sits.
    qreal middle = 0.5;
};

DieShape shapeOf(int sides) {
    switch (sides) {
    case 4: return {QPolygonF({{0.5, 0.03}, {1, 0.92}, {0, 0.92}}), 0.64};
    case 6: return {QPolygonF({{0.12, 0.12}, {0.88, 0.12}, {0.88, 0.88}, {0.12, 0.88}})};
    case 8: return {QPolygonF({{0.5, 0}, {0.98, 0.5}, {0.5, 1}, {0.02, 0.5}})};
    case 10: return {QPolygonF({{0.5, 0}, {0.98, 0.44}, {0.96, 0.7}, {0.5, 0.98}, {0.04, 0.7}, {0.02, 0.44}}), 0.54};
    default: return {QPolygonF({{0.5, 0.01}, {1, 0.38}, {0.81, 0.96}, {0.19, 0.96}, {0, 0.38}}), 0.54};
    }
}

} // namespace

void paintDie(QPainter& painter, const QRectF& square, Die die, const DieColours& colours, QFont font) {
    const DieShape shape = shapeOf(die.sides());
    const QTransform place =
        QTransform::fromTranslate(square.left(), square.top()).scale(square.width(), square.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(colours.outline, std::max(1.0, square.width() / 26), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours.fill);
    painter.drawPolygon(place.map(shape.corners));
    font.setPixelSize(qRound(square.height() * (square.height() < 24 ? 0.5 : 0.43)));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(colours.number);
    const QString sides = QString::number(die.sides());
    const QFontMetricsF metrics(font);
    painter.drawText(place.map(QPointF(0.5, shape.middle)) +
                         QPointF(-metrics.horizontalAdvance(sides), metrics.capHeight()) / 2,
                     sides);
    painter.restore();
}

void paintPortrait(QPainter& painter, const QRectF& frame, const QImage& picture) {
    const QSizeF shown = frame.size().scaled(picture.size(), Qt::KeepAspectRatio);
    const QPointF corner((picture.width() - shown.width()) / 2, (picture.height() - shown.height()) / 5);
    QPainterPath outline;
    outline.addRoundedRect(frame, 6, 6);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.drawImage(frame, picture, QRectF(corner, shown));
    painter.restore();
}

} // namespace heldenhaus
