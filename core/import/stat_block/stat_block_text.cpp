#include "core/import/stat_block/stat_block_text.h"

#include "core/base/algorithms.h"
#include "core/base/text.h"
#include "core/import/import_limits.h"
#include "core/import/stat_block/stat_block_headers.h"
#include "core/text/words.h"

namespace heldenhaus {

namespace {

/// Savaged.us puts "Seasoned Female Dwarf, Clockmaker" under the name.
bool isDescriptor(std::string_view line) {
    constexpr std::size_t longest = 100;
    const std::vector<std::string> words = splitList(line.substr(0, longest), " ");
    return words.size() > 2 && words[0].size() > 1 && rankNamed(words[0]) &&
           isAnyOf(words[1], {"male", "female", "nonbinary", "genderless"});
}

bool isSubheading(std::string_view line) {
    return isAnyOf(line, {"background", "description", "appearance", "personality", "notes", "tactics", "stats",
                          "statistics", "statblock", "overview", "history", "lore", "hintergrund", "beschreibung",
                          "aussehen", "notizen", "werte", "spielwerte"});
}

/// 0 for a line that cannot be a name, and the higher, the more it looks like one.
int likenessToName(std::string_view line, std::string_view previous) {
    constexpr std::size_t mostWords = 8;
    const std::vector<std::string> words = splitList(line, " ");
    if (line.starts_with(headingMark) || isDescriptor(line)) {
        return isSubheading(line) || isDescriptor(line) || nameKey(line).empty() ? 0 : 4;
    }
    if (words.empty() || words.size() > mostWords || line.contains(bulletMark) || line.contains(": ") ||
        (std::string_view(".,;:").contains(line.back()) && !isAnyOf(words.back(), {"jr", "sr"})) ||
        previous.ends_with(',') || std::ranges::count(line, ')') != std::ranges::count(line, '(')) {
        return 0;
    }
    const auto capitals =
        std::ranges::count_if(words, [](const std::string& word) { return word.front() < 'a' || word.front() > 'z'; });
    const bool isTitle = 2 * capitals > std::ssize(words) && (line.front() < 'a' || line.front() > 'z');
    const bool standsApart = previous.empty() || previous.ends_with('.');
    return 1 + (isTitle ? 2 : 0) + (standsApart ? 1 : 0);
}

/// The start of the likeliest name among the lines, and of equals the last.
std::size_t startOfName(std::string_view text, bool continuesSection) {
    std::size_t start = nowhere;
    int best = 1;
    bool followsHeading = false;
    std::string_view previous;
    for (const std::string_view line : linesOf(text)) {
        const auto offset = static_cast<std::size_t>(line.data() - text.data());
        // What stands right under a heading is its subtitle.
        const int most = followsHeading && !line.starts_with(headingMark) ? 2 : 4;
        const int likeness = continuesSection && offset == 0 ? 0 : std::min(most, likenessToName(line, previous));
        followsHeading = line.empty() ? followsHeading : line.starts_with(headingMark) && likeness > 0;
        // Without a section above, a title line directly over the name does not outrank it.
        if (likeness >= best ||
            (!continuesSection && likeness == 3 && best == 4 && likenessToName(previous, {}) == 4)) {
            start = offset;
            best = likeness;
        }
        previous = line;
    }
    return start;
}

void readHead(std::string_view head, StatBlockText& block) {
    head = stripped(head, std::string{' ', '\n', bulletMark});
    const std::size_t found = startOfName(head, false);
    const std::size_t start = found == nowhere ? 0 : found;
    const std::size_t end = std::min(head.find('\n', start), head.size());
    for (const std::string_view line : linesOf(head.substr(0, start))) {
        block.strayLines.push_back(oneLine(line));
    }
    std::erase(block.strayLines, "");
    block.name = oneLine(head.substr(start, end - start));
    for (const std::string_view line : linesOf(head.substr(end))) {
        if (block.descriptor.empty() && isDescriptor(line)) {
            block.descriptor = oneLine(line);
        } else if (!line.starts_with(headingMark) || !isSubheading(line)) {
            appendPart(block.prose, oneLine(line), " ");
        }
    }
}

} // namespace

std::vector<StatBlockText> findStatBlocks(std::string_view text) {
    const std::vector<FoundHeader> found = findHeaders(text);
    const auto isStat = [](const FoundHeader& each) { return !each.isInHead() && each.header != Header::Other; };
    if (findBy(found, &FoundHeader::header, Header::Attributes) == nullptr &&
        std::ranges::count_if(found, isStat) < 3) {
        return {};
    }
    std::vector<StatBlockText> blocks(1);
    readHead(text.substr(0, found.front().start), blocks.back());
    for (auto each = found.begin(); each != found.end(); ++each) {
        const auto next = each + 1;
        const std::string_view body =
            text.substr(each->textStart, next != found.end() ? next->start - each->textStart : nowhere);
        const auto nextStat =
            each->isInHead()
                ? found.end()
                : std::find_if_not(next, found.end(), [](const FoundHeader& later) { return later.isInHead(); });
        const bool endsBlock = nextStat != found.end() && nextStat->startsBlock;
        const std::size_t cut =
            std::min(endsBlock && next->header != Header::Name ? startOfName(body, true) : nowhere, body.size());
        const std::string_view title = stripped(text.substr(each->start, each->textStart - each->start), ": \n");
        blocks.back().sections.push_back(
            {.header = each->header, .title = oneLine(title), .text = std::string(body.substr(0, cut))});
        if (endsBlock) {
            readHead(body.substr(cut), blocks.emplace_back());
            checkLimit(blocks.size(), mostImportedDocuments, ImportLimit::Documents);
        }
    }
    return blocks;
}

} // namespace heldenhaus
