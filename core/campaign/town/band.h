#pragma once

#include "core/campaign/state/campaign.h"

namespace heldenhaus {

struct BandTraitState {
    std::shared_ptr<const BandTrait> trait;
    int heads = 0;
    /// The highest reached, or null.
    const BandTier* tier = nullptr;
};

/// The setting's entries, and the kept ones that it lacks. `setting` is null if it is not installed.
Catalogue<CombatItem> combatItemsOf(const Campaign& campaign, const Setting* setting);
Catalogue<BandTrait> bandTraitsOf(const Campaign& campaign, const Setting* setting);

bool countsFor(const Adventurer& adventurer, const BandTrait& trait);

/// Every party trait with the party's head count.
std::vector<BandTraitState> bandTraitStates(const Campaign& campaign, const Setting* setting);

/// Party traits apply only to a member of the party.
ProfileRequest profileRequestFor(const Adventurer& adventurer, const Loadout& loadout,
                                 const Catalogue<CombatItem>& items, const std::vector<BandTraitState>& traits,
                                 const TownRules& rules);

} // namespace heldenhaus
