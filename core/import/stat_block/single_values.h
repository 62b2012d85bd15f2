#pragma once

#include "core/import/foreign_character.h"
#include "core/import/stat_block/stat_block_text.h"

namespace heldenhaus {

/// Reads a section that holds one value, such as Parry or cash. Gives the text that it could not use.
std::string readSingleValue(const StatSection& section, ForeignCharacter& character);

} // namespace heldenhaus
