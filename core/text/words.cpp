#include "core/text/words.h"

#include "core/base/algorithms.h"
#include "core/base/text.h"

#include <charconv>
#include <sstream>

namespace heldenhaus {

std::string nameKey(std::string_view name) {
    std::string key = foldedSlug(name);
    std::erase(key, '-');
    return key;
}

bool isAnyOf(std::string_view name, std::initializer_list<std::string_view> keys) {
    return contains(keys, nameKey(name));
}

std::string oneLine(std::string_view text) {
    std::string line;
    for (const char byte : text) {
        if (static_cast<unsigned char>(byte) > ' ') {
            line += byte;
        } else if (!line.empty() && line.back() != ' ') {
            line += ' ';
        }
    }
    return std::string(trimmed(line));
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        lines.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return lines;
}

std::vector<std::string> splitList(std::string_view text, std::string_view separators) {
    // One bracket that is never closed must not swallow the rest of the list.
    const std::size_t lastClosing = text.rfind(')');
    std::vector<std::string> parts;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at == text.size() || (depth == 0 && separators.contains(text[at]))) {
            if (std::string part = oneLine(text.substr(start, at - start)); !part.empty()) {
                parts.push_back(std::move(part));
            }
            start = at + 1;
        } else if (text[at] == ')') {
            depth = at == lastClosing ? 0 : std::max(0, depth - 1);
        } else if (text[at] == '(' && lastClosing != std::string_view::npos && at < lastClosing) {
            ++depth;
        }
    }
    return parts;
}

std::string joinedText(std::initializer_list<std::string_view> parts, std::string_view separator) {
    std::string text;
    for (const std::string_view part : parts) {
        appendPart(text, part, separator);
    }
    return text;
}

void appendPart(std::string& text, std::string_view part, std::string_view separator) {
    text.append(text.empty() || part.empty() ? "" : separator).append(part);
}

Bracketed splitBracket(std::string_view text) {
    const std::size_t open = text.find('(');
    if (open == std::string_view::npos || trimmed(text.substr(0, open)).empty()) {
        return {.base = oneLine(text)};
    }
    std::string_view inside = trimmed(text.substr(open + 1));
    const bool isClosed = inside.ends_with(')') && std::ranges::count(inside, ')') > std::ranges::count(inside, '(');
    inside.remove_suffix(isClosed ? 1 : 0);
    return {.base = oneLine(text.substr(0, open)), .inside = oneLine(inside)};
}

Bracketed splitLastBracket(std::string_view text) {
    int depth = 0;
    for (std::size_t at = text.size(); text.ends_with(')') && at-- > 1;) {
        depth += static_cast<int>(text[at] == ')') - static_cast<int>(text[at] == '(');
        if (depth == 0) {
            return {.base = oneLine(text.substr(0, at)), .inside = oneLine(text.substr(at + 1, text.size() - at - 2))};
        }
    }
    return splitBracket(text);
}

std::optional<int> firstNumber(std::string_view text) {
    const std::size_t start = text.find_first_of("0123456789");
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    int value = largestImported;
    std::from_chars(&text[start], std::to_address(text.end()), value);
    const std::string_view before = text.substr(0, start);
    const bool isNegative = before.ends_with('-') || before.ends_with("−") || before.ends_with("–");
    return std::min(value, largestImported) * (isNegative ? -1 : 1);
}

std::optional<std::pair<double, std::size_t>> leadingDecimal(std::string_view text) {
    // Apple's library has no `from_chars` for these.
    const std::string figure(text.substr(0, text.find_first_not_of("-.0123456789")));
    std::istringstream stream(figure + ' ');
    stream.imbue(std::locale::classic());
    double value = 0;
    return stream >> value ? std::optional(std::pair(value, static_cast<std::size_t>(stream.tellg()))) : std::nullopt;
}

int takeCount(std::string& text) {
    const auto countIn = [](std::string_view word) {
        const std::string bare = replaced(lowerCase(stripped(word, "() ")), "×", "x");
        const std::string_view digits = stripped(bare, "x ");
        return std::ranges::count(bare, 'x') == 1 && std::ranges::all_of(digits, isDigit)
                   ? firstNumber(digits).value_or(0)
                   : 0;
    };
    const std::size_t first = text.find(' ');
    if (first == std::string::npos) {
        return 1;
    }
    for (const std::size_t end : {first, text.find(' ', first + 1)}) {
        if (const int count = end != std::string::npos ? countIn(std::string_view(text).substr(0, end)) : 0;
            count > 0) {
            text.erase(0, end + 1);
            return count;
        }
    }
    const std::size_t last = text.rfind(' ');
    const int count = countIn(std::string_view(text).substr(last));
    text.resize(count > 0 ? last : text.size());
    return std::max(1, count);
}

std::optional<Rank> rankNamed(std::string_view name) {
    constexpr std::array german = keys("anfaenger", "fortgeschritten", "veteran", "heroisch", "legendaer");
    const std::string key = nameKey(name);
    for (const Rank rank : allOf<Rank>()) {
        const std::string_view word = german.at(static_cast<std::size_t>(rank));
        if (key == keyOf(rank) || key == word || key == word.substr(0, 1)) {
            return rank;
        }
    }
    return isAnyOf(name, {"e", "erfahren"}) ? std::optional(Rank::Seasoned) : std::nullopt;
}

std::optional<HindranceLevel> levelNamed(std::string_view name) {
    if (isAnyOf(name, {"minor", "leicht", "l"})) {
        return HindranceLevel::Minor;
    }
    return isAnyOf(name, {"major", "schwer", "s"}) ? std::optional(HindranceLevel::Major) : std::nullopt;
}

std::string lettersOf(std::string_view text) {
    std::string key = nameKey(replaced(replaced(std::string(text), "−", ""), "–", ""));
    std::erase_if(key, isDigit);
    return key;
}

bool namesAttribute(std::string_view name) {
    constexpr std::size_t longest = 20;
    return name.size() < longest &&
           isAnyOf(name, {"agility",  "smarts",       "spirit",  "strength",     "vigor", "vigour",
                          "agi",      "sma",          "spi",     "str",          "vig",   "geschicklichkeit",
                          "verstand", "willenskraft", "staerke", "konstitution", "ges",   "ver",
                          "wil",      "stae",         "kon",     "ag",           "sm",    "sp",
                          "st",       "vi",           "ge",      "ve",           "wi",    "ko"});
}

} // namespace heldenhaus
