#pragma once

#include "core/campaign/state/players_view.h"
#include "ui/output/print/paper_pages.h"

namespace heldenhaus {

struct FloorStyle {
    QFont font;
    QColor wall;
    QColor ground;
    QColor room;
    QColor faint;
    QColor warning;
};

QRectF frameOf(const RoomPlace& place, qreal cell);
/// One floor, for the window and the handout alike, with its corner at the origin.
void paintFloor(QPainter& painter, const House& house, int floor, const Campaign& campaign, qreal cell,
                const FloorStyle& style);
/// The floors that have rooms.
PaperPages layOutFloorPlan(const Campaign& campaign, const House& house, const QPageSize& paper);
PaperPages layOutPlanHandout(const PlayersView& view, const HouseId& house, const QPageSize& paper);

} // namespace heldenhaus
