#pragma once

#include "core/base/enums.h"
#include "core/base/shared.h"
#include "core/base/unicode.h"

#include <string>
#include <string_view>

namespace heldenhaus {

KEYED_ENUM(Language, (English, "en"), (German, "de"));

/// The members of a JSON object that this version does not know, kept so that saving loses nothing.
struct UnknownKeys {
    /// Nearly always empty, and then half the size of a string.
    Shared<std::string> json;
    bool operator==(const UnknownKeys&) const = default;
};

/// A name or summary in both languages, as UTF-8. An empty one falls back on the other.
struct Text {
    std::string en;
    std::string de;
    UnknownKeys unknown;

    [[nodiscard]] const std::string& in(Language language) const {
        return (language == Language::German && !de.empty()) || en.empty() ? de : en;
    }
    [[nodiscard]] bool empty() const { return en.empty() && de.empty(); }
    bool operator==(const Text&) const = default;
};

inline Text sameInBoth(const std::string& words) { return {.en = words, .de = words}; }

std::string replaced(std::string text, std::string_view from, std::string_view to);
/// Without these characters at either end.
std::string_view stripped(std::string_view text, std::string_view characters);
std::string_view trimmed(std::string_view text);

/// The id that belongs to a name: "Mr. Fix It" gives "mr-fix-it", "Stärke" gives "staerke". Files hold such ids, so the
/// result must never change. It keeps the case of letters beyond Latin-1; to compare names, use `foldedSlug`.
std::string slug(std::string_view name);

/// The same for names that differ in case, in punctuation or in how their accents are stored, in any script.
std::string foldedSlug(std::string_view name);

/// `slug(name)`, with a number added if `isTaken` says so.
template <class Predicate> std::string freshId(std::string_view name, Predicate isTaken) {
    const std::string stem = slug(name).empty() ? "custom" : slug(name);
    std::string id = stem;
    for (int number = 2; isTaken(id); ++number) {
        id = stem + '-' + std::to_string(number);
    }
    return id;
}

/// A text prepared for searching. "Stärke" is found by "stärke", "STAERKE" and "starke".
class SearchText {
public:
    SearchText() = default;
    explicit SearchText(std::string_view text);

    /// Whether each word of a query, prepared by `searchQuery`, occurs.
    [[nodiscard]] bool matches(std::string_view query) const;
    bool operator==(const SearchText&) const = default;

private:
    std::string m_spellings;
};

std::string searchQuery(std::string_view typed);

} // namespace heldenhaus
