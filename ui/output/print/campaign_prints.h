#pragma once

#include "core/campaign/campaign.h"
#include "ui/output/print/pages.h"

namespace heldenhaus {

Pages layOutRoster(const Campaign& campaign, const QPageSize& paper);
Pages layOutChronicle(const Campaign& campaign, const std::vector<ChronicleEntry>& entries, const QPageSize& paper);

} // namespace heldenhaus
