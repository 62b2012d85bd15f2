#pragma once

#include "core/fight/fighter.h"

namespace heldenhaus {

/// One for each of the sheet's attacks that does damage.
std::vector<Strike> strikesOf(const Character& character, const Sheet& sheet);

} // namespace heldenhaus
