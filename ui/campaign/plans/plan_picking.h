#pragma once

#include "core/floor_plan/plan_parts.h"

#include <QRectF>

namespace heldenhaus {

/// The floor that is being worked on. Points are in squares.
struct PlanSheet {
    const FloorPlan* plan = nullptr;
    /// It has the floor.
    Selection selection;
    /// How near counts as on a line.
    qreal reach = 0.15;

    [[nodiscard]] int floor() const { return selection.floor; }
};

Square squareAt(QPointF point);
/// The four sides of the point's square, the nearest first, each with its distance.
std::vector<std::pair<qreal, WallPlace>> sidesNear(QPointF point);
/// Seen from the selected space if that has it, else from a space on the point's side.
std::optional<WallPlace> wallAt(const PlanSheet& sheet, QPointF point);
/// The uppermost: an opening, stairs, furniture, or else the space.
Selection thingAt(const PlanSheet& sheet, QPointF point);
Selection thingsWithin(const PlanSheet& sheet, const QRectF& band);
/// Adds those that it lacks, and removes the others.
Selection toggled(Selection selection, const Selection& things);
/// Whether the thing is selected, or lies in a space that is.
bool isHeld(const PlanSheet& sheet, const Selection& thing);

} // namespace heldenhaus
