#pragma once

#include "core/import/foreign_character.h"

namespace heldenhaus {

/// Each stat block in the UTF-8 text, English or German. Empty if there is none. Throws `PastImportLimit`.
std::vector<ForeignCharacter> readStatBlocks(std::string text);

} // namespace heldenhaus
