#pragma once

#include "core/base/enums.h"

#include <string>
#include <vector>

namespace heldenhaus {

enum class Header : std::uint8_t {
    Name,
    Folk,
    Rank,
    Setting,
    WildCard,
    Age,

    Concept,

    Attributes,
    Skills,
    Derived,
    Pace,
    Parry,
    Toughness,
    Size,
    RunningDie,
    OtherPace,

    Bennies,
    Wounds,
    Hindrances,
    Edges,
    EdgesAndHindrances,

    Powers,
    PowerPoints,
    Gear,
    Attacks,

    Cash,
    Advances,
    Abilities,
    Other,
};

/// Its list has named things, each of which may come with a text.
constexpr bool holdsEntries(Header header) {
    return (header >= Header::Hindrances && header <= Header::Powers) || header == Header::Gear ||
           header == Header::Attacks || header == Header::Abilities;
}

struct StatSection {
    Header header = Header::Other;
    /// As printed.
    std::string title;
    std::string text;
};

struct StatBlockText {
    std::string name;
    /// Between the name and the first header.
    std::string prose;
    /// Titles and the like, which belong to no section.
    std::vector<std::string> strayLines;
    std::vector<StatSection> sections;
    /// Such as "Seasoned Female Dwarf, Clockmaker".
    std::string descriptor;
    bool isPlayersSheet = false;
};

/// What all kinds of bullet become in cleaned text.
constexpr char bulletMark = '\x01';

/// Starts a line that was a heading.
constexpr char headingMark = '\x02';

/// Undoes what copying from a PDF, a web page or Markdown does to UTF-8 text. Throws `PastImportLimit`.
std::string cleanedText(std::string text);
/// Cuts cleaned text into blocks and sections. Empty if it holds no stat block. Throws `PastImportLimit`.
std::vector<StatBlockText> findStatBlocks(std::string_view text);

} // namespace heldenhaus
