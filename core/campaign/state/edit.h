#pragma once

#include "core/campaign/state/chronicle.h"
#include "core/campaign/state/step_checks.h"
#include "core/library/library.h"
#include "core/steps/apply.h"

namespace heldenhaus {

/// One step under way, on a copy that is thrown away if its handler objects.
struct CampaignEdit {
    Campaign campaign;
    const Library* library = nullptr;
    /// The one that the campaign has after the step. Null if that is not installed.
    const Setting* setting = nullptr;
    Confirmed confirmed = Confirmed::No;

    [[nodiscard]] const TownRules& rules() const { return *campaign.rules; }
    [[nodiscard]] const HouseholdRules& household() const { return campaign.rules->household; }
    [[nodiscard]] const FightRules& fightRules() const { return library->rulesOf(campaign.setting).fight; }

    /// The question, unless it has been answered.
    [[nodiscard]] CampaignVerdict ask(CampaignObjection question) const {
        question.isQuestion = true;
        return confirmed == Confirmed::No ? CampaignVerdict(std::move(question)) : std::nullopt;
    }
};

} // namespace heldenhaus
