#pragma once

#include "core/campaign/apply.h"

namespace heldenhaus {

/// It writes only what no earlier call has seen.
FileExtent extentOf(const Campaign& campaign);
FileExtent extentOf(const Character& character);

/// A step's outcome, or the refusal `ListFull` if that could not be saved and opened again. What was past a limit
/// `before` may stay so while it does not grow.
CampaignOutcome keptSavable(const Campaign& before, CampaignOutcome outcome);
Outcome keptSavable(const Character& before, Outcome outcome);

} // namespace heldenhaus
