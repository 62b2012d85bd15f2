#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace heldenhaus {
namespace {

enum class Umlauts : std::uint8_t { WithE, Bare };

/// How ids spell the Latin-1 letters from "à", and their capitals from "À".
constexpr std::string_view plainLetters = "aaaaaaaceeeeiiiidnooooo ouuuuyty";
constexpr char32_t combiningDiaeresis = 0x308;

/// Spells ASCII and Latin-1 letters in plain lower case, and drops the accents that follow a letter.
std::string plainSpelling(std::string_view text, Umlauts umlauts) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const auto [value, bytes] = takeCodePoint(text);
        const auto code = static_cast<char32_t>(value);
        const bool isCapital = (code >= U'A' && code <= U'Z') || (code >= U'À' && code <= U'Þ' && code != U'×');
        const char32_t lower = isCapital ? code - U'A' + U'a' : code;
        if (lower < 0x80) {
            plain += static_cast<char>(lower);
        } else if (lower == U'ß') {
            plain += "ss";
        } else if (lower >= U'à' && lower <= U'ÿ') {
            plain += plainLetters[lower - U'à'];
        } else if (lower < 0x300 || lower > 0x33F) {
            plain += bytes;
        }
        if (umlauts == Umlauts::WithE &&
            (lower == U'ä' || lower == U'ö' || lower == U'ü' || lower == combiningDiaeresis)) {
            plain += 'e';
        }
    }
    return plain;
}

std::string searchSpelling(std::string_view text, Umlauts umlauts) {
    return withoutAccents(plainSpelling(foldedCase(text), umlauts));
}

bool isWordCharacter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || static_cast<unsigned char>(byte) >= 0x80;
}

} // namespace

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
        result.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    return done == 0 ? std::move(text) : std::move(result.append(text, done));
}

std::string_view stripped(std::string_view text, std::string_view characters) {
    const std::size_t first = text.find_first_not_of(characters);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(characters) - first + 1);
}

std::string_view trimmed(std::string_view text) { return stripped(text, " \t\r\n"); }

std::string slug(std::string_view name) {
    constexpr std::string_view curlyApostrophe = "’";
    const std::string plain = plainSpelling(name, Umlauts::WithE);
    std::string id;
    bool afterGap = false;
    for (std::size_t at = 0; at < plain.size(); ++at) {
        const char byte = plain[at];
        if (byte == curlyApostrophe.front() && std::string_view(plain).substr(at).starts_with(curlyApostrophe)) {
            at += curlyApostrophe.size() - 1;
        } else if (isWordCharacter(byte)) {
            if (std::exchange(afterGap, false) && !id.empty()) {
                id += '-';
            }
            id += byte;
        } else if (byte != '\'') {
            afterGap = true;
        }
    }
    return id;
}

std::string foldedSlug(std::string_view name) { return slug(foldedCase(name)); }

SearchText::SearchText(std::string_view text)
    : m_spellings(searchSpelling(text, Umlauts::WithE) + '\n' + searchSpelling(text, Umlauts::Bare)) {}

bool SearchText::matches(std::string_view query) const {
    while (!query.empty()) {
        const std::size_t end = std::min(query.find(' '), query.size());
        if (!m_spellings.contains(query.substr(0, end))) {
            return false;
        }
        query.remove_prefix(std::min(end + 1, query.size()));
    }
    return true;
}

std::string searchQuery(std::string_view typed) { return searchSpelling(trimmed(typed), Umlauts::WithE); }

} // namespace heldenhaus
