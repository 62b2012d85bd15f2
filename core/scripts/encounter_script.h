#pragma once

#include "core/campaign/apply.h"
#include "core/json/objects.h"
#include "core/scripts/encounter_request.h"

namespace heldenhaus::json {

enum class Sources : std::uint8_t { Bestiary, Any };

std::vector<RequestedContingent> sidesIn(ObjectReader& io, Sources sources);
/// The step `add_encounter`, which can name only creatures of the bestiary.
std::expected<CampaignStep, CampaignObjection> addEncounter(ObjectReader& io);

} // namespace heldenhaus::json
