#pragma once

#include "ui/output/maps/storey_drawing.h"
#include "ui/output/print/paper_pages.h"

namespace heldenhaus {

/// One inch a square, on as many sheets as it takes. Sheets that would show no space are left out.
PaperPages layOutBattleMap(const ShownPlan& shown, const QPageSize& paper, MapStyle style);
/// Only those squares of one floor.
PaperPages layOutBattleMap(const ShownPlan& shown, int floor, const Frame& squares, const QPageSize& paper,
                           MapStyle style);

} // namespace heldenhaus
