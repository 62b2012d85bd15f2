#include "core/base/die.h"
#include "core/base/text.h"
#include "core/import/import_limits.h"
#include "core/import/stat_block/stat_block_text.h"
#include "core/import/stat_block/tables.h"
#include "core/import/stat_block/text_layouts.h"
#include "core/text/words.h"

#include <span>

namespace heldenhaus {

namespace {

constexpr auto copyDamage = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\r\n", "\n"},   {"\r", "\n"},      {"\f", "\n"},    {"\v", "\n"},    {"\u2029", "\n"}, {"\uFE0F", ""},
    {"\u2028", "\n"}, {"\u00AD\n", ""},  {"\u00AD", ""},  {"\u200B", ""},  {"\uFEFF", ""},   {"\t", " "},
    {"\u00A0", " "},  {"\u2002", " "},   {"\u2003", " "}, {"\u2009", " "}, {"\u202F", " "},  {"\u3000", " "},
    {"ﬀ", "ff"},      {"ﬁ", "fi"},       {"ﬂ", "fl"},     {"ﬃ", "ffi"},    {"ﬄ", "ffl"},     {"\u2011", "-"},
    {"\u2010", "-"},  {"\xC2\x84", "•"}, {"▪", "•"},      {"■", "•"},      {"●", "•"},       {"◦", "•"},
    {"‣", "•"},       {"\uF0B7", "•"},   {"\uF0A7", "•"}, {"\uF084", "•"},
});

/// A terminal's colours, such as ESC [1;31m.
std::string withoutColourCodes(std::string_view text) {
    constexpr std::string_view opening = "\x1B[";
    std::string plain;
    for (std::size_t start = text.find(opening); start != std::string_view::npos; start = text.find(opening)) {
        plain += text.substr(0, start);
        const std::size_t letter = text.find_first_not_of("0123456789;", start + opening.size());
        text.remove_prefix(letter == std::string_view::npos ? text.size() : letter + 1);
    }
    return plain.append(text);
}

std::string withoutCopyDamage(std::string text) {
    text = withoutColourCodes(text);
    for (const auto& [damage, cure] : copyDamage) {
        text = replaced(std::move(text), damage, cure);
    }
    return composed(text);
}

/// Takes off emphasis, and the backslashes that protect other signs.
std::string withoutMarkdown(std::string_view line) {
    std::string plain;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char byte = line[at];
        const char next = at + 1 < line.size() ? line[at + 1] : ' ';
        const bool isInWord = at > 0 && isLetter(line[at - 1]) && isLetter(next);
        if (byte == '\\' && !isLetter(next) && !isDigit(next)) {
            plain += next;
            ++at;
        } else if (byte != '*' && byte != '`' && (byte != '_' || isInWord) && static_cast<unsigned char>(byte) >= ' ') {
            plain += byte;
        }
    }
    return plain;
}

/// "[Quick](edges.md)" becomes its label.
std::string withoutMarkdownLinks(std::string_view line) {
    const std::size_t lastClosing = line.rfind(')');
    if (lastClosing == std::string_view::npos) {
        return std::string(line);
    }
    std::string plain;
    std::vector<std::size_t> openings;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (!openings.empty() && at < lastClosing && line.substr(at).starts_with("](") && !plain.ends_with('\\')) {
            plain[openings.back()] = '\0';
            openings.pop_back();
            at = line.find(')', at);
            continue;
        }
        if (line[at] == '[') {
            openings.push_back(plain.size());
        }
        plain += line[at];
    }
    std::erase(plain, '\0');
    return plain;
}

/// In "**Pace** 6 **Parry** 6", the bold type stands for the colons.
std::string withColons(std::string line) {
    const std::size_t close = line.starts_with("**") && !line.contains(':') ? line.find("** ") : std::string::npos;
    const bool isLabel = close != std::string::npos && close + 3 < line.size() &&
                         (isDigit(line[close + 3]) || (line[close + 3] >= 'A' && line[close + 3] <= 'Z'));
    return isLabel ? replaced(std::move(line), "** ", ": ") : line;
}

std::string cleanedLine(std::string_view marked) {
    const std::string unmarked = withoutForeignMarkup(trimmed(marked));
    std::string_view line = trimmed(unmarked);
    line.remove_prefix(std::min(line.find_first_not_of("> "), line.size()));
    const bool isWikiHeading = line.starts_with("==") && line.ends_with("==");
    // Obsidian's "[!statblock] Bog Imp".
    const bool isCallout = line.starts_with("[!") && line.contains(']');
    const bool isHeading = line.starts_with('#') || isWikiHeading || isCallout;
    line = isCallout ? stripped(line.substr(line.find(']') + 1), "+- ") : line;

    line = stripped(line.substr(std::min(line.find_first_not_of("#> "), line.size())), isWikiHeading ? "= " : " ");
    // Between such signs, a word in lower case only separates.
    if ((line.size() > 2 && stripped(line, "-=_* ").empty()) || (line.starts_with("```") && !line.contains(' ')) ||
        (isWikiHeading && line >= "a" && line < "{")) {
        return {};
    }
    std::string bullet(isHeading && !line.empty() ? 1 : 0, headingMark);
    for (const std::string_view sign : {"- ", "* ", "+ ", "– ", "„ ", "@sa ", "@w ", "@a ", "@e ", "@h ", "@"}) {
        if (line.starts_with(sign) && bullet.empty()) {
            line.remove_prefix(sign.size());
            bullet = bulletMark;
        }
    }
    return bullet +
           replaced(oneLine(withoutMarkdown(withColons(withoutMarkdownLinks(line)))), "•", std::string(1, bulletMark));
}

