#include "ui/output/print/campaign/floor_drawing.h"

#include "core/base/algorithms.h"
#include "core/floor_plan/room_layout.h"
#include "ui/output/print/campaign/house_sheet.h"
#include "ui/output/print/shaping.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QPainter>

namespace heldenhaus {

namespace {

/// A gap in the wall, and the leaf swinging into the room.
void paintDoor(QPainter& painter, const QRectF& frame, Wall wall, qreal cell, const FloorStyle& style) {
    const std::array<QPointF, 4> middles{{{frame.center().x(), frame.top()},
                                          {frame.right(), frame.center().y()},
                                          {frame.center().x(), frame.bottom()},
                                          {frame.left(), frame.center().y()}}};
    const qreal width = std::min(cell * 0.55, 22.0);
    painter.save();
    painter.translate(middles.at(static_cast<std::size_t>(wall)));
    painter.rotate(90.0 * static_cast<int>(wall));
    painter.fillRect(QRectF(-width / 2, -2.5, width, 5), style.room);
    painter.setPen(QPen(style.wall, 0.8));
    painter.drawLine(QLineF(-width / 2, 0, -width / 2, width));
    painter.drawArc(QRectF(-1.5 * width, -width, 2 * width, 2 * width), 0, -90 * 16);
    painter.restore();
}

void paintLabel(QPainter& painter, const QRectF& frame, const QString& name, const QString& state,
                const FloorStyle& style) {
    painter.save();
    painter.translate(frame.center());
    const bool isUpright = frame.height() > 2 * frame.width();
    painter.rotate(isUpright ? -90 : 0);
    const QSizeF size = (isUpright ? frame.size().transposed() : frame.size()) - QSizeF(6, 4);
    const QString text = joined({name, state}, "\n");
    constexpr int flags = static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap;
    const QFont font = shapedFor(style.font, text);
    const QSizeF needed = QFontMetricsF(font).boundingRect(QRectF({}, size), flags, text).size();
    const qreal scale = std::min({1.0, size.width() / needed.width(), size.height() / needed.height()});
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(state.isEmpty() ? style.wall : style.warning);
    const QSizeF box = size.expandedTo(needed);
    painter.drawText(QRectF(QPointF(-box.width(), -box.height()) / 2, box), flags, text);
    painter.restore();
}

} // namespace

QRectF frameOf(const RoomPlace& place, qreal cell) {
    return {place.x * cell, place.y * cell, place.size.width * cell, place.size.height * cell};
}

void paintFloor(QPainter& painter, const House& house, int floor, const Campaign& campaign, qreal cell,
                const FloorStyle& style) {
    const HouseholdRules& rules = campaign.rules->household;
    const GridSize grid = gridOf(*rules.houseTypes.find(house.type), floor);
    const QRectF whole = frameOf({.size = grid}, cell);
    const bool isOutdoors = floor == RoomPlace::grounds;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(whole, style.ground);
    painter.setPen(QPen(style.faint, 0.4));
    for (int x = 1; x < grid.width; ++x) {
        painter.drawLine(QLineF(x * cell, 0, x * cell, whole.height()));
    }
    for (int y = 1; y < grid.height; ++y) {
        painter.drawLine(QLineF(0, y * cell, whole.width(), y * cell));
    }
    std::vector<const Room*> shown;
    for (const Room& room : house.rooms) {
        if (room.place.floor == floor) {
            shown.push_back(&room);
        }
    }
    for (const Room* room : shown) {
        painter.setPen(QPen(room->isUsable() ? style.wall : style.warning, isOutdoors ? 1 : 2,
                            room->isHidden ? Qt::DotLine : Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(style.room);
        painter.drawRect(frameOf(room->place, cell));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(
        QPen(style.wall, isOutdoors ? 1 : 4, isOutdoors ? Qt::DashLine : Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(whole);
    for (const Room* room : shown) {
        for (const Wall wall : room->doors) {
            paintDoor(painter, frameOf(room->place, cell), wall, cell, style);
        }
    }
    for (const Room* room : shown) {
        paintLabel(painter, frameOf(room->place, cell), toQString(nameOf(*room, rules, currentLanguage())),
                   roomStateText(*room, house, campaign), style);
    }
}

PaperPages layOutFloorPlan(const Campaign& campaign, const House& house, const QPageSize& paper) {
    const HouseType& type = *campaign.rules->household.houseTypes.find(house.type);
    PageFlow flow(paper);
    addHouseHead(flow, campaign, house);
    Column column = flow.column();
    // A block is drawn later, and needs no more of the campaign than this.
    const auto kept =
        std::make_shared<const Campaign>(Campaign{.day = campaign.day, .houses = {house}, .rules = campaign.rules});
    const FloorStyle style{sheetFont(Face::Strong), inkColour, tintColour, Qt::white, ruleColour, faintInkColour};
    for (int place = 0; place <= type.floors; ++place) {
        const int floor = place < type.floors ? place : RoomPlace::grounds;
        if (std::ranges::none_of(house.rooms, [&](const Room& room) { return room.place.floor == floor; })) {
            continue;
        }
        const GridSize grid = gridOf(type, floor);
        const qreal cell = std::min({64.0, (column.width() - 6) / grid.width, 405.0 / grid.height});
        column.heading(floorName(floor));
        column.add({.height = (cell * grid.height) + 12,
                    .draw = [=, left = (column.width() - (cell * grid.width)) / 2](QPainter& painter) {
                        painter.translate(left, 6);
                        paintFloor(painter, kept->houses.front(), floor, *kept, cell, style);
                    }});
    }
    flow.addBand({&column});
    return column.height() > 0 ? std::move(flow).finish(campaignName(campaign).left(80)) : PaperPages();
}

PaperPages layOutPlanHandout(const PlayersView& view, const HouseId& house, const QPageSize& paper) {
    return layOutFloorPlan(view.known(), *findBy(view.known().houses, &House::id, house), paper);
}

} // namespace heldenhaus
