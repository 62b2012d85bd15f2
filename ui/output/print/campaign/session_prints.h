#pragma once

#include "core/campaign/state/players_view.h"
#include "ui/output/print/paper_pages.h"

namespace heldenhaus {

/// For the players: the bounties that nobody has taken.
PaperPages layOutNoticeBoard(const PlayersView& view, const QPageSize& paper);
/// For the game master: all that waits, threatens or lies hidden.
PaperPages layOutHooks(const Campaign& campaign, const QPageSize& paper);
/// For the game master: how everyone stands in the fight under way, and how it came to that.
PaperPages layOutFightRecord(const TrackedFight& fight, const Campaign& campaign, const QPageSize& paper);

} // namespace heldenhaus
