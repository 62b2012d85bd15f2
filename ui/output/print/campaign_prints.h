#pragma once

#include "core/campaign/campaign.h"
#include "ui/output/print/paper_pages.h"

namespace heldenhaus {

PaperPages layOutRoster(const Campaign& campaign, const QPageSize& paper);
PaperPages layOutChronicle(const Campaign& campaign, const std::vector<ChronicleEntry>& entries,
                           const QPageSize& paper);

} // namespace heldenhaus
