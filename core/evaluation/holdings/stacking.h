#pragma once

#include "core/evaluation/holdings/holdings.h"

namespace heldenhaus {

/// Clears `counts` on each effect that a larger one of its group, on the same number, replaces.
void markOutranked(std::vector<ActiveEffect>& effects);

/// The trait that a bonus acts on: its own, or else the one that the character named.
TraitId targetOf(const TraitBonus& bonus, const ActiveEffect& active);

} // namespace heldenhaus
