#include "core/campaign/world_steps.h"

#include "core/campaign/rule_adoption.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/step_checks.h"
#include "core/campaign/town_rules_check.h"

namespace heldenhaus {
namespace {

CampaignVerdict playBy(CampaignEdit& edit, const TownRules& rules) {
    if (const auto fault = findInconsistency(rules)) {
        return CampaignObjection{.reason = CampaignReason::RulesBroken, .fault = fault};
    }
    // Or adopting would keep what is meant to go.
    const OwnWorld own = std::exchange(edit.campaign.own, {});
    const CampaignVerdict objection = adoptRules(edit.campaign, rules);
    edit.campaign.own = own;
    return objection;
}

} // namespace

CampaignVerdict perform(CampaignEdit& edit, const SetWorld& step) {
    Campaign& campaign = edit.campaign;
    if (step.currency) {
        campaign.currency = trimmed(*step.currency);
        campaign.own.hasCurrency = !campaign.currency.empty();
    }
    if (!campaign.own.hasCurrency && edit.setting != nullptr) {
        campaign.currency = edit.setting->constants.currency;
    }
    if (!step.calendar || *step.calendar == edit.rules().calendar) {
        return std::nullopt;
    }
    TownRules rules = edit.rules();
    rules.calendar = *step.calendar;
    campaign.own.hasCalendar = true;
    return playBy(edit, rules);
}

CampaignVerdict perform(CampaignEdit& edit, const PutEvent& step) {
    TownRules rules = edit.rules();
    HouseEvent event = step.event;
    if (event.name.empty() || event.text.empty() ||
        std::ranges::any_of(event.choices, [](const EventChoice& choice) { return choice.label.empty(); })) {
        return refuse(event.name.empty() ? CampaignReason::NameNeeded : CampaignReason::TextNeeded);
    }
    const auto givesNameless = [](const Consequence& result) {
        return result.keepsake && result.keepsake->kind != KeepsakeKind::Cash && result.keepsake->name.empty();
    };
    if (std::ranges::any_of(event.choices, [&](const EventChoice& choice) {
            return givesNameless(choice.success) || (choice.roll && givesNameless(choice.failure));
        })) {
        return refuse(CampaignReason::NameNeeded);
    }
    if (event.id.empty()) {
        event.id = EventId(nextIdIn(edit.campaign, "event"));
    }
    if (!contains(edit.campaign.own.events, event.id)) {
        edit.campaign.own.events.push_back(event.id);
    }
    rules.household.events.put(std::move(event));
    return playBy(edit, rules);
}

CampaignVerdict perform(CampaignEdit& edit, const RemoveEvent& step) {
    TownRules rules = edit.rules();
    EventId id = step.event;
    if (auto objection = resolveName(rules.household.events, id)) {
        return objection;
    }
    std::erase(edit.campaign.own.events, id);
    rules.household.events.remove(id.str());
    return playBy(edit, rules);
}

} // namespace heldenhaus
