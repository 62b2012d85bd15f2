#include "ui/campaign/household/plan_view.h"

#include "core/base/algorithms.h"
#include "core/floor_plan/room_layout.h"
#include "ui/kit/style/theme.h"
#include "ui/output/print/campaign/floor_drawing.h"
#include "ui/wording/language.h"

#include <QKeyEvent>
#include <QPainter>

namespace heldenhaus {

PlanView::PlanView(Listeners listeners) : m_listeners(std::move(listeners)) {
    setAccessibleName(Tr::tr("Floor plan"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 120);
}

void PlanView::showFloor(const Campaign& campaign, const House& house, int floor) {
    m_shown = {.day = campaign.day, .houses = {house}, .rules = campaign.rules};
    m_floor = floor;
    update();
}

void PlanView::choose(const RoomId& room) {
    m_chosen = room;
    update();
    m_listeners.chose();
}

const Room* PlanView::chosen() const {
    return m_shown.houses.empty() ? nullptr : findIf(house().rooms, [this](const Room& room) {
        return room.id == m_chosen && room.place.floor == m_floor;
    });
}

GridSize PlanView::grid() const { return gridOf(*m_shown.rules->household.houseTypes.find(house().type), m_floor); }

qreal PlanView::cell() const {
    return std::min(
        {72.0, (width() - 12.0) / std::max(1, grid().width), (height() - 12.0) / std::max(1, grid().height)});
}

QPointF PlanView::origin() const {
    return QPointF(width() - (cell() * grid().width), height() - (cell() * grid().height)) / 2;
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    if (m_shown.houses.empty()) {
        return;
    }
    QPainter painter(this);
    painter.translate(origin());
    paintFloor(painter, house(), m_floor, m_shown, cell(),
               {uiFont(0.93, QFont::DemiBold), colours().text, colours().window, colours().surface, colours().border,
                colours().warning});
    if (const Room* room = chosen()) {
        const RoomPlace place = m_dragged.value_or(room->place);
        QColor colour =
            faultInPlace(*room, place, house(), m_shown.rules->household) ? colours().error : colours().accent;
        painter.setPen(QPen(colour, hasFocus() ? 3 : 2));
        colour.setAlpha(40);
        painter.setBrush(colour);
        painter.drawRect(frameOf(place, cell()));
    }
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    if (m_shown.houses.empty()) {
        return;
    }
    m_pressedAt = event->position();
    const Room* room = findIf(house().rooms, [&](const Room& each) {
        return each.place.floor == m_floor && frameOf(each.place, cell()).contains(m_pressedAt - origin());
    });
    choose(room != nullptr ? room->id : RoomId());
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    if (const Room* room = chosen()) {
        const QPoint by = ((event->position() - m_pressedAt) / cell()).toPoint();
        const RoomPlace& from = room->place;
        m_dragged = RoomPlace{m_floor, std::clamp(from.x + by.x(), 0, grid().width - from.size.width),
                              std::clamp(from.y + by.y(), 0, grid().height - from.size.height), from.size};
        update();
    }
}

void PlanView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<RoomPlace> place = std::exchange(m_dragged, {});
    if (place && chosen() != nullptr && *place != chosen()->place) {
        m_listeners.move({.room = m_chosen, .x = place->x, .y = place->y});
    }
    update();
}

void PlanView::mouseDoubleClickEvent(QMouseEvent* /*event*/) { m_listeners.edit(); }

void PlanView::chooseNext() {
    const SharedList<Room>& rooms = house().rooms;
    const auto current = std::ranges::find(rooms, chosen(), [](const Room& room) { return &room; });
    const std::size_t first = current != rooms.end() ? static_cast<std::size_t>(current - rooms.begin()) + 1 : 0;
    for (std::size_t step = 0; step < rooms.size(); ++step) {
        if (const Room& room = rooms[(first + step) % rooms.size()]; room.place.floor == m_floor) {
            choose(room.id);
            return;
        }
    }
}

/// To the next free place that way, past whatever stands between.
void PlanView::push(const Room& room, QPoint direction) {
    RoomPlace place = room.place;
    std::optional<PlaceFault> fault = PlaceFault::Overlap;
    while (fault == PlaceFault::Overlap) {
        place.x += direction.x();
        place.y += direction.y();
        fault = faultInPlace(room, place, house(), m_shown.rules->household);
    }
    if (!fault) {
        m_listeners.move({.room = room.id, .x = place.x, .y = place.y});
    }
}

void PlanView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const Room* room = chosen();
    if (event->key() == Qt::Key_Space && !m_shown.houses.empty()) {
        chooseNext();
    } else if (room != nullptr && directions.contains(event->key())) {
        push(*room, directions.at(event->key()));
    } else if (room != nullptr && event->key() == Qt::Key_R) {
        m_listeners.move({.room = room->id, .turns = true});
    } else if (room != nullptr && event->key() == Qt::Key_Return) {
        m_listeners.edit();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace heldenhaus
