#pragma once

#include "core/campaign/state/campaign.h"
#include "core/fight/tracker/seats.h"

namespace heldenhaus {

/// The fight under way as its players know it. Like `PlayersView`, it is built up from nothing.
struct PlayersFight {
    /// 0 without a fight.
    int round = 0;
    /// Of a foe, only what one can see: who stands, and in what condition.
    std::vector<Seat> seats;
    PlanId planId;
    /// Only the spaces that were revealed, and the floor of the last.
    FloorPlan plan;
    int floor = 0;
};

PlayersFight playersFightOf(const Campaign& whole);

} // namespace heldenhaus
