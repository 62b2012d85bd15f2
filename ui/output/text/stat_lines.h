#pragma once

#include "ui/wording/character_words.h"

namespace heldenhaus {

struct StatField {
    QString label;
    QString text;
};

/// A character as a stat block says it, in plain text and the current language.
struct StatLines {
    QString title;
    QString prose;
    /// The fields of one line are set apart by semicolons.
    std::vector<std::vector<StatField>> lines;
    std::vector<StatField> abilities;
};

StatLines statLinesOf(const Character& character, const Sheet& sheet, const Setting& setting);

} // namespace heldenhaus
