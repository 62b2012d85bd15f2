#pragma once

#include "core/campaign/campaign.h"
#include "ui/output/print/paper_pages.h"

namespace heldenhaus {

/// One page, in smaller type if need be. Only a house with pages of notes takes more.
PaperPages layOutHouse(const Campaign& campaign, const House& house, const QPageSize& paper);

} // namespace heldenhaus
