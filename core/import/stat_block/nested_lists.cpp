#include "core/base/text.h"
#include "core/import/foreign_character.h"
#include "core/import/list_text.h"
#include "core/import/stat_block/stat_block_headers.h"
#include "core/import/stat_block/tables.h"
#include "core/text/words.h"

namespace heldenhaus {
namespace {

std::optional<Header> headerOpening(std::string_view line) {
    const std::string_view words = stripped(line, "#>-*_ ");
    return headerNamed(stripped(words.substr(0, words.find(':')), "*_ "));
}

/// What follows the line's bullet, if it has one.
std::string_view bulletedText(std::string_view line) {
    for (const std::string_view bullet : {"- ", "* ", "+ ", "• "}) {
        if (trimmed(line).starts_with(bullet)) {
            return trimmed(line).substr(bullet.size());
        }
    }
    return {};
}

/// Values or a sentence, and so no entry of a list whose entries are grouped.
bool describesAnEntry(std::string_view text, Header list) {
    constexpr std::size_t wordsOfASentence = 4;
    const std::string name = splitLabel(splitBracket(text).base).name;
    ForeignItem values;
    return list == Header::Gear || list == Header::Attacks
               ? readItemValues(replaced(std::string(text), "*", ""), values).empty()
               : firstNumber(name) || splitList(name, " ").size() >= wordsOfASentence;
}

bool isBoldOnly(std::string_view line) {
    return line.starts_with("**") && line.ends_with("**") && !stripped(line, "*").contains("**");
}

} // namespace

std::string withoutNesting(std::string_view text) {
    std::string plain;
    Header section = Header::Other;
    std::size_t entryIndent = nowhere;
    bool isDescribed = false;
    bool awaitsText = false;
    for (const std::string_view line : linesOf(text)) {
        const std::size_t indent = line.find_first_not_of(' ');
        const std::string_view entry = bulletedText(line);
        const bool isInner = !entry.empty() && entryIndent < indent;
        if (isInner && holdsEntries(section) && section != Header::Abilities && describesAnEntry(entry, section)) {
            plain.append(std::exchange(isDescribed, true) ? ", " : descriptionMark).append(entry);
        } else if (awaitsText &&
                   (trimmed(line).empty() || (entry.empty() && !isBoldOnly(trimmed(line)) && !line.starts_with('#')))) {
            awaitsText = trimmed(line).empty();
            plain.append(line);
        } else if (const auto header = headerOpening(line);
                   !header && section == Header::Abilities && isBoldOnly(trimmed(line))) {
            plain.append("\n- ").append(stripped(line, "*: ")).append(": ");
            awaitsText = true;
        } else {
            section = header && (entry.empty() || section != Header::Abilities) ? *header : section;
            section = !header && line.starts_with('#') ? Header::Other : section;
            entryIndent = entry.empty() || header ? nowhere : indent;
            isDescribed = awaitsText = false;
            plain.append("\n").append(line);
        }
    }
    return plain.erase(0, 1);
}

} // namespace heldenhaus
