#include "core/fight/dice.h"

namespace heldenhaus {

void Dice::keep(RolledDie die) const { record->push_back(die); }

} // namespace heldenhaus
