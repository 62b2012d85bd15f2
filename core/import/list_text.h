#pragma once

#include <optional>
#include <string>
#include <vector>

namespace heldenhaus {

// Readers of the lists in a cleaned stat block.

/// Stands between an entry and the text that a table has beside it.
constexpr std::string_view descriptionMark = " ¶ ";

/// A name, and what follows it behind a colon or a dash.
struct Labelled {
    std::string name;
    std::string rest;
    /// A short dash also stands within names.
    bool isSure = false;
};

/// At the first such sign outside brackets.
Labelled splitLabel(std::string_view entry);
/// On one line, without loose punctuation at either end.
std::string tidy(std::string_view text);
/// Such as a dash or "none".
bool meansNothing(std::string_view entry);
/// Such as "none that matter here".
bool saysThereAreNone(std::string_view list);
/// How much of the text is a sentence that leads up to a list with bullets.
std::size_t leadOfList(std::string_view text);
/// A list runs on with commas, or has a bullet or a line for each entry.
std::vector<std::string> entriesOf(std::string_view text);
/// A blank line ends a list, unless the list plainly goes on after it.
std::size_t endOfList(std::string_view text);
/// Takes out the separators of "1,200" and "1.000", and makes the comma of "1,5" a point.
std::string withPlainNumbers(std::string_view text);

/// The 20 of "Arrows (20)", or 1 for what is no pack.
int piecesIn(std::string_view name);
/// Where a die such as "d12 + 3" starts and ends.
std::optional<std::pair<std::size_t, std::size_t>> findDie(std::string_view text);

} // namespace heldenhaus
