#pragma once

#include "core/campaign/campaign.h"
#include "ui/output/print/paper_pages.h"

namespace heldenhaus {

/// Players see no secret that has not come out, and no events.
enum class Audience : std::uint8_t { GameMaster, Players };

/// No type is smaller than 7 points.
PaperPages layOutHouse(const Campaign& campaign, const House& house, const QPageSize& paper,
                       Audience audience = Audience::GameMaster);

/// The name, the kind, the owner and the coat of arms.
void addHouseHead(PageFlow& flow, const Campaign& campaign, const House& house);

} // namespace heldenhaus
