#pragma once

#include "ui/output/print/pages.h"
#include "ui/wording/character_words.h"

namespace heldenhaus {

// The sheet's tables. Each but the attacks and the gear is left out when it would be empty.
void addArmor(Column& column, const Sheet& sheet);
void addAttacks(Column& column, const Character& character, const Sheet& sheet, const CharacterWords& words);
void addPowers(Column& column, const Character& character, const Sheet& sheet, const CharacterWords& words);
void addGear(PageFlow& flow, const Character& character, const Sheet& sheet, const CharacterWords& words);

} // namespace heldenhaus
