#include "core/campaign/campaign_edit.h"
#include "core/campaign/downtime.h"
#include "core/campaign/household_days.h"
#include "core/campaign/succession.h"

namespace heldenhaus {

CampaignVerdict CampaignEdit::perform(const SetCampaignOptions& step) {
    m_campaign.name = step.name.value_or(m_campaign.name);
    m_campaign.setting = step.setting.value_or(m_campaign.setting);
    m_campaign.events = step.events.value_or(m_campaign.events);
    m_campaign.allowsDeath = step.allowsDeath.value_or(m_campaign.allowsDeath);
    m_campaign.diesOfAge = step.diesOfAge.value_or(m_campaign.diesOfAge);
    m_campaign.stopsAtEvents = step.stopsAtEvents.value_or(m_campaign.stopsAtEvents);
    m_campaign.language = step.language.value_or(m_campaign.language);
    const bool opens = !std::exchange(m_campaign.hasEconomy, step.hasEconomy.value_or(m_campaign.hasEconomy)) &&
                       m_campaign.hasEconomy && m_campaign.treasury == Money{};
    m_campaign.treasury = step.treasury.value_or(opens ? rules().economy.openingTreasury : m_campaign.treasury);
    return checkAmount("treasury", m_campaign.treasury);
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

void CampaignEdit::passDays(int days, bool stopsAtEvent) {
    Downtime downtime(m_campaign, rules());
    HouseholdDays households(m_campaign, rules());
    for (int day = 0; day < days; ++day) {
        downtime.passDay();
        households.passDay();
        const bool stops = stopsAtEvent && households.hasNewMatter();
        // A death ends matches, whose places `HouseholdDays` keeps.
        if (m_campaign.diesOfAge && startsMonth(m_campaign.day, rules()) && letTheOldDie(m_campaign)) {
            households = HouseholdDays(m_campaign, rules());
        }
        if (stops) {
            return;
        }
    }
}

CampaignVerdict CampaignEdit::payFromTown(Money price) {
    if (m_campaign.hasEconomy && price > m_campaign.treasury) {
        return CampaignObjection{.reason = CampaignReason::TownCannotPay,
                                 .allowed = {inWholes(price), inWholes(m_campaign.treasury)}};
    }
    m_campaign.treasury += m_campaign.hasEconomy ? -price : Money{};
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const PassDays& step) {
    if (auto objection = checkRange("days", step.days, 0, mostDaysToPass(m_campaign, rules()))) {
        return objection;
    }
    m_campaign.language = step.language.value_or(m_campaign.language);
    passDays(step.days, step.stopsAtEvent);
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
    return firstObjection({setName(building.name, step.name), resolveName(rules().buildingTypes, building.type),
                           payFromTown(rules().economy.buildingPrice)});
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

} // namespace heldenhaus
