#include "core/campaign/state/players_fight.h"

#include "core/base/algorithms.h"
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

/// The doors, windows and stairs that lead on to what is not revealed yet.
void addWaysOut(FloorPlan& revealed, const FloorPlan& whole) {
    const FloorPlan told = knownToPlayers(whole);
    const FloorPlan before = revealed;
    Storeys storeys(before);
    const auto isRevealed = [&](int floor, Square square) {
        const Space* space = storeys[floor].spaceAt(square);
        return space != nullptr && space->enclosure != Enclosure::Solid;
    };
    std::ranges::copy_if(told.openings, std::back_inserter(revealed.openings), [&](const Opening& each) {
        return (isRevealed(each.floor, each.place.at) || isRevealed(each.floor, each.place.beyond())) &&
               !contains(before.openings, each);
    });
    std::ranges::copy_if(told.stairs, std::back_inserter(revealed.stairs), [&](const Stairs& each) {
        return isRevealed(each.floor, each.at) != isRevealed(each.floor + 1, each.at);
    });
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
        addWaysOut(known.plan, **owner->plan);
    }
    return known;
}

} // namespace heldenhaus
