#pragma once

#include "ui/wording/character/character_words.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

/// Fills in the powers, those of items, and the general modifiers.
void describePowers(Description& description, const Character& character, const Sheet& sheet,
                    const CharacterWords& words);

} // namespace heldenhaus
