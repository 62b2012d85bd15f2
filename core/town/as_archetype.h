#pragma once

#include "core/character/character.h"
#include "core/town/adventurer.h"

namespace heldenhaus {

/// A free build with the adventurer's values as dice, level as rank, and class as skills, edges, powers and gear.
/// What the setting lacks, or the dice do not allow, is left out.
Character asArchetype(const Adventurer& adventurer, const TownRules& rules, const Setting& setting, Language language);

} // namespace heldenhaus
