#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/objection.h"

#include <set>

namespace heldenhaus {

/// Records each new level that brings an ability, and the last one.
void awardXp(Campaign& campaign, Adventurer& adventurer, std::int64_t xp);
/// Sets its lodgers, guards and builders idle.
void vacate(Campaign& campaign, const Building& building);
/// Nothing is due without the economy.
[[nodiscard]] CampaignVerdict payFromTown(CampaignEdit& edit, Money price);
/// One that is not yet `taken`, and then is.
std::string drawName(Campaign& campaign, Language language, std::set<std::string>& taken);

} // namespace heldenhaus
