#pragma once

#include "core/json/values.h"
#include "core/town/town_rules.h"

namespace heldenhaus::json {

/// `usual` lends the phrasings that the rules lack, and its milestones count too. It is null only for its own reading.
TownRules readTownRules(const Node& node, const TownRules* usual);
Output writeTownRules(const TownRules& rules);

} // namespace heldenhaus::json
