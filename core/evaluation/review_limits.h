#pragma once

#include "core/evaluation/holdings/holdings.h"
#include "core/evaluation/sheet.h"

namespace heldenhaus {

/// Adds the findings on what does not go together: exclusions, once a rank, powers and their slots, two hands.
/// It comes after those on requirements, which it does not repeat.
void reviewLimits(const Character& character, const Holdings& holdings, Sheet& sheet);

} // namespace heldenhaus
