#pragma once

#include "core/fight/forecast/forecast.h"

namespace heldenhaus {

KEYED_ENUM(Difficulty, (Easy, "easy"), (Fair, "fair"), (Hard, "hard"), (Deadly, "deadly"), (Hopeless, "hopeless"));

/// What is said in place of a difficulty.
KEYED_ENUM(Impasse, (CannotHarm, "cannot_harm"), (CannotBeHarmed, "cannot_be_harmed"), (Stalemate, "stalemate"));

/// By the share of the fights that the heroes lose, so that a stalemate does not pass for a slaughter. `shift` is added
/// to that share.
Difficulty difficultyOf(const FightForecast& forecast, const FightRules& rules, double shift = 0);

/// The places in the lineup of those on `side` whom no attack of the other side can wound, whatever is rolled.
std::vector<std::size_t> beyondHarm(const Lineup& lineup, Side side, const FightRules& rules);

std::optional<Impasse> impasseIn(const Lineup& lineup, const FightForecast& forecast, const FightRules& rules);

/// The names of what the forecast leaves out of it, though it bears on a fight.
std::vector<Text> leftOutOf(const Fighter& fighter, const FightRules& rules);
/// Likewise of all, each once. With any, the verdict is unsure.
std::vector<Text> leftOutOf(const Lineup& lineup, const FightRules& rules);

} // namespace heldenhaus
