#include "core/campaign/state/players_fight.h"

#include "core/campaign/state/places.h"
#include "core/floor_plan/plan_key.h"

namespace heldenhaus {
namespace {

Seat knownOfFoes(const Seat& seat) {
    Seat known{.name = seat.name, .side = seat.side, .card = seat.card};
    for (const Figure& each : seat.figures) {
        const Fate fate = each.vitals.fate == Fate::Fled ? Fate::Fled : Fate::None;
        known.figures.push_back({each.who,
                                 each.number,
                                 each.stands,
                                 each.isActing,
                                 {.statuses = each.vitals.statuses, .fate = fate, .stage = each.vitals.stage}});
    }
    return known;
}

} // namespace

PlayersFight playersFightOf(const Campaign& whole) {
    if (!whole.fight) {
        return {};
    }
    const TrackedFight& fight = *whole.fight;
    PlayersFight known{.round = fight.round, .planId = fight.plan};
    for (const Seat& seat : seatsOf(fight)) {
        known.seats.push_back(seat.side == Side::Heroes ? seat : knownOfFoes(seat));
    }
    if (const std::optional<PlanOwner> owner = planOwner(whole, fight.plan)) {
        FloorPlan plan = **owner->plan;
        for (Space& each : plan.spaces) {
            each.isHidden = !contains(fight.revealed, each.id);
        }
        const Space* last = fight.revealed.empty() ? nullptr : plan.find(fight.revealed.back());
        known.floor = last != nullptr ? last->floor : 0;
        known.plan = knownToPlayers(plan);
    }
    return known;
}

} // namespace heldenhaus
