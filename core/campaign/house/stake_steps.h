#pragma once

#include "core/campaign/house/matters.h"
#include "core/campaign/state/objection.h"

namespace heldenhaus {

/// Pays for one round of work on the house's condition.
struct Renovate {
    HouseId house;
};

/// Makes the fight's encounter, unless it has one.
struct PrepareHouseFight {
    HouseFightId fight;
    Language language = Language::English;
};

/// For one that was not played in the tracker.
struct SettleHouseFight {
    HouseFightId fight;
    FightIssue issue = FightIssue::Won;
};

/// It has been written into a file, or is not wanted. Counts from 0.
struct DropDelivery {
    int index = 0;
};

/// A hero's file has moved, or has been copied from those that come with the program.
struct FollowFile {
    std::string from;
    std::string to;
};

CampaignVerdict perform(CampaignEdit& edit, House& house, const Renovate& step);
CampaignVerdict perform(CampaignEdit& edit, const PrepareHouseFight& step);
CampaignVerdict perform(CampaignEdit& edit, const SettleHouseFight& step);
CampaignVerdict perform(CampaignEdit& edit, const DropDelivery& step);
CampaignVerdict perform(CampaignEdit& edit, const FollowFile& step);

/// Settles the fights for which that encounter or bounty stands. Either may be empty.
void settleHouseFights(CampaignEdit& edit, const EncounterId& encounter, const BountyId& bounty, FightIssue issue);

} // namespace heldenhaus
