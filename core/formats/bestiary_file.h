#pragma once

#include "core/generator/bestiary.h"

namespace heldenhaus {

/// The creatures in `settings/bestiary/`, which are read when they are first asked for.
const std::vector<BestiaryEntry>& builtInBestiary();
/// By id or by name in either language. Null if there is none.
const BestiaryEntry* findCreature(std::string_view words);

/// Made in its built-in setting.
Character builtInCreature(const BestiaryEntry& entry, Language language);

} // namespace heldenhaus
