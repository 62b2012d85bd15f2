#pragma once

#include "core/campaign/party/steps.h"

#include <QString>

namespace heldenhaus {

struct NoteWords {
    QString what;
    /// Every die with its aces, and every modifier with its reason.
    QString dice;
};

NoteWords wordsOf(const FightNote& note, const TrackedFight& fight);

struct RollWords {
    /// Who rolls what.
    QString who;
    QString against;
    QString dice;
};

RollWords wordsOf(const RollInView& roll, const TrackedFight& fight);

struct AttackWordsInFight {
    /// Its name, and what is rolled against what.
    QString rolls;
    /// Why the modifier is as it is, and what else there is to know.
    QString reasons;
};

AttackWordsInFight wordsOf(const RollAttack& attack, const TrackedFight& fight, const FightRules& rules);

/// A line for each note, with its dice.
QString logText(const TrackedFight& fight);
/// With the chronicle's line, and the whole log.
EndFight endingOf(const TrackedFight& fight, FightEnding outcome);

} // namespace heldenhaus
