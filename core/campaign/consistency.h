#pragma once

#include "core/campaign/broken_rule.h"
#include "core/campaign/campaign.h"

namespace heldenhaus {

/// The first value that breaks the rules or points at nothing.
std::optional<Inconsistency> findInconsistency(const Campaign& campaign, const TownRules& rules);
/// Only its place, which is empty if there is none.
std::string firstInconsistency(const Campaign& campaign, const TownRules& rules);

} // namespace heldenhaus
