#pragma once

#include "core/base/read_error.h"
#include "core/campaign/state/campaign.h"

namespace heldenhaus {

/// Refuses a campaign that the steps could not have made, such as one with four lodgers in a building. The error is
/// then `Inconsistent`, with the key of a `BrokenRule` in `expected` and its detail in `found`.
ReadResult<Campaign> readCampaign(std::string_view bytes);
std::string writeCampaign(const Campaign& campaign);

} // namespace heldenhaus
