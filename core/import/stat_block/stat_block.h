#pragma once

#include "core/import/foreign_character.h"

namespace heldenhaus {

struct StatBlocks {
    std::vector<ForeignCharacter> characters;
    /// The names of passages that have a block's headers, but not its dice.
    std::vector<std::string> prose;
};

/// Each stat block in the UTF-8 text, English or German. Throws `PastImportLimit`.
StatBlocks readStatBlocks(std::string text);

} // namespace heldenhaus
