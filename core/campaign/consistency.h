#pragma once

#include "core/campaign/state/broken_rule.h"
#include "core/campaign/state/campaign.h"

namespace heldenhaus {

/// The first value that breaks the rules or points at nothing.
std::optional<Inconsistency> findInconsistency(const Campaign& campaign, const TownRules& rules);

} // namespace heldenhaus
