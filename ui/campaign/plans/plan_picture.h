#pragma once

#include "ui/output/maps/storey_drawing.h"

#include <QPixmap>

class QWidget;

namespace heldenhaus {

/// The part of a floor that a widget shows. It is kept as a picture, and painted anew only where it changes, as a whole
/// palace takes longer than a frame.
class PlanPicture {
public:
    explicit PlanPicture(const QWidget& widget) : m_widget(&widget) {}

    /// The plan as it is, or as it would be after the edit under the pointer.
    void show(ShownPlan shown);
    void setFloor(int floor);
    void setStyle(MapStyle style);
    /// All of the floor, as large as it goes.
    void fit();
    /// The point of the widget stays where it is.
    void zoom(qreal factor, QPointF around);
    void pan(QPoint by);
    /// Pans no further than it takes.
    void reveal(const QRectF& squares);

    [[nodiscard]] const MapView& view() const { return m_view; }
    [[nodiscard]] QPointF toSquares(QPointF point) const { return m_view.transform().inverted().map(point); }
    /// Up to date.
    const QPixmap& pixmap();

private:
    void place(QPointF corner, qreal scale);

    const QWidget* m_widget;
    ShownPlan m_shown;
    MapView m_view{.isForTracing = true};
    QPixmap m_pixmap;
    /// In the widget's pixels.
    QRegion m_stale;
};

/// Rings and frames around all of a part. The painter counts in squares.
void paintOutlines(QPainter& painter, const FloorPlan& part, int floor, const QColor& colour);

} // namespace heldenhaus
