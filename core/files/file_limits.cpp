#include "core/files/file_limits.h"

#include "core/campaign/state/links.h"
#include "core/files/archetype_file.h"
#include "core/files/campaign/campaign_file.h"

namespace heldenhaus {
namespace {

std::size_t writtenSize(const Campaign& campaign) { return writeCampaign(campaign).size(); }
std::size_t writtenSize(const Character& character) { return writeArchetype(character).size(); }

/// A link's length depends on where the campaign is saved.
std::size_t bytesKeptFree(const Campaign& campaign) {
    constexpr std::size_t forEach = 256;
    std::size_t bytes = 0;
    forEachLink(campaign, [&](const std::string& /*name*/, const std::string& /*link*/) { bytes += forEach; });
    return bytes;
}

/// A duplicate gets a longer name.
std::size_t bytesKeptFree(const Character& /*character*/) { return 4096; }

template <class Document> bool staysSavable(const Document& before, const Document& after) {
    const FileExtent extent = extentOf(after);
    if ((extent.longestList > mostListEntries && extent.longestList > extentOf(before).longestList) ||
        (extent.nesting > mostNesting && extent.nesting > extentOf(before).nesting)) {
        return false;
    }
    const std::size_t keptFree = bytesKeptFree(after);
    if (extent.bytes + keptFree <= mostFileBytes) {
        return true;
    }
    const std::size_t needed = writtenSize(after) + keptFree;
    return needed <= mostFileBytes || needed <= writtenSize(before) + bytesKeptFree(before);
}

} // namespace

CampaignOutcome keptSavable(const Campaign& before, CampaignOutcome outcome) {
    if (outcome && !staysSavable(before, *outcome)) {
        return std::unexpected(CampaignObjection{.reason = CampaignReason::ListFull});
    }
    return outcome;
}

Outcome keptSavable(const Character& before, Outcome outcome) {
    if (outcome && !staysSavable(before, *outcome)) {
        return std::unexpected(Objection{.reason = Reason::ListFull});
    }
    return outcome;
}

} // namespace heldenhaus
