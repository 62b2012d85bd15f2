#include "ui/campaign/plans/plan_canvas.h"

#include "core/bundled/bundled.h"
#include "ui/wording/campaign/plan_words.h"
#include "ui/wording/language.h"

#include <QPainter>

namespace heldenhaus {
namespace {

constexpr QColor selectionColour(0x0B, 0x6E, 0xC8);
constexpr QColor refusalColour(0xD0, 0x30, 0x28);

/// Shared by all plans, so that a room can be copied from one to another.
FloorPlan& planClipboard() {
    static FloorPlan copied;
    return copied;
}

QString sizeText(const FloorPlan& part) {
    const Frame bounds = part.spaces.size() == 1 ? part.spaces.front().shape.bounds() : Frame();
    return bounds.empty() ? QString()
                          : Tr::tr("%1 × %2 squares, or %3 × %4 m")
                                .arg(bounds.width)
                                .arg(bounds.height)
                                .arg(bounds.inMetres().width)
                                .arg(bounds.inMetres().height);
}

} // namespace

PlanCanvas::PlanCanvas(Perform perform) : m_perform(std::move(perform)) {
    setAccessibleName(Tr::tr("Floor plan"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 100);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

PlanSheet PlanCanvas::sheet() const {
    return {&*m_shown.plan, m_selection, std::clamp(6 / m_picture.view().scale, 0.12, 0.3)};
}

QPointF PlanCanvas::onGrid(QPointF squares) {
    const QRectF grid = toRect(FloorPlan::grid).adjusted(0, 0, -0.01, -0.01);
    return {std::clamp(squares.x(), grid.left(), grid.right()), std::clamp(squares.y(), grid.top(), grid.bottom())};
}

const Space* PlanCanvas::selectedSpace() const {
    return m_selection.size() == 1 && !m_selection.spaces.empty() ? m_shown.plan->find(m_selection.spaces.front())
                                                                  : nullptr;
}

void PlanCanvas::showPlan(ShownPlan shown) {
    m_shown = std::move(shown);
    m_selection = presentIn(*m_shown.plan, m_selection);
    m_gesture.reset();
    m_picture.setStyle(Preferences().mapStyle());
    showPreview();
}

void PlanCanvas::setFloor(int floor) {
    const int within = std::clamp(floor, FloorPlan::lowestFloor, FloorPlan::highestFloor);
    if (within != this->floor()) {
        select({.floor = within});
    }
}

void PlanCanvas::select(Selection selection) {
    m_selection = presentIn(*m_shown.plan, std::move(selection));
    m_gesture.reset();
    m_picture.setFloor(floor());
    showPreview();
    emit stateChanged();
}

void PlanCanvas::goTo(const SpaceId& space) {
    if (const Space* found = m_shown.plan->find(space)) {
        m_picture.reveal(toRect(found->shape.bounds().grown(1)));
        m_pointer = toRect(frameAt(found->shape.frames().front().middle())).center();
        select({.floor = found->floor, .spaces = {space}});
    }
}

void PlanCanvas::goTo(int floor, Square square) {
    m_picture.reveal(toRect(frameAt(square).grown(2)));
    m_pointer = toRect(frameAt(square)).center();
    m_showsCrosshair = true;
    select({.floor = floor});
}

void PlanCanvas::setTool(PlanTool tool) {
    m_box.tool = tool;
    m_box.turns = 0;
    m_box.cut = {};
    m_box.door = {};
    select(m_box.stamps() ? Selection{.floor = floor()} : m_selection);
}

void PlanCanvas::showPreview() {
    const std::optional<Gesture> gesture =
        !m_gesture && m_pointer && m_box.stamps() ? Gesture{{*m_pointer}} : m_gesture;
    const std::optional<PlanEdit> edit = gesture ? editFor(m_box, sheet(), *gesture) : std::nullopt;
    ShownPlan shown = m_shown;
    QString text;
    m_ghost.reset();
    m_isRefused = false;
    if (edit) {
        m_ghost = outcomeOf(*edit, *m_shown.plan);
        if (auto after = edited(*m_shown.plan, *edit, builtInPlanStock())) {
            shown.plan = Shared(*std::move(after));
            text = sizeText(*m_ghost);
        } else {
            const Space* space = m_shown.plan->find(after.error().space);
            text = planRefusalText(after.error().reason, space != nullptr ? m_shown.of(*space).name : QString());
            m_isRefused = true;
        }
    }
    m_picture.show(std::move(shown));
    showPointer();
    emit remark(text, m_isRefused);
    update();
}

void PlanCanvas::fit() {
    m_isFitted = true;
    m_picture.fit();
    update();
}

void PlanCanvas::zoom(qreal factor) {
    m_isFitted = false;
    m_picture.zoom(factor, m_showsCrosshair && m_pointer ? positionOf(*m_pointer) : rect().center());
    update();
}

void PlanCanvas::perform(const PlanEdit& edit) {
    // A notice that comes or goes must not move the plan under the pointer.
    m_isFitted = false;
    const Shared<FloorPlan> before = m_shown.plan;
    const PlanSheet was{&*before, m_selection};
    // The document's change has brought the new plan by the time that this returns.
    if (m_perform(edit) && !m_box.stamps()) {
        select(selectionAfter(edit, was, *m_shown.plan));
    } else if (m_box.tool == PlanTool::Paste && !before.isSameAs(m_shown.plan)) {
        m_box.tool = PlanTool::Select;
        select(selectionAfter(edit, was, *m_shown.plan));
    }
}

void PlanCanvas::turn() {
    if (m_box.stamps()) {
        ++m_box.turns;
        showPreview();
    } else if (!m_selection.empty()) {
        perform(TurnThings{m_selection});
    }
}

void PlanCanvas::copy() {
    if (!m_selection.empty()) {
        planClipboard() = shifted(partOf(*m_shown.plan, m_selection), {.floors = -floor()});
    }
}

void PlanCanvas::paste() {
    if (planClipboard() != FloorPlan() && m_box.tool != PlanTool::Paste) {
        m_box.copied = planClipboard();
        for (Space& each : m_box.copied.spaces) {
            each.id = {};
        }
        setTool(PlanTool::Paste);
    }
}

void PlanCanvas::remove() {
    if (!m_selection.empty()) {
        perform(RemoveThings{m_selection});
    }
}

void PlanCanvas::moveToFloor(int floors) {
    if (!m_selection.empty()) {
        perform(MoveThings{m_selection, {.floors = floors}});
    }
}

void PlanCanvas::finishGesture() {
    const Gesture gesture = std::exchange(m_gesture, {}).value_or(Gesture{{m_pointer.value_or(QPointF())}});
    const bool adds = gesture.keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const Selection none{.floor = floor()};
    if (const std::optional<PlanEdit> edit = editFor(m_box, sheet(), gesture)) {
        perform(*edit);
        // What was just put there would be in its own way.
        m_pointer = m_showsCrosshair ? m_pointer : std::nullopt;
    } else if (const Selection thing = thingAt(sheet(), gesture.trail.front()); m_box.tool == PlanTool::Select) {
        const bool isBand = gesture.trail.size() > 1 && (thing.empty() || gesture.keys.testFlag(Qt::ShiftModifier));
        select(toggled(adds ? m_selection : none,
                       isBand ? thingsWithin(sheet(), QRectF(gesture.trail.front(), gesture.trail.back()).normalized())
                              : thing));
    } else if (const Space* space = m_shown.plan->spaceAt(floor(), squareAt(gesture.trail.front()))) {
        select({.floor = floor(), .spaces = {space->id}});
    }
    showPreview();
}

void PlanCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture.pixmap());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() ? selectionColour : palette().color(QPalette::Mid), 1));
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    if (m_showsCrosshair && m_pointer && hasFocus()) {
        const QPoint at = positionOf(*m_pointer);
        for (const QPen& pen : {QPen(Qt::white, 4), QPen(selectionColour, 2)}) {
            painter.setPen(pen);
            painter.drawLines(
                QList{QLine(at - QPoint(9, 0), at + QPoint(9, 0)), QLine(at - QPoint(0, 9), at + QPoint(0, 9))});
        }
    }
    painter.setTransform(m_picture.view().transform());
    if (m_ghost || !m_selection.empty()) {
        paintOutlines(painter, m_ghost ? *m_ghost : partOf(*m_shown.plan, m_selection), floor(),
                      m_isRefused ? refusalColour : selectionColour);
    }
    if (m_gesture && !m_ghost && m_box.tool == PlanTool::Select &&
        (m_gesture->keys.testFlag(Qt::ShiftModifier) || thingAt(sheet(), m_gesture->trail.front()).empty())) {
        painter.setPen(QPen(selectionColour, 0, Qt::DashLine));
        painter.setBrush(withAlpha(selectionColour, 25));
        painter.drawRect(QRectF(m_gesture->trail.front(), m_gesture->trail.back()));
    }
}

void PlanCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (m_isFitted) {
        m_picture.fit();
    }
}

} // namespace heldenhaus
