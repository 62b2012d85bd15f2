#pragma once

#include "core/character/character.h"

namespace heldenhaus {

/// A creature that comes with the program or with a setting, in both languages.
struct BestiaryEntry : Described {
    CreatureId id;
    /// How it fights.
    Text tactics;
    /// The item that buys one.
    ItemId soldAs;
    /// Whose entries it names.
    std::shared_ptr<const Setting> setting;
    bool wildCard = false;
    Creature creature;
    /// As they are in the end.
    std::map<TraitId, Die> dice;
    std::vector<Ability> abilities;
    std::vector<EdgePick> edges;
    std::vector<HindrancePick> hindrances;
    std::vector<PowerPick> powers;
    std::vector<Possession> gear;
};

Character creatureFrom(const BestiaryEntry& entry, Language language);

} // namespace heldenhaus
