#pragma once

#include "core/import/foreign_character.h"

namespace heldenhaus {

// Readers of single entries in a cleaned stat block.

/// Takes a name and its die off the front. Nothing if what stands before the die is prose.
std::optional<ForeignTrait> takeTrait(std::string_view& text, bool isAttribute);
/// "2x Dagger (Str+d4)", or "Gatepost: Str+d8, Reach 1".
ForeignItem itemIn(std::string entry);

struct AbilityTexts {
    std::vector<std::string> entries;
    /// What stands between or after the entries.
    std::vector<std::string> paragraphs;
};
AbilityTexts abilityTextsIn(std::string_view section);

} // namespace heldenhaus
