#include "core/import/stat_block/stat_block_text.h"

#include "core/base/algorithms.h"
#include "core/base/text.h"
#include "core/import/import_limits.h"
#include "core/import/stat_block/block_names.h"
#include "core/import/stat_block/stat_block_headers.h"
#include "core/text/words.h"

#include <functional>

namespace heldenhaus {

namespace {

void readHead(std::string_view head, StatBlockText& block) {
    head = stripped(head, std::string{' ', '\n', bulletMark});
    const std::size_t found = likeliestName(head, false).start;
    const std::size_t start = found == nowhere ? 0 : found;
    const std::size_t end = std::min(head.find('\n', start), head.size());
    for (const std::string_view line : linesOf(head.substr(0, start))) {
        block.strayLines.push_back(isSubheading(line) ? "" : oneLine(line));
    }
    std::erase(block.strayLines, "");
    block.name = oneLine(head.substr(start, end - start));
    block.isPlayersSheet = nameKey(head).contains("charakterbogen") || nameKey(head).contains("charactersheet");
    for (const std::string_view line : linesOf(head.substr(end))) {
        if (block.descriptor.empty() && isDescriptor(line)) {
            block.descriptor = oneLine(line);
        } else if (!line.starts_with(headingMark) || !isSubheading(line)) {
            appendPart(block.prose, oneLine(line), " ");
        }
    }
}

/// A block shows itself by a header that comes again, but begins at its name, which may stand above other values.
void startBlocksAtTheirNames(std::vector<FoundHeader>& found, std::string_view text) {
    std::size_t named = nowhere;
    for (std::size_t place = 1; place < found.size(); ++place) {
        FoundHeader& each = found[place];
        const std::size_t bodyStart = found[place - 1].textStart;
        if (const NameLine name = likeliestName(text.substr(bodyStart, each.start - bodyStart), true);
            name.start != nowhere) {
            named = name.isPlainToSee ? place : nowhere;
        }
        if (each.startsBlock && named < place) {
            each.startsBlock = false;
            std::find_if_not(found.begin() + static_cast<std::ptrdiff_t>(named), found.end(),
                             std::mem_fn(&FoundHeader::isInHead))
                ->startsBlock = true;
            named = nowhere;
        }
        named =
            each.startsBlock || each.header == Header::Attributes || each.header == Header::Skills ? nowhere : named;
    }
}

} // namespace

std::vector<StatBlockText> findStatBlocks(std::string_view text) {
    std::vector<FoundHeader> found = findHeaders(text);
    startBlocksAtTheirNames(found, text);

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
        const std::size_t cut = std::min(
            endsBlock && next->header != Header::Name ? likeliestName(body, true).start : nowhere, body.size());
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
