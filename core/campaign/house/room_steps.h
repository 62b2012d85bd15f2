#pragma once

#include "core/campaign/state/objection.h"
#include "core/household/house.h"

namespace heldenhaus {

/// Paid at once, and ready after its days. Without `at` or `space` it joins the plan where it fits best.
struct BuildRoom {
    HouseId house;
    RoomTypeId type;
    /// Its north-west square.
    std::optional<Square> at;
    std::optional<int> floor;
    /// It has always been there, and so costs neither money nor time.
    bool isFree = false;
    /// One of the plan that is no room of the household yet, and becomes this one.
    SpaceId space;
};

/// A room that changes floors without `x` and `y` takes the place of a spare one there, or else joins it.
struct EditRoom {
    HouseId house;
    RoomId room;
    std::optional<int> floor;
    std::optional<int> x;
    std::optional<int> y;
    bool turns = false;
    std::optional<std::string> name;
    std::optional<std::vector<Direction>> doors;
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

CampaignVerdict perform(CampaignEdit& edit, House& house, const BuildRoom& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const EditRoom& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const RepairRoom& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const RemoveRoom& step);

Money repairPrice(const Room& room, const HouseholdRules& rules);

} // namespace heldenhaus
