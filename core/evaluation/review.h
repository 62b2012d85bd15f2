#pragma once

#include "core/evaluation/holdings/holdings.h"
#include "core/evaluation/sheet.h"

namespace heldenhaus {

/// Adds the findings that can be read off the finished sheet, and sorts all by severity.
void review(const Character& character, const Holdings& holdings, Sheet& sheet);

/// The folk's slots that hold nothing.
std::vector<SlotId> openSlots(const Character& character);

/// The span in which one attribute step is allowed: a rank, or at Legendary a pair of advances.
std::int64_t attributePeriod(const Constants& constants, Halves spent);

} // namespace heldenhaus
