#include "core/campaign/campaign_edit.h"

namespace heldenhaus {

CampaignVerdict CampaignEdit::checkCanEnter(const Adventurer& adventurer, const Building& building) const {
    if (adventurer.isAway()) {
        return refuse(CampaignReason::Away, adventurer.name, building.name);
    }
    if (!welcomes(building, classOf(adventurer, rules()), rules())) {
        return refuse(CampaignReason::NotWelcome, adventurer.name, building.name);
    }
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const Lodge& step) {
    const auto who = named(m_campaign.adventurers, step.who);
    const auto where = named(m_campaign.buildings, step.building);
    if (auto objection = firstObjection({checkFound(who), checkFound(where)})) {
        return objection;
    }
    Adventurer& adventurer = **who;
    const Building& building = **where;
    if (auto objection = checkCanEnter(adventurer, building)) {
        return objection;
    }
    if (adventurer.errand.state == Activity::Lodging && adventurer.errand.building == building.id) {
        return std::nullopt;
    }
    if (!adventurer.post.empty() && adventurer.post != building.id) {
        return refuse(CampaignReason::GuardStays, adventurer.name, building.name);
    }
    if (std::ssize(lodgersOf(m_campaign, building.id)) >= rules().beds) {
        return refuse(CampaignReason::NoFreeBed, adventurer.name, building.name);
    }
    adventurer.errand = {.state = Activity::Lodging, .building = building.id};
    record(m_campaign, {.event = Event::Lodged, .who = adventurer.name, .subject = building.name});
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const AssignPost& step) {
    const auto who = named(m_campaign.adventurers, step.who);
    const auto where = named(m_campaign.buildings, step.building);
    if (auto objection = firstObjection({checkFound(who), checkFound(where)})) {
        return objection;
    }
    Adventurer& guard = **who;
    const Building& building = **where;
    if (classOf(guard, rules()).duty != Duty::Guarding) {
        return refuse(CampaignReason::NotAGuard, guard.name);
    }
    if (guard.errand.state == Activity::Lodging) {
        return refuse(CampaignReason::LodgerIsSafe, guard.name);
    }
    if (auto objection = checkCanEnter(guard, building)) {
        return objection;
    }
    guard.post = building.id;
    guard.errand.state = Activity::Patrolling;
    record(m_campaign, {.event = Event::TookPost, .who = guard.name, .subject = building.name});
    return std::nullopt;
}

} // namespace heldenhaus
