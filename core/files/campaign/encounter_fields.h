#pragma once

#include "core/campaign/state/campaign.h"
#include "core/json/objects.h"

namespace heldenhaus::json {

/// As text, since other programs round numbers of this size.
void read(const Node& node, Random& random);

// A campaign's encounters and its fight.

void readEncounters(ObjectReader& io, Campaign& campaign);
void writeEncounters(ObjectWriter& io, const Campaign& campaign);
void addEncounters(FileExtent& extent, const Campaign& campaign);

} // namespace heldenhaus::json
