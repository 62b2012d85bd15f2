#pragma once

#include "core/character/character.h"
#include "core/setting/setting_library.h"

namespace heldenhaus {

/// Gives the entries that a character carries from an earlier release what the built-in settings now know about them
/// in a fight. An entry that a user made or changed stays as it is, and so do all dice, prices and choices.
void learnFightRules(Character& character, const SettingLibrary& builtIn, std::span<const Ability> ofCreatures);

} // namespace heldenhaus
