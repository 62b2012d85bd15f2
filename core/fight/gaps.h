#pragma once

#include "core/fight/fighter.h"

namespace heldenhaus {

std::vector<Gap> gapsOf(const Character& character, const Sheet& sheet, const Fighter& fighter);

} // namespace heldenhaus
