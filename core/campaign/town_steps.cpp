#include "core/campaign/campaign_edit.h"
#include "core/campaign/downtime.h"
#include "core/campaign/household_days.h"

namespace heldenhaus {

CampaignVerdict CampaignEdit::perform(const SetCampaignOptions& step) {
    m_campaign.name = step.name.value_or(m_campaign.name);
    m_campaign.setting = step.setting.value_or(m_campaign.setting);
    m_campaign.events = step.events.value_or(m_campaign.events);
    m_campaign.allowsDeath = step.allowsDeath.value_or(m_campaign.allowsDeath);
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const SetParty& step) {
    if (auto objection = checkRange("members", step.members.size(), 0, mostListEntries)) {
        return objection;
    }
    for (const PartyMember& member : step.members) {
        if (auto objection = checkRange("count", member.count, 1, PartyMember::mostOfOneKind)) {
            return objection;
        }
    }
    m_campaign.party = step.members;
    return std::nullopt;
}

void CampaignEdit::passDays(int days) {
    Downtime downtime(m_campaign, rules());
    HouseholdDays households(m_campaign, rules());
    for (int day = 0; day < days; ++day) {
        downtime.passDay();
        households.passDay();
    }
}

CampaignVerdict CampaignEdit::perform(const PassDays& step) {
    if (auto objection = checkRange("days", step.days, 0, mostDaysToPass(m_campaign, rules()))) {
        return objection;
    }
    passDays(step.days);
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const SetLiveClock& step) {
    if (!step.on) {
        m_campaign.liveClock.reset();
    } else if (!m_campaign.liveClock) {
        m_campaign.liveClock = step.today;
    }
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const Tick& step) {
    const int years = yearsBehind(m_campaign, step.today);
    const int yearsLeft = (Campaign::lastDay - m_campaign.day) / rules().daysPerYear();
    if (auto objection = checkRange("years", years, 0, yearsLeft)) {
        return objection;
    }
    if (years > 0) {
        passDays(years * rules().daysPerYear());
        m_campaign.liveClock = step.today;
    }
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const AddBuilding& step) {
    Building& building =
        m_campaign.buildings.emplace_back(Building{.id = BuildingId(nextId("building")), .type = step.type});
    return firstObjection({setName(building.name, step.name), resolveName(rules().buildingTypes, building.type)});
}

CampaignVerdict CampaignEdit::perform(const EditBuilding& step) {
    const auto found = named(m_campaign.buildings, step.building);
    if (!found) {
        return found.error();
    }
    Building& building = **found;
    const bool stood = building.stands();
    if (auto objection =
            firstObjection({step.name ? setName(building.name, step.name) : std::nullopt,
                            setInRange("condition", building.condition, step.condition, 0, Building::whole)})) {
        return objection;
    }
    if (stood && !building.stands()) {
        record(m_campaign, {.event = Event::Destroyed, .subject = building.name});
        vacate(m_campaign, building);
    }
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const RemoveBuilding& step) {
    const auto found = named(m_campaign.buildings, step.building);
    if (!found) {
        return found.error();
    }
    const Building building = **found;
    vacate(m_campaign, building);
    std::erase(m_campaign.buildings, building);
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const PutBounty& step) {
    Bounty bounty = step.bounty;
    if (auto objection = firstObjection(
            {setName(bounty.name, {}), checkAmount("reward", bounty.reward), checkRange("fame", bounty.fame, 0, 1),
             checkRange("danger", bounty.danger, 0, 1), checkRange("distance", bounty.distance, 0, Bounty::farthest),
             bounty.enemy.empty() ? std::nullopt : resolveName(rules().enemies, bounty.enemy)})) {
        return objection;
    }
    if (bounty.id.empty()) {
        bounty.id = BountyId(nextId("bounty"));
        record(m_campaign, {.event = Event::BountyPosted, .subject = bounty.name, .reward = bounty.reward});
        m_campaign.bounties.push_back(std::move(bounty));
        return std::nullopt;
    }
    const auto found = named(m_campaign.bounties, bounty.id);
    if (!found) {
        return found.error();
    }
    Bounty& old = **found;
    bounty.id = old.id;
    bounty.unknown = old.unknown;
    old = std::move(bounty);
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const RemoveBounty& step) {
    const auto found = named(m_campaign.bounties, step.bounty);
    if (!found) {
        return found.error();
    }
    const Bounty bounty = **found;
    for (Adventurer& each : m_campaign.adventurers) {
        if (each.errand.bounty != bounty.id) {
            continue;
        }
        int fromTown = travelDays(bounty, rules());
        if (each.errand.state == Activity::MovingToBounty) {
            fromTown -= each.errand.daysLeft;
        } else if (each.errand.state == Activity::Returning) {
            fromTown = each.errand.daysLeft;
        }
        each.errand = {.state = Activity::Returning, .daysLeft = std::max(1, fromTown)};
    }
    std::erase(m_campaign.bounties, bounty);
    return std::nullopt;
}

} // namespace heldenhaus
