#pragma once

#include "core/campaign/campaign.h"
#include "core/formats/json_measure.h"
#include "core/formats/json_objects.h"

namespace heldenhaus::json {

/// As text, since other programs round numbers of this size.
void read(const Node& node, Random& random);

// A campaign's encounters and its fight.

void encounterFields(ObjectReader& io, Campaign& campaign);
void encounterFields(ObjectWriter& io, const Campaign& campaign);
void encounterFields(ObjectMeasure& io, const Campaign& campaign);

} // namespace heldenhaus::json
