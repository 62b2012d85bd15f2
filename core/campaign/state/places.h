#pragma once

#include "core/campaign/state/campaign.h"

namespace heldenhaus {

/// A house or a place of its own, for whatever has to do with its plan. It points into the campaign.
struct PlanOwner {
    PlanId id;
    std::string name;
    const Shared<FloorPlan>* plan = nullptr;
    /// Null for a place of its own.
    const House* house = nullptr;
};

/// The houses first.
std::vector<PlanOwner> planOwnersOf(const Campaign& campaign);
std::optional<PlanOwner> planOwner(const Campaign& campaign, const PlanId& id);
/// Null if the encounter names none.
const Space* spaceOf(const Encounter& encounter, const Campaign& campaign);
/// Its label, or else its type's name.
std::string nameOf(const Space& space, const HouseholdRules& rules, const PlanStock& stock, Language language);
/// Clears the place of each encounter whose space is gone.
void forgetLostPlaces(Campaign& campaign);

} // namespace heldenhaus
