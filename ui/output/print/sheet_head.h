#pragma once

#include "ui/output/print/pages.h"
#include "ui/wording/character_words.h"

namespace heldenhaus {

/// The top of a sheet: name, portrait, attributes, derived values and the boxes to tick in play.
void addSheetHead(PageFlow& flow, const Character& character, const Sheet& sheet, const CharacterWords& words);

/// The die's own modifier and the one to its rolls, together.
QString tableModifier(const TraitLine& trait);

} // namespace heldenhaus
