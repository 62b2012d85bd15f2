#pragma once

#include "core/evaluation/sheet.h"
#include "core/json/values.h"

namespace heldenhaus::foundry {

// The parts of an exported actor that are not items.

using Output = json::Output;

std::string asHtml(const std::string& text);
/// The name of the weapon or trait that the edge is for, or its own words.
std::string detailInWords(const HeldEdge& held, const Setting& rules, Language language);

/// Neither program has a field for it. Empty for 0.
std::string reachInWords(int reach, Language language);

/// Import Data replaces what Foundry sets up for a new actor, so the file has to bring it.
Output prototypeToken(const Character& character, const Sheet& sheet);

/// Its `system`, but for the attributes' dice, which are given.
Output actorSystem(const Character& character, const Sheet& sheet, Output attributes, Language language);
/// One for each source of a roll modifier, as one effect counts only once for each trait.
Output rollEffects(const Character& character, const Sheet& sheet, Language language);
/// Whether the actor has the skill as an item.
inline bool isListed(const TraitLine& trait) {
    return trait.die.isTrained() || trait.die.flat != 0 || trait.level.parts.size() > 1;
}

} // namespace heldenhaus::foundry
