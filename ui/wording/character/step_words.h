#pragma once

#include "core/steps/apply.h"
#include "ui/wording/character/rule_words.h"

namespace heldenhaus {

/// Completes "Undo …".
QString undoTextOf(const Step& step, const RuleWords& words);

struct QuestionWords {
    QString title;
    /// The button that goes ahead.
    QString yes;
};

QuestionWords wordsFor(Question question);

} // namespace heldenhaus
