#pragma once

#include "core/base/read_error.h"
#include "core/character/character.h"

namespace heldenhaus {

ReadResult<Character> readArchetype(std::string_view bytes);
std::string writeArchetype(const Character& character);

} // namespace heldenhaus
