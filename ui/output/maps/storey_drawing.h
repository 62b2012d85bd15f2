#pragma once

#include "ui/output/maps/map_ink.h"
#include "ui/output/maps/shown_plan.h"

class QPainter;

namespace heldenhaus {

enum class Lettering : std::uint8_t { None, Names };

/// Which part of a plan is drawn, and how.
struct MapView {
    int floor = 0;
    /// In squares. Its corner lies at the painter's origin.
    QRectF area;
    /// The side of a square.
    qreal scale = 40;
    MapStyle style = MapStyle::Colour;
    Lettering lettering = Lettering::Names;
    /// As the editor has it: the walls below show faintly, and the grid has no end.
    bool isForTracing = false;
    /// It gets a ring around it.
    SpaceId marked;

    /// From squares to the painter.
    [[nodiscard]] QTransform transform() const {
        return QTransform::fromScale(scale, scale).translate(-area.x(), -area.y());
    }
};

/// The one painter of the window, the pages and the pictures. It keeps to the painter's clip, and skips what lies
/// outside.
void paintStorey(QPainter& painter, const ShownPlan& shown, const MapView& view);
/// What a picture of that floor shows, with a margin. All floors above the ground have the same.
Frame pictureFrameOf(const FloorPlan& plan, int floor);

} // namespace heldenhaus
