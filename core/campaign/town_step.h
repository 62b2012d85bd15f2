#pragma once

#include "core/campaign/campaign.h"

namespace heldenhaus {

// Steps for the calendar, the chronicle, and bounties at the table.

/// All that is dated moves along, so ages and deadlines stay as they are.
struct SetDate {
    Date date;
};
/// Without an index, writes a new entry for today. An entry that is given other words is pinned.
struct PutEntry {
    std::optional<int> index;
    std::optional<std::string> text;
    std::optional<bool> isPinned;
    HouseId house;
    /// Other words make an entry private, unless it was marked before.
    std::optional<bool> isPublic;
};

struct RemoveEntry {
    int index = 0;
};
/// "Since last time" begins today.
struct EndSession {};
struct SolveBounty {
    BountyId bounty;
};
struct OpenAsEncounter {
    BountyId bounty;
    Language language = Language::English;
};
/// The adventurer leaves the roster, and becomes a named guard of the house.
struct HireAsGuard {
    AdventurerId who;
    HouseId house;
};

} // namespace heldenhaus
