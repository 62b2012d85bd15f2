#include "core/fight/forecast/count_search.h"

#include <algorithm>
#include <map>
#include <utility>

namespace heldenhaus {
namespace {

/// The searches for several difficulties share their forecasts.
class CountSearch {
public:
    CountSearch(Lineup lineup, std::size_t contingent, const ForecastOrder& order, const FightRules& rules,
                StopSign stop)
        : m_lineup(std::move(lineup)), m_contingent(contingent), m_order(order), m_rules(&rules),
          m_stop(std::move(stop)) {}

    /// It searches outward from `guess`.
    int mostFor(Difficulty difficulty, int guess);

private:
    bool isBearable(int count, Difficulty difficulty);

    Lineup m_lineup;
    std::size_t m_contingent;
    ForecastOrder m_order;
    const FightRules* m_rules;
    StopSign m_stop;
    std::map<int, FightForecast> m_tried;
};

int CountSearch::mostFor(Difficulty difficulty, int guess) {
    if (!beyondHarm(m_lineup, Side::Foes, *m_rules).empty()) {
        return 0;
    }
    guess = std::max(1, guess);
    int bearable = 0;
    int tooMany = mostCombatants - headCount(m_lineup) + m_lineup.at(m_contingent).count + 1;
    // Its steps double until one leaves what is still open, and from then on it halves that.
    for (int step = 1; bearable + 1 < tooMany && !m_stop.isRaised(); step = std::min(2 * step, mostCombatants)) {
        const bool isOpen = guess > bearable && guess < tooMany;
        const int count = isOpen ? guess : (bearable + tooMany) / 2;
        const bool holds = isBearable(count, difficulty);
        (holds ? bearable : tooMany) = count;
        guess = isOpen ? count + (holds ? step : -step) : 0;
    }
    return bearable;
}

bool CountSearch::isBearable(int count, Difficulty difficulty) {
    m_lineup.at(m_contingent).count = count;
    const auto holds = [&](const FightForecast& forecast, double shift) {
        return difficultyOf(forecast, *m_rules, shift) <= difficulty;
    };
    // Near the border, it must agree with the forecast that the count will get.
    const auto isClear = [&](const FightForecast& forecast) {
        const double spread = 2 * forecast.margin();
        return forecast.fights > 0 && holds(forecast, -spread) == holds(forecast, spread);
    };
    FightForecast& forecast = m_tried[count];
    if (forecast.fights < m_order.fights && !isClear(forecast)) {
        forecast = forecastFight(m_lineup, m_order, *m_rules, m_stop, isClear);
    }
    return holds(forecast, 0);
}

} // namespace

void seekCountsFor(std::span<const Difficulty> difficulties, const Lineup& lineup, std::size_t contingent,
                   const ForecastOrder& order, const FightRules& rules, const StopSign& stop,
                   const std::function<void(SoughtCount)>& report) {
    constexpr int roughFights = 250;
    constexpr int roughRehearsals = 3000;
    ForecastOrder rough = order;
    rough.fights = std::min(order.fights, roughFights);
    rough.rehearsals = std::min(order.rehearsals, roughRehearsals);
    std::vector<SoughtCount> estimates;
    CountSearch quick(lineup, contingent, rough, rules, stop);
    for (const Difficulty each : difficulties) {
        estimates.push_back({each, quick.mostFor(each, estimates.empty() ? 1 : estimates.back().count), true});
        report(estimates.back());
    }
    CountSearch exact(lineup, contingent, order, rules, stop);
    for (const SoughtCount& each : estimates) {
        report({each.difficulty, exact.mostFor(each.difficulty, each.count)});
    }
}

} // namespace heldenhaus
