#include "core/household/scores.h"

#include <algorithm>

namespace heldenhaus {

namespace {

constexpr std::int64_t perMille = partsPerWhole<Thousandths>;
/// More count no further, which keeps a formula from overflowing.
constexpr int mostUnpaidMonths = 10'000;

/// Halves go away from zero.
std::int64_t roundedQuotient(std::int64_t numerator, std::int64_t denominator) {
    return ((2 * numerator) + (numerator < 0 ? -denominator : denominator)) / (2 * denominator);
}

/// Each factor as a whole number over one denominator.
struct Factors {
    EnumArray<Factor, std::int64_t> numerators;
    std::int64_t denominator = 1;
};

Factors factorsOf(const House& house, const HouseholdRules& rules) {
    const ExpectedStaff staff = expectedStaff(house, rules);
    const std::int64_t least = std::max(1, staff.least);
    const std::int64_t one = least * staff.room;
    const std::int64_t oneIfStaffed = house.servants > 0 ? one : 0;
    Factors factors{.denominator = one};
    factors.numerators[Factor::Base] = one;
    factors.numerators[Factor::Quality] = (house.quality - middleScore) * oneIfStaffed;
    factors.numerators[Factor::Loyalty] = (house.loyalty - middleScore) * oneIfStaffed;
    factors.numerators[Factor::Order] = (house.order - middleScore) * one;
    factors.numerators[Factor::Condition] = (house.condition - middleScore) * one;
    factors.numerators[Factor::Pay] = (static_cast<int>(house.pay) - static_cast<int>(Pay::Normal)) * oneIfStaffed;
    factors.numerators[Factor::Count] = house.servants * one;
    factors.numerators[Factor::Short] = std::int64_t{std::max(0, staff.least - house.servants)} * staff.room;
    factors.numerators[Factor::Excess] = std::clamp(house.servants - staff.room, 0, staff.room) * least;
    factors.numerators[Factor::Unpaid] = std::min(house.unpaidMonths, mostUnpaidMonths) * one;
    return factors;
}

/// `weightOf(factor)` counts in `parts` to the whole.
template <class WeightOf> Score sumOf(const Factors& factors, std::int64_t parts, const WeightOf& weightOf) {
    const std::int64_t denominator = factors.denominator * parts;
    Score score;
    std::int64_t total = 0;
    for (const Factor factor : allOf<Factor>()) {
        const std::int64_t part = weightOf(factor) * factors.numerators[factor];
        score.parts[factor] = static_cast<double>(part) / static_cast<double>(denominator);
        total += part;
    }
    score.exact = static_cast<double>(total) / static_cast<double>(denominator);
    score.value = static_cast<int>(std::clamp<std::int64_t>(roundedQuotient(total, denominator), -topScore, topScore));
    return score;
}

std::size_t bandOf(int score, const HouseholdRules& rules) {
    return static_cast<std::size_t>(std::ranges::upper_bound(rules.bands, score, {}, &ScoreBand::from) -
                                    rules.bands.begin() - 1);
}

} // namespace

ExpectedStaff expectedStaff(const House& house, const HouseholdRules& rules) {
    const HouseType& type = *rules.houseTypes.find(house.type);
    return {.least = std::max(type.least, rules.standings.find(house.standing)->least), .room = type.room};
}

Money monthlyCost(const House& house, const HouseholdRules& rules) {
    const std::int64_t product = std::int64_t{house.servants} * rules.wage * rules.wageByPay[house.pay].count *
                                 wageFactorFor(house.quality, rules).count *
                                 rules.houseTypes.find(house.type)->costFactor.count;
    return whole<Money>(roundedQuotient(product, perMille * perMille * perMille));
}

Score scoreBy(const Formula& formula, const House& house, const HouseholdRules& rules) {
    Score score = sumOf(factorsOf(house, rules), perMille, [&](Factor factor) { return formula[factor].count; });
    score.value = inScoreRange(score.value);
    return score;
}

Score reputationChange(const House& house, const HouseholdRules& rules) {
    const std::int64_t weight = rules.standings.find(house.standing)->weight.count;
    return sumOf(factorsOf(house, rules), perMille * perMille, [&](Factor factor) {
        return (rules.reputationByStanding[factor].count * weight) + (rules.reputationForAll[factor].count * perMille);
    });
}

EnumArray<Measure, int> measuresOf(const House& house, const HouseholdRules& rules) {
    return {{house.reputation, scoreBy(rules.comfort, house, rules).value,
             scoreBy(rules.discretion, house, rules).value, house.order, house.loyalty}};
}

int secretModifier(const House& house, const HouseholdRules& rules) {
    return rules.bands.at(bandOf(scoreBy(rules.discretion, house, rules).value, rules)).secretModifier;
}

int feastModifier(const House& house, const HouseholdRules& rules) {
    return -rules.bands.at(bandOf(house.order, rules)).secretModifier;
}

const Text& sayingFor(Measure measure, int score, const HouseholdRules& rules) {
    return rules.sayings[measure].at(bandOf(score, rules));
}

} // namespace heldenhaus