/// Of a run of blank lines, only the first three can mean something.
std::vector<std::string> cleanedLines(std::string_view text) {
    std::vector<std::string> lines;
    std::size_t blanks = 0;
    for (const std::string_view line : linesOf(text)) {
        std::string clean = line.empty() ? std::string() : cleanedLine(line);
        blanks = clean.empty() ? blanks + 1 : 0;
        if (blanks <= 3) {
            lines.push_back(std::move(clean));
        }
    }
    return lines;
}

/// Takes a sign such as ❄ or ✪ off either end. Books and sites each have their own for a Wild Card.
bool takeOrnament(std::string& line) {
    const auto lengthAt = [&](std::size_t at) -> std::size_t {
        const std::string_view rest = std::string_view(line).substr(std::min(at, line.size()));
        const bool isSymbol = (rest >= "\u2600" && rest < "\u27C0") || (rest >= "\uE000" && rest < "\uF900");
        if (rest.starts_with("\xF0\x9F")) {
            return 4;
        }
        return isSymbol ? 3 : 0;
    };
    const std::size_t start = line.starts_with(headingMark) ? 1 : 0;
    for (const std::size_t at : {start, line.size() - 3, line.size() - 4}) {
        if (const std::size_t length = lengthAt(at); length > 0 && (at == start || at + length == line.size())) {
            line.erase(at, length);
            return true;
        }
    }
    return false;
}

/// Puts each way of marking a Wild Card behind the name.
void foldWildCardMarks(std::vector<std::string>& lines) {
    for (std::size_t index = 0; index < lines.size(); ++index) {
        std::string& line = lines[index];
        const std::size_t start = line.starts_with(headingMark) ? 1 : 0;
        for (const std::string_view mark : {"wild card: ", "wildcard: "}) {
            if (lowerCase(line.substr(start, mark.size())) == mark &&
                !isAnyOf(line.substr(start + mark.size()), {"no", "nein", "false", "yes", "ja", "true"})) {
                line.erase(start, mark.size()).append(" (Wild Card)");
            }
        }
        if (!line.contains(':') && !line.contains(bulletMark) && !line.ends_with('.') && takeOrnament(line) &&
            !nameKey(line).empty()) {
            line += " (Wild Card)";
        }
        const std::size_t above =
            index - (index > 1 && lines[index - 1].empty() && lines[index - 2].starts_with(headingMark) ? 2 : 1);
        const std::size_t name =
            index > 0 && !lines[above].empty() &&
                    (!lines[above].contains(':') || lines[above].starts_with(headingMark) || above == 0)
                ? above
                : index + 1;
        if (isAnyOf(line, {"wildcard"}) && name < lines.size() && (name < index || !lines[name].contains(':'))) {
            lines[name] += " (Wild Card)";
            line.clear();
        }
    }
}

/// How many of the lines are a page's number and its running head, given the text before them.
std::size_t pageFurniture(std::string_view before, std::span<const std::string> lines) {
    const std::string& first = lines.front();
    const std::string_view text = trimmed(before);
    const bool isApart = text.empty() || text.ends_with('.') || text.ends_with(',') || before.ends_with("\n\n");
    if (first.empty() || !std::ranges::all_of(first, isDigit) || text.ends_with(':') || text.ends_with('/') ||
        (first.size() < 2 && !isApart)) {
        return 0;
    }
    const auto isLower = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    const bool hasHead = lines.size() > 2 && !lines[1].empty() && std::ranges::none_of(lines[1], isLower) &&
                         !lines[1].contains(':') && !lines[2].empty() && !lines[2].contains(':') &&
                         (text.ends_with(',') || isLower(lines[2].front()));
    return hasHead ? 2 : 1;
}

} // namespace

std::string cleanedText(std::string text) {
    checkLimit(text.size(), mostTextBytes, ImportLimit::TextBytes);
    text = withoutCopyDamage(std::move(text));
    if (trimmed(text).starts_with('<')) {
        // Entities can spell the same signs again.
        text = withoutCopyDamage(markdownFromHtml(text));
    }
    std::vector<std::string> lines = withoutTables(withoutWideTables(cleanedLines(withoutYaml(withoutNesting(text)))));
    pairLabelsWithValues(lines);

    gatherAttributes(lines);
    foldWildCardMarks(lines);
    std::string clean;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (const std::size_t furniture = pageFurniture(clean, std::span(lines).subspan(index)); furniture > 0) {
            index += furniture - 1;
            continue;
        }
        const std::string& line = lines[index];
        const bool continuesWord = clean.size() > 2 && clean.ends_with("-\n") && isLetter(clean[clean.size() - 3]) &&
                                   !line.empty() && isLetter(line.front());
        if (continuesWord) {
            clean.resize(clean.size() - (line.front() >= 'a' && line.front() <= 'z' ? 2 : 1));
        }
        // Dropped page numbers can join runs of blank lines, which the readers would scan again and again.
        if (!line.empty() || !clean.ends_with("\n\n\n\n")) {
            clean += line + '\n';
        }
    }
    return clean;
}

} // namespace heldenhaus
