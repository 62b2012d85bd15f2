#pragma once

#include "core/campaign/party/steps.h"
#include "core/campaign/town/steps.h"

namespace heldenhaus {

// A fight concerns the party, a bounty and a house at once.

/// Ends the fight, and settles what it was fought over. One from which the heroes got away settles nothing.
CampaignVerdict endAndHandBack(CampaignEdit& edit, const EndFight& step);
CampaignVerdict solveAndHandBack(CampaignEdit& edit, const SolveBounty& step);

} // namespace heldenhaus
