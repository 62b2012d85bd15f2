#include "core/campaign/state/edit.h"
#include "core/campaign/town/steps.h"
namespace heldenhaus {
namespace {

CampaignVerdict checkCanEnter(const CampaignEdit& edit, const Adventurer& adventurer, const Building& building) {
    if (adventurer.isAway()) {
        return refuse(TownReason::Away, adventurer.name, building.name);
    }
    if (!welcomes(building, classOf(adventurer, edit.rules()), edit.rules())) {
        return refuse(TownReason::NotWelcome, adventurer.name, building.name);
    }
    return std::nullopt;
}

} // namespace

CampaignVerdict perform(CampaignEdit& edit, Adventurer& adventurer, const Lodge& step) {
    const auto where = named(edit.campaign.buildings, step.building);
    if (!where) {
        return where.error();
    }
    const Building& building = **where;
    if (auto objection = checkCanEnter(edit, adventurer, building)) {
        return objection;
    }
    if (adventurer.errand.state == Activity::Lodging && adventurer.errand.building == building.id) {
        return std::nullopt;
    }
    if (!adventurer.post.empty() && adventurer.post != building.id) {
        return refuse(TownReason::GuardStays, adventurer.name, building.name);
    }
    if (std::ssize(lodgersOf(edit.campaign, building.id)) >= edit.rules().beds) {
        return refuse(TownReason::NoFreeBed, adventurer.name, building.name);
    }
    adventurer.errand = {.state = Activity::Lodging, .building = building.id};
    record(edit.campaign, {.occasion = Occasion::Lodged, .who = adventurer.name, .subject = building.name});
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, Adventurer& guard, const AssignPost& step) {
    const auto where = named(edit.campaign.buildings, step.building);
    if (!where) {
        return where.error();
    }
    const Building& building = **where;
    if (classOf(guard, edit.rules()).duty != Duty::Guarding) {
        return refuse(TownReason::NotAGuard, guard.name);
    }
    if (guard.errand.state == Activity::Lodging) {
        return refuse(TownReason::LodgerIsSafe, guard.name);
    }
    if (auto objection = checkCanEnter(edit, guard, building)) {
        return objection;
    }
    guard.post = building.id;
    guard.errand.state = Activity::Patrolling;
    record(edit.campaign, {.occasion = Occasion::TookPost, .who = guard.name, .subject = building.name});
    return std::nullopt;
}

} // namespace heldenhaus
