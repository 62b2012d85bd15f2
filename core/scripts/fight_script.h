#pragma once

#include "core/scripts/campaign_script.h"
#include "core/scripts/script_values.h"

namespace heldenhaus::json {

using CampaignStepRead = std::expected<CampaignStep, CampaignObjection>;

/// The steps of fights and of the party's state.
std::span<const StepForm<CampaignStepRead>> fightStepForms();

/// Null without one.
Output fightSummary(const Campaign& campaign);
/// `party` has those members whose files could be read.
Output partySummary(const Campaign& campaign, const Lineup& party);

} // namespace heldenhaus::json
