#pragma once

#include "core/campaign/apply.h"
#include "core/json/objects.h"
#include "core/scripts/encounter_request.h"

namespace heldenhaus::json {

/// The step `add_encounter`.
std::expected<CampaignStep, CampaignObjection> addEncounter(ObjectReader& io);

} // namespace heldenhaus::json
