#include "core/bundled/bundled.h"
#include "ui/campaign/plans/plan_canvas.h"

#include <QKeyEvent>

#include <ranges>

namespace heldenhaus {
namespace {

std::optional<Direction> directionOfKey(int key) {
    switch (key) {
    case Qt::Key_Up: return Direction::North;
    case Qt::Key_Right: return Direction::East;
    case Qt::Key_Down: return Direction::South;
    case Qt::Key_Left: return Direction::West;
    default: return std::nullopt;
    }
}

/// In the middle of the longest side that faces so.
WallPlace wallFacing(const Space& space, Direction side) {
    const auto sides = space.shape.sides();
    const auto& longest = *std::ranges::max_element(
        sides, {}, [&](const auto& each) { return each.front().side == side ? each.size() : 0; });
    return longest[longest.size() / 2];
}

} // namespace

bool PlanCanvas::event(QEvent* event) {
    // The window's own Paste would import a character.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && key->matches(QKeySequence::Paste)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PlanCanvas::keyPressEvent(QKeyEvent* event) {
    const Qt::KeyboardModifiers keys = event->modifiers() & ~Qt::KeypadModifier;
    const int key = event->key();
    if (const auto way = directionOfKey(key)) {
        takeArrow(*way, keys);
    } else if (key == Qt::Key_Space && m_box.tool == PlanTool::Select) {
        selectNextSpace(keys.testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        takeEnter(keys);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        const int by = key == Qt::Key_PageUp ? 1 : -1;
        keys.testFlag(Qt::ShiftModifier) ? moveToFloor(by) : setFloor(floor() + by);
    } else if (!takeCommandKey(*event)) {
        QWidget::keyPressEvent(event);
    }
}

bool PlanCanvas::takeCommandKey(const QKeyEvent& event) {
    if (event.matches(QKeySequence::Copy) || event.matches(QKeySequence::Cut)) {
        copy();
        if (const Selection held = m_selection; event.matches(QKeySequence::Cut) && !held.empty()) {
            paste();
            m_box.cut = held;
            showPreview();
        }
        return true;
    }
    if (event.matches(QKeySequence::Paste) || event.matches(QKeySequence::SelectAll)) {
        event.matches(QKeySequence::Paste) ? paste() : select(thingsWithin(sheet(), toRect(FloorPlan::grid)));
        return true;
    }
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    if (const int digit = event.key() - Qt::Key_1; digit >= 0 && digit < static_cast<int>(PlanTool::Paste)) {
        setTool(static_cast<PlanTool>(digit));
        return true;
    }
    switch (event.key()) {
    case Qt::Key_R: turn(); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: remove(); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(1.25); break;
    case Qt::Key_Minus: zoom(0.8); break;
    case Qt::Key_0: fit(); break;
    case Qt::Key_Menu: emit menuAsked(mapToGlobal(rect().center())); break;
    case Qt::Key_Escape:
        m_gesture || m_box.tool == PlanTool::Select ? select(m_gesture ? m_selection : Selection{.floor = floor()})
                                                    : setTool(PlanTool::Select);
        break;
    default: return false;
    }
    return true;
}

void PlanCanvas::takeArrow(Direction way, Qt::KeyboardModifiers keys) {
    const bool holdsSelection = m_box.tool == PlanTool::Select && !m_selection.empty();
    if (const Space* space = selectedSpace(); space != nullptr && keys.testFlag(Qt::ShiftModifier) && !m_gesture) {
        const bool isInward = keys.testFlag(Qt::ControlModifier);
        perform(MoveWall{floor(), wallFacing(*space, isInward ? opposite(way) : way), isInward ? -1 : 1});
        return;
    }
    if (holdsSelection && keys == Qt::NoModifier) {
        // To the next place where it can be, past whatever is in the way.
        const int step = m_selection.size() == m_selection.furniture.size() ? 1 : metresPerSquare;
        const auto moved = [&](int steps) { return MoveThings{m_selection, {Square().next(way, steps * step)}}; };
        const auto tries = std::views::iota(1, m_selection.openings.empty() ? 41 : 2);
        const auto free = std::ranges::find_if(
            tries, [&](int steps) { return edited(*m_shown.plan, moved(steps), builtInPlanStock()).has_value(); });
        perform(moved(free != tries.end() ? *free : 1));
        m_picture.reveal(metresToRect(metresOf(partOf(*m_shown.plan, m_selection), builtInPlanStock())));
        return;
    }
    // Whole squares for what fills one, and otherwise halves, so that it stops on each side of each wall.
    const bool isCoarse =
        m_box.tool == PlanTool::Space || m_box.tool == PlanTool::Paint || m_box.tool == PlanTool::Stairs;
    const qreal step = isCoarse ? 1 : 0.5;
    const QPointF from = m_pointer.value_or(m_picture.view().area.center());
    const Square by = Square().next(way, m_showsCrosshair ? 1 : 0);
    const auto stepped = [&](qreal value, int steps) { return (std::floor(value / step) + steps + 0.5) * step; };
    m_pointer = onGrid({stepped(from.x(), by.x), stepped(from.y(), by.y)});
    m_showsCrosshair = true;
    if (m_gesture) {
        m_gesture->trail << *m_pointer;
    }
    m_picture.reveal(toRect(frameAt(squareAt(*m_pointer)).grown(1)));
    showPreview();
}

void PlanCanvas::takeEnter(Qt::KeyboardModifiers keys) {
    if (m_box.tool == PlanTool::Select && !m_selection.empty() && keys == Qt::NoModifier) {
        emit editAsked();
        return;
    }
    m_pointer = m_pointer.value_or(m_picture.view().area.center());
    m_showsCrosshair = true;
    if (m_gesture) {
        m_gesture->trail << *m_pointer;
        finishGesture();
        return;
    }
    m_gesture = {{*m_pointer}, keys};
    // These two begin with one Enter, and end with the next.
    m_box.tool == PlanTool::Space || m_box.tool == PlanTool::Paint ? showPreview() : finishGesture();
}

void PlanCanvas::selectNextSpace(int step) {
    const std::vector<const Space*> spaces = m_shown.keyOf(floor());
    if (const auto count = std::ssize(spaces); count > 0) {
        const auto current = std::ranges::find(spaces, selectedSpace()) - spaces.begin();
        const auto next = current == count ? 0 : (current + step + count) % count;
        goTo(spaces[static_cast<std::size_t>(next)]->id);
    }
}

} // namespace heldenhaus
