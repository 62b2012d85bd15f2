#pragma once

#include "core/generator/generator.h"
#include "core/library/library.h"

namespace heldenhaus {

// What is compiled in from `settings/`. Each is read on its first call.

/// The first extends nothing.
const std::vector<SettingSource>& builtInSettings();
/// The built-in setting that new characters get unless another is named.
SettingId defaultSettingId();
const TownRules& builtInTownRules();
/// Those that every campaign of format version 1 was played by. They never change.
const SharedTownRules& townRulesOfVersion1();
const PlanStock& builtInPlanStock();
/// Without any setting of the user's.
const Library& builtInLibrary();
inline NameStock builtInNames() {
    return {&builtInTownRules().givenNames, &builtInTownRules().bynames, &builtInLibrary().creatures()};
}

/// Their own, which stored copies of them learn from.
const std::vector<Ability>& abilitiesOfBuiltInCreatures();

KEYED_ENUM(WorldPart, (Town, "town_rules"), (Fight, "fight_rules"), (Creature, "creature"));

struct WorldFault {
    SettingId setting;
    WorldPart part = WorldPart::Town;
    ReadError error;
};

struct LoadedLibrary {
    Library library;
    /// What was left out of a setting's creatures, fight or town. The rest of the setting counts.
    std::vector<WorldFault> faults;
};

/// The built-in library with the user's settings, each of which takes the place of a built-in one with its id.
LoadedLibrary libraryWith(const std::vector<SettingSource>& own);

} // namespace heldenhaus
