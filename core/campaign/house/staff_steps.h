#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/objection.h"

namespace heldenhaus {

struct HireServants {
    HouseId house;
    int count = 1;
};

struct DismissServants {
    HouseId house;
    int count = 1;
};

struct SetRoles {
    HouseId house;
    EnumArray<StaffRole, std::optional<int>> roles;
};

/// Without an id, adds a named servant to the house.
struct PutNotable {
    HouseId house;
    NotableId notable;
    std::optional<std::string> name;
    std::optional<std::string> role;
    std::optional<std::string> quirk;
    std::optional<std::string> secret;
    std::optional<std::string> archetype;
    std::optional<std::optional<StaffRole>> duty;
    std::optional<Post> post;
    std::optional<int> loyalty;
};

struct RemoveNotable {
    HouseId house;
    NotableId notable;
};

struct RollUpServant {
    HouseId house;
    Language language = Language::English;
};

/// The adventurer leaves the roster, and becomes a named guard of the house.
struct HireAsGuard {
    AdventurerId who;
    HouseId house;
};

CampaignVerdict perform(CampaignEdit& edit, House& house, const HireServants& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const DismissServants& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const SetRoles& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const PutNotable& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const RemoveNotable& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const RollUpServant& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const HireAsGuard& step);

} // namespace heldenhaus
