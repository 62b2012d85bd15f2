#pragma once

#include "core/floor_plan/plan_edits.h"
#include "ui/campaign/plans/plan_picking.h"

#include <QList>

namespace heldenhaus {

/// `Paste` is no button, but what Ctrl+V turns to.
enum class PlanTool : std::uint8_t { Select, Space, Paint, Door, Window, Stairs, Furniture, Paste };

/// The tool in hand, and what each is set to.
struct Toolbox {
    PlanTool tool = PlanTool::Select;
    SpaceTypeId type{std::string(keyOf(Fabric::Room))};
    bool erases = false;
    Opening door;
    bool goesDown = false;
    SymbolId symbol;
    /// How often the user has turned what is in hand. Until then, furniture turns its back to the nearest wall.
    int turns = 0;
    /// On floor 0.
    FloorPlan copied;
    /// What was cut stays until it is put down, so that a household's room is moved and not torn down.
    Selection cut;

    /// It shows its edit under the pointer before any button is pressed.
    [[nodiscard]] bool stamps() const { return tool >= PlanTool::Door; }
};

/// The points that the pointer has passed since it was pressed. A click has one.
struct Gesture {
    QList<QPointF> trail;
    Qt::KeyboardModifiers keys;
};

/// Nothing if it would change nothing, or only the selection.
std::optional<PlanEdit> editFor(const Toolbox& box, const PlanSheet& sheet, const Gesture& gesture);
/// What an edit puts on the floor, to outline it by.
FloorPlan outcomeOf(const PlanEdit& edit, const FloorPlan& plan);
/// What is selected once the edit has made `after` of `before`.
Selection selectionAfter(const PlanEdit& edit, const PlanSheet& before, const FloorPlan& after);

} // namespace heldenhaus
