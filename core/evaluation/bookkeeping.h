#pragma once

#include "core/character/character.h"
#include "core/evaluation/sheet.h"

#include <set>

namespace heldenhaus {

/// The edges that tell a player nothing beyond the sheet's numbers, or beyond an edge that improves on them.
std::set<EdgeId> bookkeepingEdges(const Character& character, const Sheet& sheet);

/// An ability of the catalogue with one plain effect, such as Size or a bite.
bool isToldByItsNumbers(const Ability& ability);
/// An ability without words, whose effects are all in the sheet's numbers.
bool isBookkeeping(const Ability& ability);

} // namespace heldenhaus
