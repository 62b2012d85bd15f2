#pragma once

#include "core/campaign/state/players_view.h"
#include "ui/output/print/paper_pages.h"

namespace heldenhaus {

/// One page of what the town has heard since the last session.
PaperPages layOutGazette(const PlayersView& view, const QPageSize& paper);

} // namespace heldenhaus
