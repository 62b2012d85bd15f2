#pragma once

#include "core/fight/fighter.h"

namespace heldenhaus {

/// The powers, edges, abilities and companions that no roll of a fight takes account of.
std::vector<Gap> gapsOf(const Character& character, const Sheet& sheet);

} // namespace heldenhaus
