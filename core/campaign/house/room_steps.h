#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/objection.h"

namespace heldenhaus {

/// Paid at once, and ready after its days. Without a place it takes the first free one.
struct BuildRoom {
    HouseId house;
    RoomTypeId type;
    std::optional<RoomPlace> place;
    int floor = 0;
    /// It has always been there, and so costs neither money nor time.
    bool isFree = false;
};

struct EditRoom {
    HouseId house;
    RoomId room;
    std::optional<int> floor;
    std::optional<int> x;
    std::optional<int> y;
    bool turns = false;
    std::optional<std::string> name;
    std::optional<std::vector<Wall>> doors;
    std::optional<bool> isHidden;
    std::optional<bool> isDamaged;
};

struct RepairRoom {
    HouseId house;
    RoomId room;
};

struct RemoveRoom {
    HouseId house;
    RoomId room;
};

/// For a house that has no rooms.
struct LayOutPlan {
    HouseId house;
};

CampaignVerdict perform(CampaignEdit& edit, House& house, const BuildRoom& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const EditRoom& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const RepairRoom& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const RemoveRoom& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const LayOutPlan& step);

Money repairPrice(const Room& room, const HouseholdRules& rules);

} // namespace heldenhaus
