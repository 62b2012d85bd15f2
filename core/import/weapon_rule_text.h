#pragma once

#include "core/import/foreign_character.h"

namespace heldenhaus {

/// Reads one of a weapon's notes, such as "+2 to hit" or "Medium blast". False if it is none.
bool readWeaponRule(std::string_view note, ForeignItem& weapon);

/// `base`, with all that `given` states.
WeaponRules overlaid(WeaponRules base, const WeaponRules& given);

} // namespace heldenhaus
