#pragma once

#include "core/fight/fighter.h"

namespace heldenhaus {

/// For its powers, its potions and wands, and its feats, in this order. Its strikes must be there.
void addMoves(Fighter& fighter, const Character& character, const Sheet& sheet);

} // namespace heldenhaus
