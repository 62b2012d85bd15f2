#pragma once

#include "core/floor_plan/storey.h"

namespace heldenhaus {

struct KeyEntry {
    const Space* space = nullptr;
    int number = 0;
    /// Which of its type's lines it gets, so that two bedchambers do not read alike.
    std::size_t telling = 0;
};

/// From the ground floor up, then the cellars. Hidden spaces come last, so that the others have the same numbers for
/// the players. Masonry and a path have none.
std::vector<KeyEntry> planKeyOf(const FloorPlan& plan);
/// The space's own text, or else one of its type's.
std::string readAloudOf(const KeyEntry& entry, const PlanStock& stock, Language language);

/// Without hidden spaces and all that is in them, secret doors, locks, notes and texts. Where that would leave a hole
/// in the building or under it, there is masonry.
FloorPlan knownToPlayers(const FloorPlan& plan);

} // namespace heldenhaus
