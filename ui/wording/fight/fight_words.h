#pragma once

#include "core/fight/tracker/tracker.h"

#include <QString>

namespace heldenhaus {

QString term(Counter counter);
QString term(RangeBand range);
/// Empty for none.
QString cardText(std::optional<ActionCard> dealt);
QString nameOf(const FightAction& action);
QString combatantName(const TrackedFight& fight, int who);
/// Its Wounds and conditions.
QString stateText(const TrackedFight& fight, int who);

struct NoteWords {
    QString what;
    /// Every die, with its aces.
    QString dice;
};

NoteWords wordsOf(const FightNote& note, const TrackedFight& fight);

} // namespace heldenhaus
