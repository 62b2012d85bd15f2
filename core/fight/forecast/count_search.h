#pragma once

#include "core/fight/forecast/verdict.h"

#include <map>

namespace heldenhaus {

/// Finds how many of one contingent make a fight of a difficulty. The searches for several share their forecasts.
class CountSearch {
public:
    CountSearch(Lineup lineup, std::size_t contingent, const ForecastOrder& order, const FightRules& rules,
                StopSign stop = {});

    /// The most with which the fight is no worse than that. 0 if even one is too many.
    int mostFor(Difficulty difficulty);

private:
    bool isBearable(int count, Difficulty difficulty);

    Lineup m_lineup;
    std::size_t m_contingent;
    ForecastOrder m_order;
    const FightRules* m_rules;
    StopSign m_stop;
    std::map<int, FightForecast> m_tried;
};

} // namespace heldenhaus
