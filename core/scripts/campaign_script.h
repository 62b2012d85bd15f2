#pragma once

#include "core/base/read_error.h"
#include "core/campaign/apply.h"

namespace heldenhaus {

struct CampaignScriptStep {
    /// An objection where the step names a kind of bounty or a pay that does not exist.
    std::expected<CampaignStep, CampaignObjection> step;
    Confirmed confirmed = Confirmed::No;
};

struct CampaignScript {
    /// Applies to a new campaign only.
    std::uint64_t seed = 0;
    SetCampaignOptions options;
    std::vector<CampaignScriptStep> steps;
};

KEYED_ENUM(DocumentKind, (Character, "character"), (Campaign, "campaign"));

/// Nothing if the script does not say.
ReadResult<std::optional<DocumentKind>> readScriptKind(std::string_view bytes);
/// A live clock that the script switches on starts at `today`.
ReadResult<CampaignScript> readCampaignScript(std::string_view bytes, RealDay today = {});

/// The JSON that `show --json` prints. `party` has the members whose files could be read.
std::string writeCampaignSummary(const Campaign& campaign, const Setting* setting, const Lineup& party = {});

ReadResult<ProfileRequest> readProfileRequest(std::string_view bytes);
std::string writeProfile(const CombatProfile& profile);

} // namespace heldenhaus
