#pragma once

#include "core/campaign/party/steps.h"
#include "core/fight/tracker/seats.h"
#include "ui/wording/fight/forecast_words.h"

#include <QStringList>

namespace heldenhaus {

QString term(Counter counter);
/// Empty for none.
QString term(Fate fate);
QString term(Mending mending);
QString term(FightEnding outcome);
/// Empty for none.
QString cardText(std::optional<ActionCard> dealt);
QString nameOf(const FightAction& action);
QString refusalText(FightRefusal refusal);
QString combatantName(const TrackedFight& fight, int who);

/// Its conditions and Fatigue, or what became of it.
QStringList conditionWords(const Vitals& vitals, bool stands);
/// "Goblin 4/6" for a group.
QString seatName(const Seat& seat);
/// All that its row shows.
QString seatText(const Seat& seat);
/// Parry and Toughness as they are now.
QString defencesText(const TrackedFight& fight, int who, bool withPace = false);
QString defencesExplained(const Participant& who);
/// Its notes, tactics, abilities and edges.
QString featuresText(const Contingent& contingent);
/// "d8+1".
QString rollText(TraitRoll roll);

/// "Protection +2, 4 rounds".
QString markerText(const Marker& marker, const TrackedFight& fight);
QString markerEffectsText(const Marker& marker, const TrackedFight& fight);
/// Its name, with the cost or what is left of it.
QString moveText(const Move& move, const TrackedFight& fight, int who);
QString moveEffectText(const Move& move, const Participant& user);
/// Its roll, and its cost beside what is left.
QString moveCostText(const Move& move, const TrackedFight& fight, int who);

} // namespace heldenhaus
