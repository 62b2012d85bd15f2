#pragma once

#include "core/campaign/state/campaign.h"

#include <string_view>

namespace heldenhaus {

/// As in 2026-12-25.
std::optional<RealDay> parseRealDay(std::string_view text);
std::string toString(RealDay day);

} // namespace heldenhaus
