#pragma once

#include "ui/wording/character/character_words.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

std::vector<Track> describeTracks(const Character& character, const Sheet& sheet, const CharacterWords& words);
/// "−2 from Overload", for each part that takes something away.
QString penaltiesIn(const Sum<int>& sum, const CharacterWords& words);
QString remarkOn(const TraitLine& trait, const Sheet& sheet, const CharacterWords& words);
NamedTexts describeRemarks(const Sheet& sheet, const CharacterWords& words);

} // namespace heldenhaus
