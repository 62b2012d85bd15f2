#pragma once

#include "ui/wording/character/character_words.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

AttackWords describeAttack(const Attack& attack, const Character& character, const CharacterWords& words);
GearWords describeGear(const Possession& row, const Character& character, const CharacterWords& words);

} // namespace heldenhaus
