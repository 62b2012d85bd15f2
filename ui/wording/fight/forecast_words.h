#pragma once

#include "core/fight/forecast/advice.h"

#include <QStringList>

namespace heldenhaus {

QString term(Difficulty difficulty);
QString term(Tactics tactics);
QString term(Side side);
QString problemText(LineupProblem problem);
QString nameOf(const Contingent& contingent);
/// Never 0 % or 100 % for what is only close to it.
QString chanceText(double share);
/// What the difficulty means for the table.
QString verdictText(const Lineup& lineup, const FightForecast& forecast, const FightRules& rules);
/// The chance to win with its margin, the length, the risk of a hero going down, and the cost.
QString forecastText(const FightForecast& forecast);
/// The powers and feats that canny tactics use. Empty if there are none.
QString ploysText(const Lineup& lineup, const FightForecast& forecast);
QString estimateText(const FightForecast& forecast);
QStringList warningTexts(const Lineup& lineup, const FightForecast& forecast, const FightRules& rules);
/// What no forecast knows, then a line for each who has more.
QStringList notModelledIn(const Lineup& lineup, const FightRules& rules);
/// Those that can stop an attack.
QString wardsText(const Participant& who);

QString strikeName(const Participant& who, std::size_t strike);

} // namespace heldenhaus
