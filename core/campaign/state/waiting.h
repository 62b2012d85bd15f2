#pragma once

#include "core/campaign/state/campaign.h"

#include <variant>

namespace heldenhaus {

struct WaitingMatter {
    const House* house = nullptr;
    const Matter* matter = nullptr;
    /// Among the house's open ones.
    int place = 0;
};

struct WaitingFight {
    const House* house = nullptr;
    const HouseFight* fight = nullptr;
};

using Waiting = std::variant<WaitingMatter, WaitingFight, const Bounty*, const Delivery*>;

/// What asks for the game master: first all that has a deadline. It points into the campaign.
std::vector<Waiting> waitingIn(const Campaign& campaign);
/// How many of those are that house's.
int waitingAt(const House& house, const Campaign& campaign);

} // namespace heldenhaus
