#pragma once

#include "core/fight/forecast/verdict.h"

#include <functional>
#include <span>

namespace heldenhaus {

struct SoughtCount {
    Difficulty difficulty = Difficulty::Fair;
    /// The most with which the fight is no worse than that. 0 if even one is too many.
    int count = 0;
    bool isRough = false;
};

/// Finds how many of one contingent make a fight of each difficulty: first all roughly, and then as the order's
/// forecast has it.
void seekCountsFor(std::span<const Difficulty> difficulties, const Lineup& lineup, std::size_t contingent,
                   const ForecastOrder& order, const FightRules& rules, const StopSign& stop,
                   const std::function<void(SoughtCount)>& report);

} // namespace heldenhaus
