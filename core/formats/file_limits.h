#pragma once

#include "core/campaign/campaign_step.h"

namespace heldenhaus {

/// How far a document's file reaches towards the reader's limits.
struct FileExtent {
    /// No less than the file has. It is close for a large one.
    std::size_t bytes = 0;
    std::size_t longestList = 0;
    std::size_t nesting = 0;
};

/// Without writing the file.
FileExtent extentOf(const Campaign& campaign);
FileExtent extentOf(const Character& character);

/// A step's outcome, or the refusal `ListFull` if that could not be saved and opened again. What was past a limit
/// `before` may stay so while it does not grow.
CampaignOutcome keptSavable(const Campaign& before, CampaignOutcome outcome);
Outcome keptSavable(const Character& before, Outcome outcome);

} // namespace heldenhaus
