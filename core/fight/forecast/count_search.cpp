#include "core/fight/forecast/count_search.h"

#include <algorithm>
#include <utility>

namespace heldenhaus {

CountSearch::CountSearch(Lineup lineup, std::size_t contingent, const ForecastOrder& order, const FightRules& rules,
                         StopSign stop)
    : m_lineup(std::move(lineup)), m_contingent(contingent), m_order(order), m_rules(&rules), m_stop(std::move(stop)) {}

int CountSearch::mostFor(Difficulty difficulty) {
    if (!beyondHarm(m_lineup, Side::Foes, *m_rules).empty()) {
        return 0;
    }
    int bearable = 0;
    int tooMany = mostCombatants - headCount(m_lineup) + m_lineup.at(m_contingent).count + 1;
    bool isBracketed = false;
    // It doubles before it halves, as fights with many are slow and seldom the answer.
    while (bearable + 1 < tooMany && !m_stop.isRaised()) {
        const int count = isBracketed ? (bearable + tooMany) / 2 : std::clamp(bearable * 2, 1, tooMany - 1);
        const bool holds = isBearable(count, difficulty);
        (holds ? bearable : tooMany) = count;
        isBracketed = isBracketed || !holds;
    }
    return bearable;
}

bool CountSearch::isBearable(int count, Difficulty difficulty) {
    constexpr int fightsForEachTry = 2'000;
    m_lineup.at(m_contingent).count = count;
    FightForecast& forecast = m_tried[count];
    const auto holdsWith = [&](double shift) { return difficultyOf(forecast, *m_rules, shift) <= difficulty; };
    if (forecast.fights == 0) {
        ForecastOrder rough = m_order;
        rough.fights = std::min(m_order.fights, fightsForEachTry);
        forecast = forecastFight(m_lineup, rough, *m_rules, m_stop);
    }
    // Near the border, it must agree with the forecast that the count will get.
    if (const double spread = 2 * forecast.margin();
        forecast.fights < m_order.fights && holdsWith(-spread) != holdsWith(spread)) {
        forecast = forecastFight(m_lineup, m_order, *m_rules, m_stop);
    }
    return holdsWith(0);
}

} // namespace heldenhaus
