#pragma once

#include "core/campaign/state/campaign.h"

#include <span>

namespace heldenhaus {

/// Its topic and lines.
const Phrasing& phrasingOf(const ChronicleEntry& entry, const TownRules& rules);
/// Dates the entry.
void record(Campaign& campaign, ChronicleEntry entry);
/// Likewise for a house, which goes through a phrasing's lines in turn.
void record(Campaign& campaign, House& house, ChronicleEntry entry);
/// Folds the oldest routine beyond the chronicle's length into digests. Town and houses each have that length.
void trimChronicle(Campaign& campaign);

/// A milestone, a pinned entry or the game master's own.
bool isKept(const ChronicleEntry& entry, const TownRules& rules);
/// Worth telling by itself: what is kept, what happened in a house, and what concerns the heroes.
bool isNotable(const ChronicleEntry& entry, const TownRules& rules);
/// For each month, all routine after that day, whether the chronicle still has it or not. A month whose entries are
/// gone counts whole.
std::vector<Digest> digestsAfter(int day, const Campaign& campaign);
Digest sumOf(std::span<const Digest> digests);

} // namespace heldenhaus
