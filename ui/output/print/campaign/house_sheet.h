#pragma once

#include "core/campaign/state/players_view.h"
#include "ui/output/print/paper_pages.h"

namespace heldenhaus {

/// For the game master. No type is smaller than 7 points.
PaperPages layOutHouse(const Campaign& campaign, const House& house, const QPageSize& paper);
/// With its floor plan.
PaperPages layOutHouseHandout(const PlayersView& view, const HouseId& house, const QPageSize& paper, MapStyle style);

} // namespace heldenhaus
