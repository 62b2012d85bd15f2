#pragma once

#include "core/import/foreign_character.h"
#include "core/import/programs/loose.h"

namespace heldenhaus::json {

// The parts of a Foundry actor that can be read without knowing its effects.

/// The game's values in an actor or item, under the key of either generation.
Loose payloadOf(Loose document);
Placement foundryPlacement(Loose values);
ForeignItem foundryItem(const std::string& type, Loose values, const ForeignEntry& entry);
/// Also the advances, the cash and the kind of actor.
void readFoundryProfile(Loose actor, ForeignCharacter& character);
/// It repeats a rule that holds for everybody.
bool isStockAction(Loose item);
/// "@agi+1d6" becomes that attribute's die as it is now.
void readDamageFromAttribute(Loose values, Loose attributes, ForeignItem& item);

} // namespace heldenhaus::json
