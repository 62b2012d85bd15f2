#pragma once

#include "core/base/die.h"

namespace heldenhaus {

constexpr int usualTargetNumber = 4;
constexpr int sidesOfWildDie = 6;

struct Odds {
    double success = 0;
    double raise = 0;
};

/// The exact chances of a trait roll with aces, and for a Wild Card with the Wild Die. A critical failure never
/// succeeds, whatever the modifier.
Odds oddsOf(Die die, int modifier, int targetNumber, bool wildCard, int wildSides = sidesOfWildDie);

} // namespace heldenhaus
