#pragma once

#include "core/campaign/general_steps.h"
#include "core/campaign/house/steps.h"
#include "core/campaign/party/steps.h"
#include "core/campaign/plans/steps.h"
#include "core/campaign/town/steps.h"
#include "core/library/library.h"
#include "core/steps/apply.h"

namespace heldenhaus {

using CampaignStep = std::variant<GeneralStep, PartyStep, TownStep, HouseStep, PlanStep>;
using CampaignOutcome = std::expected<Campaign, CampaignObjection>;

/// Calls `visit` with the step itself, whichever feature it belongs to.
template <class Visitor, class AnyStep> decltype(auto) visitStep(const Visitor& visit, AnyStep& step) {
    return std::visit([&](auto& ofFeature) { return std::visit(visit, ofFeature); }, step);
}

/// Empty, and with that setting's rules.
Campaign newCampaign(const Library& library, const SettingId& setting, std::uint64_t seed = 0);

/// The only way to change a campaign. It goes by the campaign's own rules, and by the setting that it has after the
/// step.
CampaignOutcome apply(const Campaign& campaign, const CampaignStep& step, const Library& library,
                      Confirmed confirmed = Confirmed::No);

std::string_view keyOf(const AnyReason& reason);

} // namespace heldenhaus
