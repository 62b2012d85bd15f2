#include "core/import/stat_block/block_names.h"

#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/import/stat_block/stat_block_text.h"
#include "core/text/words.h"

#include <span>

namespace heldenhaus {
namespace {

constexpr int likenessOfHeading = 4;

bool startsInLowerCase(std::string_view word) { return word.front() >= 'a' && word.front() <= 'z'; }

bool isTitle(std::string_view line) {
    const std::vector<std::string> words = splitList(line, " ");
    return !words.empty() && !startsInLowerCase(words.front()) &&
           2 * std::ranges::count_if(words, startsInLowerCase) < std::ssize(words);
}

/// "Drawn by Ada Reed" or "Source Fen Tales".
bool isCredit(const std::vector<std::string>& words) {
    const auto opening = std::span(words).first(std::min<std::size_t>(3, words.size()));
    return isAnyOf(words.front(),
                   {"source", "quelle", "from", "von", "copyright", "illustration", "artwork", "credit"}) ||
           std::ranges::any_of(opening, [](const std::string& word) { return isAnyOf(word, {"by"}); });
}

/// 0 for a line that cannot be a name, and the higher, the more it looks like one.
int likenessToName(std::string_view line, std::string_view previous) {
    constexpr std::size_t mostWords = 8;
    const std::vector<std::string> words = splitList(line, " ");
    if (line.starts_with(headingMark) || isDescriptor(line)) {
        return isSubheading(line) || isDescriptor(line) || nameKey(line).empty() ? 0 : likenessOfHeading;
    }
    if (words.empty() || words.size() > mostWords || line.contains(bulletMark) || line.contains(": ") ||
        (std::string_view(".,;:").contains(line.back()) && !isAnyOf(words.back(), {"jr", "sr"})) ||
        previous.ends_with(',') || std::ranges::count(line, ')') != std::ranges::count(line, '(') ||
        isAnyOf(line, {"extra", "statist"})) {
        return 0;
    }
    const bool standsApart = previous.empty() || previous.ends_with('.');
    const bool isPhrase = words.size() > 2 && isAnyOf(words.front(), {"a", "an", "ein", "eine"});
    return isCredit(words) || isPhrase ? 1 : 1 + (isTitle(line) ? 2 : 0) + (standsApart ? 1 : 0);
}

bool hasRole(std::string_view line) {
    std::string name(line);
    return takeRole(name) != NamedRole::Unsaid;
}

/// Under the heading of a scene or a chapter, a line with a role names who is meant.
bool outranksHeading(std::string_view line, std::string_view heading) {
    std::string name(line);
    return takeRole(name) != NamedRole::Unsaid && isTitle(name) &&
           (!isTitle(heading) || std::ranges::none_of(name, [](char byte) { return byte >= 'a' && byte <= 'z'; }));
}

} // namespace

bool isDescriptor(std::string_view line) {
    constexpr std::size_t longest = 100;
    const std::vector<std::string> words = splitList(line.substr(0, longest), " ");
    return words.size() > 2 && words[0].size() > 1 && rankNamed(words[0]) &&
           isAnyOf(words[1], {"male", "female", "nonbinary", "genderless"});
}

bool isSubheading(std::string_view line) {
    return isAnyOf(line, {"background", "description", "appearance",     "personality", "notes",         "tactics",
                          "stats",      "statistics",  "statblock",      "overview",    "history",       "lore",
                          "profile",    "traits",      "charactersheet", "hintergrund", "beschreibung",  "aussehen",
                          "notizen",    "werte",       "spielwerte",     "profil",      "charakterbogen"});
}

NamedRole takeRole(std::string& line) {
    for (const auto& [word, role] : {std::pair<std::string, NamedRole>("wild card", NamedRole::WildCard),
                                     {"wildcard", NamedRole::WildCard},
                                     {"wc", NamedRole::WildCard},
                                     {"extra", NamedRole::Extra},
                                     {"statist", NamedRole::Extra}}) {
        const std::string lower = lowerCase(line);
        for (const std::string& mark : {'(' + word + ')', '[' + word + ']', "— " + word, "—" + word, "– " + word,
                                        " - " + word, ", " + word, ": " + word}) {
            const std::size_t at = lower.find(mark);
            if (at != std::string::npos && (at + mark.size() == lower.size() || !isLetter(lower[at + mark.size()]))) {
                line.erase(at, mark.size());
                return role;
            }
        }
    }
    return NamedRole::Unsaid;
}

NameLine likeliestName(std::string_view text, bool continuesSection) {
    NameLine found;
    int best = 1;
    std::string_view heading;
    std::string_view previous;
    for (const std::string_view line : linesOf(text)) {
        const auto offset = static_cast<std::size_t>(line.data() - text.data());
        int likeness = continuesSection && offset == 0 ? 0 : likenessToName(line, previous);
        // What stands right under a heading is its subtitle.
        if (!heading.empty() && !line.starts_with(headingMark) && likeness > 0) {
            likeness = outranksHeading(line, heading) ? likenessOfHeading : std::min(2, likeness);
        }
        if (!line.empty()) {
            heading = line.starts_with(headingMark) && likeness > 0 ? line.substr(1) : "";
        }
        // Without a section above, a title line directly over the name does not outrank it.
        if (likeness >= best || (!continuesSection && likeness == likenessOfHeading - 1 && best == likenessOfHeading &&
                                 likenessToName(previous, {}) == likenessOfHeading && !hasRole(previous))) {
            found = {.start = offset, .isPlainToSee = likeness == likenessOfHeading};
            best = likeness;
        }
        previous = line;
    }
    return found;
}

} // namespace heldenhaus
