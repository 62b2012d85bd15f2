#pragma once

#include "core/fight/forecast/strike_odds.h"
#include "core/fight/forecast/verdict.h"

namespace heldenhaus {

// Contingents are meant by their place in the lineup.

struct AttackOnTarget {
    std::size_t attacker = 0;
    std::size_t strike = 0;
    std::size_t target = 0;
    StrikeOdds odds;
};

/// Each attack of each side on each of the other, at short range and with no tricks.
std::vector<AttackOnTarget> oddsIn(const Lineup& lineup, const FightRules& rules);

struct FightWarning {
    enum class Kind : std::uint8_t { Stalemate, NobodyCanHurt, OnlyOneCanHurt, FragileHero };

    Kind kind = Kind::Stalemate;
    std::size_t hero = 0;
    std::size_t foe = 0;
};

std::vector<FightWarning> warningsFor(const Lineup& lineup, const FightForecast& forecast, const FightRules& rules);

} // namespace heldenhaus
