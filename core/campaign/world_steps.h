#pragma once

#include "core/campaign/state/objection.h"

namespace heldenhaus {

/// Each of the two becomes the campaign's own. An empty currency stands for the setting's.
struct SetWorld {
    std::optional<Calendar> calendar;
    std::optional<std::string> currency;
};

/// Without an id, adds one. Either way it is the campaign's own from then on.
struct PutEvent {
    HouseEvent event;
};

struct RemoveEvent {
    EventId event;
};

CampaignVerdict perform(CampaignEdit& edit, const SetWorld& step);
CampaignVerdict perform(CampaignEdit& edit, const PutEvent& step);
CampaignVerdict perform(CampaignEdit& edit, const RemoveEvent& step);

} // namespace heldenhaus
