#pragma once

#include "core/campaign/campaign.h"
#include "ui/output/print/pages.h"

namespace heldenhaus {

/// One page, in smaller type if need be. Only a house with pages of notes takes more.
Pages layOutHouse(const Campaign& campaign, const House& house, const QPageSize& paper);

} // namespace heldenhaus
