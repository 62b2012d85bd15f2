#pragma once

#include "core/campaign/state/players_view.h"
#include "ui/output/print/paper_pages.h"
#include "ui/wording/campaign/chronicle_lines.h"

namespace heldenhaus {

PaperPages layOutRoster(const Campaign& campaign, const QPageSize& paper);
PaperPages layOutChronicle(const Campaign& campaign, const std::vector<ChronicleLine>& lines, const QPageSize& paper);
/// One page on all since the last session. If need be, the lesser entries and then the oldest give way, and are
/// counted.
PaperPages layOutRecap(const PlayersView& view, const QPageSize& paper);

} // namespace heldenhaus
