#pragma once

#include "core/campaign/town/steps.h"
#include "core/character/character.h"

namespace heldenhaus {

struct HirelingOrder {
    /// Empty for the setting's usual one.
    FolkId folk;
    bool wildCard = true;
    Language language = Language::English;
};

/// `asArchetype`, of that folk, with hindrances from the personality and the loadout's items.
Character characterOf(const Adventurer& adventurer, const Campaign& campaign, const Setting& setting,
                      const HirelingOrder& order);
/// Adds what the adventurer has gained since the level that the character shows, and takes nothing away.
Character updatedFrom(const Adventurer& adventurer, Character character, const Campaign& campaign,
                      const Setting& setting, Language language);
/// With values from its dice, drives from its hindrances, and a level from its advances.
Recruit recruitFrom(const Character& character, const ClassId& vocation, const TownRules& rules);

} // namespace heldenhaus
