#pragma once

#include "core/base/stop_sign.h"
#include "core/fight/forecast/battle.h"

#include <functional>

namespace heldenhaus {

struct ForecastOrder {
    static constexpr int mostFights = 10'000'000;
    static constexpr int mostThreads = 256;

    BattlePlan plan;
    int fights = 20'000;
    /// To find out which powers and feats help, before the forecast itself.
    int rehearsals = 12'000;
    std::uint64_t seed = 0;
    /// The most to use; 0 for one on each core. The result does not depend on it.
    int threads = 0;

    /// No more than there are cores, or batches of fights to hand out.
    [[nodiscard]] int usefulThreads() const;
};

/// Rough estimates to show first, each sharper than the one before, and then the order itself.
std::vector<ForecastOrder> stagesOf(const ForecastOrder& order, int combatants);

/// Counts of fights, so that the threads' parts add up exactly.
struct FightForecast {
    int fights = 0;
    EnumArray<Side, int> wins;
    int anyHeroDown = 0;
    /// From round 1 on.
    std::vector<int> endedInRound;
    /// For each contingent, how many of its members fell in all fights together.
    std::vector<std::int64_t> fallen;
    /// What the heroes' side has taken and spent in all fights together. Only the Wounds of Wild Cards count.
    std::int64_t wounds = 0;
    std::int64_t bennies = 0;
    std::int64_t powerPoints = 0;
    /// The powers and feats that were found to help, each with its contingent.
    std::vector<std::pair<std::size_t, Text>> ploys;

    [[nodiscard]] double share(std::int64_t count) const { return static_cast<double>(count) / std::max(1, fights); }
    [[nodiscard]] double heroesWin() const { return share(wins[Side::Heroes]); }
    [[nodiscard]] double undecided() const { return share(fights - wins[Side::Heroes] - wins[Side::Foes]); }
    [[nodiscard]] bool isStalemate() const { return undecided() > 0.5; }
    [[nodiscard]] double meanRounds() const;
    /// For one member.
    [[nodiscard]] double riskOf(const Lineup& lineup, std::size_t contingent) const {
        return share(fallen.at(contingent)) / lineup.at(contingent).count;
    }
    /// Of `heroesWin`, at 95 % confidence. It says nothing of what the model leaves out.
    [[nodiscard]] double margin() const;

    bool operator==(const FightForecast&) const = default;
};

/// The lineup must have no `LineupProblem`. Once stopped, it returns the fights that it has, and likewise once they are
/// enough, which it asks each time that their number has doubled.
FightForecast forecastFight(const Lineup& lineup, const ForecastOrder& order, const FightRules& rules,
                            const StopSign& stop = {}, const std::function<bool(const FightForecast&)>& isEnough = {});

} // namespace heldenhaus
