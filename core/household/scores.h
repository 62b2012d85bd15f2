#pragma once

#include "core/household/benefits.h"
#include "core/household/house.h"

namespace heldenhaus {

struct ExpectedStaff {
    int least = 0;
    /// How many the house holds.
    int room = 1;

    [[nodiscard]] int most() const { return std::max(least, room); }
    [[nodiscard]] bool isHouseTooSmall() const { return least > room; }
};

/// A formula's result. The parts add up to `exact`, which `value` rounds and keeps in range.
struct Score {
    int value = 0;
    double exact = 0;
    EnumArray<Factor, double> parts;
};

ExpectedStaff expectedStaff(const House& house, const HouseholdRules& rules);
inline Thousandths wageFactorFor(int quality, const HouseholdRules& rules) {
    return rules.wageAtNoQuality + (rules.wagePerQuality * quality);
}
/// In whole coins.
Money monthlyCost(const House& house, const HouseholdRules& rules);
/// All of a house's formulas, with what its rooms and roles add.
struct HouseScores {
    HouseScores(const House& house, const HouseholdRules& rules);

    Benefits benefits;
    /// Comfort and discretion as they are, the aims of order and loyalty, and a month's change of reputation.
    EnumArray<Measure, Score> of;
    /// `House::reputationSaved` after that change.
    int reputationSaved = 0;
};

/// From −2 for the lowest scores to +2 for the highest, by the usual bands.
int modifierOfScore(int score, const HouseholdRules& rules);

/// What a month adds, before the reputation is kept in range.
Score reputationChange(const House& house, const HouseholdRules& rules);
EnumArray<Measure, int> measuresOf(const House& house, const HouseholdRules& rules);

/// For rolls to uncover the house's secrets.
int secretModifier(const House& house, const HouseholdRules& rules);
/// For rolls to impress guests.
int feastModifier(const House& house, const HouseholdRules& rules);
const Text& sayingFor(Measure measure, int score, const HouseholdRules& rules);

inline int inScoreRange(std::int64_t value) { return static_cast<int>(std::clamp<std::int64_t>(value, 0, topScore)); }
inline int movedToward(int value, int aim, int step) { return value + std::clamp(aim - value, -step, step); }

} // namespace heldenhaus
