#pragma once

#include "core/character/character.h"

namespace heldenhaus {

/// A creature that comes with the program, in both languages.
struct BestiaryEntry : Described {
    CreatureId id;
    /// How it fights.
    Text tactics;
    /// The built-in setting whose entries it names.
    SettingId setting;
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

/// `setting` must be the entry's.
Character creatureFrom(const BestiaryEntry& entry, const Setting& setting, Language language);

/// The creatures in `settings/bestiary/`, which are read when they are first asked for.
const std::vector<BestiaryEntry>& builtInBestiary();
/// By id or by name in either language. Null if there is none.
const BestiaryEntry* findCreature(std::string_view words);

/// Made in its built-in setting.
Character builtInCreature(const BestiaryEntry& entry, Language language);

} // namespace heldenhaus
