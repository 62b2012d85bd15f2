#include "core/base/odds.h"

namespace heldenhaus {

namespace {

constexpr int pointsPerRaise = 4;

/// Of an acing die.
double chanceOfAtLeast(int total, int sides) {
    double aces = 1;
    for (; total > sides; total -= sides) {
        aces /= sides;
    }
    return aces * (sides - std::max(total, 1) + 1) / sides;
}

double chanceOfRolling(int total, int sides, bool wildCard, int wildSides) {
    // An Extra's 1 is critical if a d6 shows 1 too, which is as likely as a Wild Card's two ones.
    if (total <= 1) {
        return 1 - (1.0 / (sides * (wildCard ? wildSides : sidesOfWildDie)));
    }
    return 1 - ((1 - chanceOfAtLeast(total, sides)) * (wildCard ? 1 - chanceOfAtLeast(total, wildSides) : 1));
}

} // namespace

Odds oddsOf(Die die, int modifier, int targetNumber, bool wildCard, int wildSides) {
    const int needed = targetNumber - modifier - die.modifier();
    return {.success = chanceOfRolling(needed, die.sides(), wildCard, wildSides),
            .raise = chanceOfRolling(needed + pointsPerRaise, die.sides(), wildCard, wildSides)};
}

} // namespace heldenhaus
