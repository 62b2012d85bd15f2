#pragma once

#include "core/base/odds.h"
#include "core/evaluation/holdings/holdings.h"
#include "core/evaluation/sheet.h"

namespace heldenhaus {

/// Scale and Reach, the other ways of moving, what helps against Shaken and Wounds, and the situational bonuses.
/// Needs the Size.
void derivePlayValues(const Character& character, const Holdings& holdings, Sheet& sheet);

/// The modifier to rolls with so many Wounds, less what the character ignores.
int woundPenaltyAt(int wounds, const Constants& constants, const Derived& derived);

/// Of a roll in which those of `situations` hold that are for the trait. A free reroll is used unless the roll was a
/// critical failure or has what it aimed at.
Odds oddsIn(const std::vector<HeldSituation>& situations, const TraitLine& trait, int modifier, int targetNumber,
            bool wildCard);

} // namespace heldenhaus
