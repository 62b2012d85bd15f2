#pragma once

#include "core/character/character.h"
#include "core/evaluation/sheet.h"

namespace heldenhaus {

/// For the JSON importer of Roll20's Official Savage Worlds sheet, which reads the shape of Savaged.us's export.
std::string writeRoll20Character(const Character& character, const Sheet& sheet, Language language);

} // namespace heldenhaus
