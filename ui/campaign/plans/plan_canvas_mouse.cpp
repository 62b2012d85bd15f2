#include "ui/campaign/plans/plan_canvas.h"

#include <QMouseEvent>

#include <cmath>

namespace heldenhaus {

void PlanCanvas::showPointer() {
    const bool selects = m_box.tool == PlanTool::Select;
    const std::optional<QPointF> grip = m_gesture ? m_gesture->trail.front() : m_pointer;
    if (const auto wall =
            selects && grip && thingAt(sheet(), *grip).openings.empty() ? wallAt(sheet(), *grip) : std::nullopt) {
        setCursor(isNorthOrSouth(wall->side) ? Qt::SplitVCursor : Qt::SplitHCursor);
    } else {
        setCursor(selects ? Qt::ArrowCursor : Qt::CrossCursor);
    }
}

void PlanCanvas::leaveEvent(QEvent* /*event*/) {
    if (!m_gesture && !m_showsCrosshair) {
        m_pointer.reset();
        showPreview();
    }
}

void PlanCanvas::mousePressEvent(QMouseEvent* event) {
    m_showsCrosshair = false;
    m_pointer = onGrid(m_picture.toSquares(event->position()));
    if (event->button() == Qt::LeftButton) {
        m_gesture = {{*m_pointer}, event->modifiers()};
    } else {
        m_gesture.reset();
        m_pan = {event->pos(), false};
    }
    showPreview();
}

void PlanCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_pan) {
        if (m_pan->second || (event->pos() - m_pan->first).manhattanLength() > 3) {
            m_isFitted = false;
            m_picture.pan(event->pos() - m_pan->first);
            m_pan = {event->pos(), true};
            update();
        }
        return;
    }
    m_showsCrosshair = false;
    m_pointer = onGrid(m_picture.toSquares(event->position()));
    if (m_gesture &&
        (m_gesture->trail.size() > 1 || (event->pos() - positionOf(m_gesture->trail.front())).manhattanLength() > 4)) {
        m_gesture->trail << *m_pointer;
    }
    m_gesture || m_box.stamps() ? showPreview() : showPointer();
}

void PlanCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto pan = std::exchange(m_pan, {}); pan && !pan->second && event->button() == Qt::RightButton) {
        const Selection thing = thingAt(sheet(), m_picture.toSquares(event->position()));
        m_box.tool = PlanTool::Select;
        select(toggled(m_selection, thing).size() < m_selection.size() ? m_selection : thing);
        emit menuAsked(event->globalPosition().toPoint());
    } else if (m_gesture && event->button() == Qt::LeftButton) {
        finishGesture();
    }
}

void PlanCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const Space* space = m_shown.plan->spaceAt(floor(), squareAt(m_picture.toSquares(event->position())));
    if (m_box.tool > PlanTool::Space || space == nullptr || event->button() != Qt::LeftButton) {
        mousePressEvent(event);
        return;
    }
    if (m_selection.openings.empty()) {
        select({.floor = floor(), .spaces = {space->id}});
    }
    emit editAsked();
}

void PlanCanvas::wheelEvent(QWheelEvent* event) {
    m_isFitted = false;
    // A touchpad scrolls by pixels, and zooms with Ctrl.
    if (event->source() != Qt::MouseEventNotSynthesized && !event->pixelDelta().isNull() &&
        !event->modifiers().testFlag(Qt::ControlModifier)) {
        m_picture.pan(event->pixelDelta());
    } else {
        m_picture.zoom(std::pow(1.0015, event->angleDelta().y()), event->position());
    }
    update();
}

} // namespace heldenhaus
