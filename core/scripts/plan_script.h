#pragma once

#include "core/campaign/state/places.h"
#include "core/scripts/campaign_script.h"
#include "core/scripts/household_script.h"
#include "core/scripts/script_values.h"

namespace heldenhaus::json {

// How scripts spell the edits of a floor plan, and how the summary shows one.

CampaignStepRead putPlace(ObjectReader& io, PlanId id);
/// Under `plan`, or under `house`.
PlanId planIn(ObjectReader& io);
CampaignStepRead drawSpace(ObjectReader& io);
CampaignStepRead paintSpace(ObjectReader& io);
CampaignStepRead moveWall(ObjectReader& io);
CampaignStepRead editSpace(ObjectReader& io);
CampaignStepRead addOpening(ObjectReader& io);
CampaignStepRead addStairs(ObjectReader& io);
CampaignStepRead addFurniture(ObjectReader& io);
CampaignStepRead moveThings(ObjectReader& io, bool copies);
Selection thingsIn(ObjectReader& io);

/// Without land.
Output planSummary(const FloorPlan& plan, const HouseholdRules& rules);
Output roomSummary(const Room& room, const House& house, const HouseholdRules& rules);

} // namespace heldenhaus::json
