#pragma once

#include "core/import/foreign_character.h"

namespace heldenhaus {

// Readers of single entries in a cleaned stat block.

/// Takes a name and its die off the front. Nothing if what stands before the die is prose.
std::optional<ForeignTrait> takeTrait(std::string_view& text, bool isAttribute);
/// Of entries such as "2x Dagger (Str+d4)" or "Gatepost: Str+d8", which the entry "Reach 1" may carry on.
std::vector<ForeignItem> itemsIn(const std::vector<std::string>& entries);
/// An edge, a hindrance or a power, as often as the entry says.
std::vector<ForeignEntry> featuresIn(std::string entry, bool isEdge);

/// "Bite: Str+d4", also with a dash or a bracket.
ForeignEntry abilityIn(const std::string& entry);

struct AbilityTexts {
    std::vector<std::string> entries;
    /// What stands between or after the entries.
    std::vector<std::string> paragraphs;
};
AbilityTexts abilityTextsIn(std::string_view section);

} // namespace heldenhaus
