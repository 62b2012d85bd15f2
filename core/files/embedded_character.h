#pragma once

#include "core/character/character.h"
#include "core/json/objects.h"

namespace heldenhaus::json {

// An archetype without its file's header, as a campaign holds it.

Character readCharacter(ObjectReader& io);
void writeCharacter(ObjectWriter& io, const Character& character);

} // namespace heldenhaus::json
