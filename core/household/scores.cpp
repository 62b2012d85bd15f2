#include "core/household/scores.h"

#include "core/base/algorithms.h"

#include <algorithm>
#include <cmath>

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

Factors factorsOf(const House& house, const HouseholdRules& rules, const Benefits& benefits) {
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
    factors.numerators[Factor::Pay] =
        (static_cast<int>(house.unpaidMonths > 0 ? std::min(house.pay, Pay::Normal) : house.pay) -
         static_cast<int>(Pay::Normal)) *
        oneIfStaffed;
    factors.numerators[Factor::Count] = house.servants * one;
    factors.numerators[Factor::Short] = std::int64_t{std::max(0, staff.least - house.servants)} * staff.room;
    factors.numerators[Factor::Excess] = std::clamp(house.servants - staff.room, 0, staff.room) * least;
    factors.numerators[Factor::Unpaid] = std::min(house.unpaidMonths, mostUnpaidMonths) * one;
    factors.numerators[Factor::Damage] = benefits.damagedRooms * one;
    factors.numerators[Factor::AboveStanding] =
        contains(rules.houseTypes.find(house.type)->tooGrandFor, house.standing) ? one : 0;
    factors.numerators[Factor::Marriage] = (house.ownerSatisfaction - middleScore) * one;
    factors.numerators[Factor::Envy] = std::max(0, house.reputation - rules.envyFrom) * one;
    factors.numerators[Factor::Rooms] = factors.numerators[Factor::Roles] = factors.numerators[Factor::Events] = one;
    return factors;
}

/// `weightOf(factor)` counts in `parts` to the whole.
template <class WeightOf> Score sumOf(const Factors& factors, std::int64_t parts, const WeightOf& weightOf) {
    const std::int64_t denominator = factors.denominator * parts;
    Score score;
    std::int64_t total = 0;
    for (const Factor factor : allOf<Factor>()) {
        const std::int64_t part = weightOf(factor) * factors.numerators[factor];
        score.parts[factor] = part == 0 ? 0 : static_cast<double>(part) / static_cast<double>(denominator);
        total += part;
    }
    score.exact = static_cast<double>(total) / static_cast<double>(denominator);
    score.value = static_cast<int>(std::clamp<std::int64_t>(roundedQuotient(total, denominator), -topScore, topScore));
    return score;
}

Score scoreOfFormula(const Formula& formula, const Factors& factors) {
    Score score = sumOf(factors, perMille, [&](Factor factor) { return formula[factor].count; });
    score.value = inScoreRange(score.value);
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

HouseScores::HouseScores(const House& house, const HouseholdRules& rules) : benefits(benefitsOf(house, rules)) {
    const Factors factors = factorsOf(house, rules, benefits);
    EnumArray<Measure, int> aftermath;
    aftermath[Measure::Order] = house.aftermath.order;
    aftermath[Measure::Loyalty] = house.aftermath.loyalty;
    const auto withGifts = [&](Formula formula, Measure measure) {
        formula[Factor::Rooms] = benefits.fromRooms[measure];
        formula[Factor::Roles] = benefits.fromRoles[measure];
        formula[Factor::Events] = whole<Thousandths>(aftermath[measure]);
        return formula;
    };
    for (const auto& [measure, formula] : {std::pair(Measure::Comfort, &rules.comfort),
                                           {Measure::Discretion, &rules.discretion},
                                           {Measure::Order, &rules.orderAim},
                                           {Measure::Loyalty, &rules.loyaltyAim}}) {
        of[measure] = scoreOfFormula(withGifts(*formula, measure), factors);
    }
    const std::int64_t weight = rules.standings.find(house.standing)->weight.count;
    const Formula forAll = withGifts(rules.reputationForAll, Measure::Reputation);
    of[Measure::Reputation] = sumOf(factors, perMille * perMille, [&](Factor factor) {
        return (rules.reputationByStanding[factor].count * weight) + (forAll[factor].count * perMille);
    });
    // Each month's change is rounded, which would swallow the tenths that rooms and roles give. So they are paid out
    // whenever they have added up to a point.
    if (const std::int64_t gifts = (forAll[Factor::Rooms] + forAll[Factor::Roles]).count; gifts > 0) {
        const std::int64_t saved = house.reputationSaved + gifts;
        Score& change = of[Measure::Reputation];
        change.value =
            static_cast<int>(std::llround(change.exact - (static_cast<double>(gifts) / perMille)) + (saved / perMille));
        reputationSaved = static_cast<int>(saved % perMille);
    }
}

Score reputationChange(const House& house, const HouseholdRules& rules) {
    return HouseScores(house, rules).of[Measure::Reputation];
}

EnumArray<Measure, int> measuresOf(const House& house, const HouseholdRules& rules) {
    const HouseScores scores(house, rules);
    return {{house.reputation, scores.of[Measure::Comfort].value, scores.of[Measure::Discretion].value, house.order,
             house.loyalty}};
}

int modifierOfScore(int score, const HouseholdRules& rules) {
    return -rules.bands.at(bandOf(score, rules)).secretModifier;
}

int secretModifier(const House& house, const HouseholdRules& rules) {
    return -modifierOfScore(measuresOf(house, rules)[Measure::Discretion], rules);
}

int feastModifier(const House& house, const HouseholdRules& rules) { return modifierOfScore(house.order, rules); }

const Text& sayingFor(Measure measure, int score, const HouseholdRules& rules) {
    return rules.sayings[measure].at(bandOf(score, rules));
}

} // namespace heldenhaus
