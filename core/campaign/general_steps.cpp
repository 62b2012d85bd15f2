#include "core/campaign/general_steps.h"

#include "core/campaign/house/household_days.h"
#include "core/campaign/house/succession.h"
#include "core/campaign/party/steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/town/downtime.h"

namespace heldenhaus {
namespace {

void passDays(CampaignEdit& edit, int days, bool stopsAtEvent = false) {
    Downtime downtime(edit.campaign, *edit.library);
    HouseholdDays households(edit.campaign);
    for (int day = 0; day < days; ++day) {
        downtime.passDay();
        households.passDay();
        restParty(edit, hoursInDay);
        const bool stops = stopsAtEvent && (households.hasNews() || downtime.hasNews());
        // A death ends matches, whose places `HouseholdDays` keeps.
        if (edit.campaign.diesOfAge && edit.rules().calendar.startsMonth(edit.campaign.day) &&
            letTheOldDie(edit.campaign)) {
            households = HouseholdDays(edit.campaign);
        }
        if (stops) {
            return;
        }
    }
}

} // namespace

CampaignVerdict perform(CampaignEdit& edit, const SetCampaignOptions& step) {
    edit.campaign.name = step.name.value_or(edit.campaign.name);
    edit.campaign.setting = step.setting.value_or(edit.campaign.setting);
    edit.campaign.events = step.events.value_or(edit.campaign.events);
    edit.campaign.allowsDeath = step.allowsDeath.value_or(edit.campaign.allowsDeath);
    edit.campaign.diesOfAge = step.diesOfAge.value_or(edit.campaign.diesOfAge);
    edit.campaign.stopsAtEvents = step.stopsAtEvents.value_or(edit.campaign.stopsAtEvents);
    edit.campaign.language = step.language.value_or(edit.campaign.language);
    const bool hadEconomy = edit.campaign.hasEconomy;
    edit.campaign.hasEconomy = step.hasEconomy.value_or(hadEconomy);
    const bool opens = !hadEconomy && edit.campaign.hasEconomy && edit.campaign.treasury == Money{};
    edit.campaign.treasury =
        step.treasury.value_or(opens ? edit.rules().economy.openingTreasury : edit.campaign.treasury);
    return checkAmount("treasury", edit.campaign.treasury);
}

CampaignVerdict perform(CampaignEdit& edit, const PassDays& step) {
    if (auto objection = checkRange("days", step.days, 0, mostDaysToPass(edit.campaign))) {
        return objection;
    }
    edit.campaign.language = step.language.value_or(edit.campaign.language);
    passDays(edit, step.days, step.stopsAtEvent);
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const SetLiveClock& step) {
    if (!step.on) {
        edit.campaign.liveClock.reset();
    } else if (!edit.campaign.liveClock) {
        edit.campaign.liveClock = step.today;
    }
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const Tick& step) {
    const int years = yearsBehind(edit.campaign, step.today);
    const int yearsLeft = (Campaign::lastDay - edit.campaign.day) / edit.rules().calendar.daysPerYear();
    if (auto objection = checkRange("years", years, 0, yearsLeft)) {
        return objection;
    }
    if (years > 0) {
        passDays(edit, years * edit.rules().calendar.daysPerYear());
        edit.campaign.liveClock = step.today;
    }
    return std::nullopt;
}

} // namespace heldenhaus
