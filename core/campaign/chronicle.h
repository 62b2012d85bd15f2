#pragma once

#include "core/campaign/campaign.h"

#include <span>

namespace heldenhaus {

/// A milestone, a pinned entry or the game master's own.
bool isKept(const ChronicleEntry& entry, const TownRules& rules);
/// Worth telling by itself: what is kept, and what happened in a house.
bool isNotable(const ChronicleEntry& entry, const TownRules& rules);
/// For each month, all routine after that day, whether the chronicle still has it or not. A month whose entries are
/// gone counts whole.
std::vector<Digest> digestsAfter(int day, const Campaign& campaign);
Digest sumOf(std::span<const Digest> digests);

} // namespace heldenhaus
