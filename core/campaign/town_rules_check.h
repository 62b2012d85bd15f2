#pragma once

#include "core/campaign/state/broken_rule.h"
#include "core/town/town_rules.h"

namespace heldenhaus {

/// The first place where rules do not fit each other, given that each number is within its own bounds.
std::optional<Inconsistency> findInconsistency(const TownRules& rules);

} // namespace heldenhaus
