#pragma once

#include "core/evaluation/holdings/holdings.h"
#include "core/evaluation/sheet.h"

namespace heldenhaus {

/// Fills in `sheet.derived` but for the cash, and adds the penalties for load to the traits' rolls.
/// The sheet's traits must be there, and `holdings` must count gear.
void deriveValues(const Character& character, const Holdings& holdings, Sheet& sheet);

/// Needs the derived values.
std::vector<Attack> listAttacks(const Character& character, const Holdings& holdings, const Sheet& sheet);

} // namespace heldenhaus
