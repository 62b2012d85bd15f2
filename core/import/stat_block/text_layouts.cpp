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

std::vector<std::string> cellsOf(const std::string& line) {
    return line.starts_with('|') ? splitList(line, "|") : std::vector<std::string>();
}

bool isRule(std::string_view line) {
    return line.starts_with('|') && line.contains('-') && stripped(line, "|-: ").empty();
}

bool isValue(std::string_view cell) {
    return isDigit(cell.front()) || meansNothing(cell) || parseDie(splitBracket(cell).base);
}

bool hasNoNumber(std::string_view text) { return std::ranges::none_of(text, isDigit); }

void addRow(const std::vector<std::string>& cells, std::vector<std::string>& lines) {
    if (cells.size() == 1 || std::ranges::all_of(cells, [](const std::string& cell) {
            return cell.contains(':') && !cell.ends_with(':');
        })) {
        lines.insert(lines.end(), cells.begin(), cells.end());
        return;
    }
    // Pairs of label and value, side by side.
    if (const auto isLabel = [](const std::string& cell) { return headerNamed(cell) || namesAttribute(cell); };
        cells.size() > 3 && cells.size() % 2 == 0 && isLabel(cells[0]) && isLabel(cells[2])) {
        for (std::size_t column = 0; column < cells.size(); column += 2) {
            addRow({cells[column], cells[column + 1]}, lines);
        }
        return;
    }
    const bool hasDie = parseDie(cells[1]).has_value() && !headerNamed(cells[0]);
    std::string rest;
    for (const std::string& cell : std::span(cells).subspan(hasDie ? 2 : 1)) {
        appendPart(rest, meansNothing(cell) ? "" : cell, ", ");
    }
    if (headerNamed(cells[0]) || cells[0].ends_with(':')) {
        lines.push_back(tidy(cells[0]) + ": " + (rest.empty() ? "–" : rest));
    } else {
        lines.push_back(bulletMark + cells[0] + (hasDie ? ' ' + cells[1] : "") +
                        (rest.empty() ? "" : " (" + rest + ")"));
    }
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

std::vector<std::string> withoutTables(const std::vector<std::string>& lines) {
    std::vector<std::string> plain;
    std::optional<Header> section;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        const std::vector<std::string> cells = isRule(lines[row]) ? std::vector<std::string>() : cellsOf(lines[row]);
        if (cells.empty()) {
            plain.insert(plain.end(), lines[row].starts_with('|') ? 0 : 1, lines[row]);
            section = headerNamed(lines[row]).or_else([&] {
                return lines[row].starts_with(headingMark) ? std::nullopt : section;
            });
            continue;
        }
        const bool isTitleRow = row + 1 < lines.size() && isRule(lines[row + 1]);
        const std::size_t next = row + (isTitleRow ? 2 : 1);
        const std::vector<std::string> below = next < lines.size() ? cellsOf(lines[next]) : std::vector<std::string>();
        if (hasNoNumber(lines[row]) && below.size() == cells.size() && std::ranges::all_of(below, isValue)) {
            for (std::size_t column = 0; column < cells.size(); ++column) {
                addRow({cells[column], below[column]}, plain);
            }
            row = next;
        } else if (isTitleRow && hasNoNumber(lines[row]) && cells.size() > 1 && headerNamed(cells[0]) != Header::Name) {
            // "Skill | Die" opens its section, unless a heading has.
            if (const auto header = headerNamed(cells[0] + 's'); header && header != section) {
                plain.push_back(cells[0] + "s:");
            }
        } else {
            addRow(cells, plain);
        }
    }
    return plain;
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
