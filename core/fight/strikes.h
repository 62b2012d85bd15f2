#pragma once

#include "core/fight/fighter.h"

namespace heldenhaus {

/// One for each attack that does damage, with the stores that they draw on.
void addStrikes(Fighter& fighter, const Character& character, const Sheet& sheet);

/// Worn, in hand or carried.
int piecesAtHand(const ItemId& item, const Character& character);

} // namespace heldenhaus
