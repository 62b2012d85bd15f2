#include "core/campaign/town_rules_check.h"

#include "core/campaign/campaign_step.h"
#include "core/campaign/rule_check.h"

namespace heldenhaus {
namespace {

double xpToTop(const TownRules& rules) {
    double sum = 0;
    double price = rules.firstLevelXp;
    for (int level = 1; level < rules.topLevel; ++level) {
        sum += price;
        price *= rules.levelXpGrowth;
    }
    return sum;
}

bool staysInRange(const AdventurerClass& entry) {
    EnumArray<Rating, double> sums;
    EnumArray<Rating, double> factors;
    sums.values.fill(highestAptitude);
    factors.values.fill(1);
    for (const ClassAbility& ability : entry.abilities) {
        for (const RatingChange& change : ability.changes) {
            sums[change.rating] += change.add;
            factors[change.rating] *= std::max(1.0, change.times);
        }
    }
    return std::ranges::all_of(allOf<Rating>(),
                               [&](Rating rating) { return sums[rating] * factors[rating] <= highestRating; });
}

CampaignFault faultInClasses(const TownRules& rules) {
    using enum BrokenRule;
    for (const auto& entry : rules.classes) {
        if (CampaignFault fault = firstFailed({
                {"building", rules.buildingTypes.find(entry->building) != nullptr, UnknownBuildingType,
                 entry->building.str()},
                {"stats.hp", entry->talents[Aptitude::Hp].least >= 1, AptitudeOutOfRange, highestAptitude},
                {"abilities", staysInRange(*entry), RatingTooHigh, highestRating},
            })) {
            fault->place = "classes[" + entry->id.str() + "]." + fault->place;
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Inconsistency> findInconsistency(const TownRules& rules) {
    using enum BrokenRule;
    const std::vector<ScoreBand>& bands = rules.household.bands;
    const bool bandsRise = !bands.empty() && bands.front().from == 0 &&
                           std::ranges::adjacent_find(bands, std::greater_equal(), &ScoreBand::from) == bands.end();
    const auto fitsBands = [&](const std::vector<Text>& sayings) { return sayings.size() == bands.size(); };
    const auto isBlank = [](const std::string& name) { return trimmed(name).empty(); };
    return firstFailed({
                           {"days_per_month", rules.daysPerYear() >= TownRules::shortestYear, YearTooShort,
                            TownRules::shortestYear},
                           {"days_per_month", rules.daysPerYear() <= TownRules::longestYear, YearTooLong,
                            TownRules::longestYear},
                           {"level_xp_growth", xpToTop(rules) <= mostXpAtOnce, LevelsTooDear, mostXpAtOnce},
                           {"household.bands", bandsRise, BandsOutOfOrder},
                           {"sayings", std::ranges::all_of(rules.household.sayings.values, fitsBands),
                            SayingForEachBand, static_cast<int>(bands.size())},
                           {"enemies", findBy(rules.enemies, &Enemy::isRetired, false) != nullptr, AllEnemiesRetired},
                           {"given_names", std::ranges::none_of(rules.givenNames, isBlank), EmptyText},
                       })
        .or_else([&] { return faultInClasses(rules); });
}

} // namespace heldenhaus
