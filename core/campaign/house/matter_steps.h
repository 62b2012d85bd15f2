#pragma once

#include "core/campaign/house/matters.h"
#include "core/campaign/state/objection.h"

namespace heldenhaus {

/// The game master brings an event about.
struct OpenMatter {
    HouseId house;
    EventId event;
};

/// Both count from 0, and `matter` among those that are open.
struct Decide {
    HouseId house;
    int matter = 0;
    int choice = 0;
    OwnersRoll roll;
};

struct HoldFeast {
    HouseId house;
    int size = 0;
    OwnersRoll roll;
};

/// Someone tries to learn a secret: by asking around, or by bribing a named servant.
struct Pry {
    HouseId house;
    int secret = 0;
    NotableId bribed;
    std::string who;
    OwnersRoll roll;
};

CampaignVerdict perform(CampaignEdit& edit, House& house, const OpenMatter& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const Decide& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const HoldFeast& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const Pry& step);

/// What the staff and the beds add to a feast's roll, beside the modifier for order.
EnumArray<FeastFactor, int> feastRollParts(const FeastSize& size, const House& house, const HouseholdRules& rules);
int feastRollModifier(const FeastSize& size, const House& house, const HouseholdRules& rules);
/// `bribed` may be null.
int pryModifier(const Secret& secret, const Notable* bribed, const House& house, const HouseholdRules& rules);

} // namespace heldenhaus
