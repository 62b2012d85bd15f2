#include "core/import/stat_block/text_layouts.h"

#include "core/base/die.h"
#include "core/base/text.h"
#include "core/import/list_text.h"
#include "core/import/stat_block/stat_block_headers.h"
#include "core/text/words.h"

#include <span>

namespace heldenhaus {

namespace {

/// What stands for the tag, or nothing if it is ordinary text.
std::optional<std::string> inPlaceOfTag(std::string_view tag, bool startsLine) {
    const bool closes = tag.starts_with('/');
    const std::string name = lowerCase(stripped(tag.substr(0, tag.find('=')), "/ "));
    if (name == "*" || name == "li") {
        return closes ? "" : "• ";
    }
    if (!std::ranges::all_of(name, [](char byte) { return isLetter(byte) || isDigit(byte); })) {
        return std::nullopt;
    }
    if (isAnyOf(name, {"size", "h1", "h2", "h3", "h4", "heading"}) && (closes || tag.contains('=') || name != "size")) {
        return startsLine && !closes ? "# " : "";
    }
    if (isAnyOf(name, {"b", "strong"})) {
        return "**";
    }
    if (isAnyOf(name, {"i", "u", "em", "br", "hr", "color", "font", "url", "list", "ul", "quote", "code", "center",
                       "spoiler", "indent"})) {
        return name == "br" ? " " : "";
    }
    return std::nullopt;
}

/// How many bytes of markup begin the text. What stands for them is added to `plain`.
std::size_t takeMarkup(std::string_view text, std::string& plain) {
    constexpr std::size_t longestTag = 200;
    constexpr std::size_t longestEntity = 12;
    const std::string_view near = text.substr(0, text.front() == '&' ? longestEntity : longestTag);
    if (near.starts_with("![") && near.contains("](") && near.find(')') != nowhere) {
        plain += nameKey(near.substr(0, near.find(')'))).contains("wildcard") ? "★" : "";
        return near.find(')') + 1;
    }
    // A wiki's "[[Edges#Dodge|Dodge]]".
    if (const std::size_t end = near.find("]]"); near.starts_with("[[") && end != nowhere) {
        const std::string_view link = near.substr(2, end - 2);
        plain += link.substr(link.find_last_of("|#") + 1);
        return end + 2;
    }
    if (const std::size_t end = near.find(';');
        near.front() == '&' && end != nowhere && !near.substr(0, end).contains(' ')) {
        const std::string sign = plainFromHtml(near.substr(0, end + 1));
        plain += sign.empty() ? " " : sign;
        return end + 1;
    }
    const std::size_t close = near.front() == '[' || near.front() == '<' ? near.find_first_of("]>") : nowhere;
    if (const auto instead = close != nowhere && !near.substr(close).starts_with("](")
                                 ? inPlaceOfTag(near.substr(1, close - 1), stripped(plain, "* ").empty())
                                 : std::nullopt) {
        plain = (*instead == "# " ? "" : std::move(plain)) + *instead;
        return close + 1;
    }
    return 0;
}

/// Pace, Parry, Toughness or Size.
bool namesDerivedValue(std::string_view word) {
    const std::optional<Header> header = headerNamed(word);
    return header >= Header::Pace && header <= Header::Size;
}

/// The line's words, if each fits. A bracket stays with the word before it.
std::optional<std::vector<std::string>> wordsThatFit(std::string_view line, const auto& fits) {
    constexpr std::size_t longest = 100;
    std::vector<std::string> words = splitList(replaced(std::string(line.substr(0, longest)), " (", "("), " ,;");
    return line.size() < longest && std::ranges::all_of(words, fits) ? std::optional(std::move(words)) : std::nullopt;
}

bool isLabelWord(const std::string& word) { return namesAttribute(word) || namesDerivedValue(word); }

bool isValueWord(const std::string& word) {
    const std::string bare = splitBracket(word).base;
    return parseDie(bare) || (firstNumber(bare) && lettersOf(bare).empty());
}

/// Adds the words of the lines from `first` on while they fit and more are wanted, and gives the next line.
std::size_t gatherWords(const std::vector<std::string>& lines, std::size_t first, const auto& fits,
                        std::vector<std::string>& words, std::size_t wanted) {
    for (; first < lines.size() && words.size() < wanted; ++first) {
        const auto more = wordsThatFit(lines[first], fits);
        if (!more) {
            break;
        }
        words.insert(words.end(), more->begin(), more->end());
    }
    return first;
}

/// The attributes with a die that the line starts with.
int attributesIn(std::string_view line) {
    int count = 0;
    for (auto die = findDie(line); die && namesAttribute(line.substr(0, die->first)); die = findDie(line)) {
        ++count;
        line.remove_prefix(die->second);
        line = trimmed(line);
        line.remove_prefix(line.starts_with("(A)") ? 3 : 0);
    }
    return count;
}

} // namespace

std::string withoutForeignMarkup(std::string_view line) {
    std::string plain;
    for (std::size_t at = 0; at < line.size();) {
        const bool mayBeMarkup = std::string_view("![<&").contains(line[at]) && !plain.ends_with('\\');
        const std::size_t taken = mayBeMarkup ? takeMarkup(line.substr(at), plain) : 0;
        plain.append(taken == 0 ? 1 : 0, line[at]);
        at += std::max<std::size_t>(1, taken);
    }
    return plain;
}

void pairLabelsWithValues(std::vector<std::string>& lines) {
    constexpr std::size_t mostLabels = 9;
    constexpr std::string_view goneLine = "\n";
    std::size_t above = nowhere;
    for (std::size_t first = 0; first < lines.size(); ++first) {
        if (lines[first].empty()) {
            continue;
        }
        std::vector<std::string> labels;
        std::vector<std::string> values;
        const std::size_t middle = gatherWords(lines, first, isLabelWord, labels, mostLabels);
        const std::size_t end = gatherWords(lines, middle, isValueWord, values, labels.size());
        if (!labels.empty() && labels.size() == values.size()) {
            std::ranges::fill(std::span(lines).subspan(first, end - first), "");
            for (std::size_t place = 0; place < labels.size(); ++place) {
                appendPart(lines[first + (namesAttribute(labels.front()) == namesAttribute(labels[place]) ? 0 : 1)],
                           tidy(labels[place]) + ": " + replaced(values[place], "(", " ("), "; ");
            }
        } else if (above != nowhere && parseDie(lines[first]) && !headerNamed(lines[above]) && !findDie(lines[above])) {
            lines[above].append(" ").append(lines[first]);
            lines[first] = goneLine;
            above = nowhere;
            continue;
        }
        above = first;
    }
    std::erase(lines, goneLine);
}

void gatherAttributes(std::vector<std::string>& lines) {
    constexpr int leastForABlock = 3;
    bool hasHeader = false;
    for (std::size_t first = 0; first < lines.size(); ++first) {
        std::size_t end = first;
        int count = 0;
        for (; !lines[first].empty() && end < lines.size() && (lines[end].empty() || attributesIn(lines[end]) > 0);
             ++end) {
            count += attributesIn(lines[end]);
        }
        if (count == 0) {
            const auto header = headerNamed(std::string_view(lines[first]).substr(0, lines[first].find_first_of(":(")));
            hasHeader = header ? header == Header::Attributes : hasHeader && !lines[first].starts_with(headingMark);
            continue;
        }
        if (count >= leastForABlock) {
            std::string joined;
            for (std::size_t row = first; row < end; ++row) {
                appendPart(joined, tidy(std::exchange(lines[row], {})), ", ");
            }
            lines[first] = (hasHeader ? std::string(1, bulletMark) : "Attributes: ") + joined;
        }
        first = end - 1;
    }
}

} // namespace heldenhaus
