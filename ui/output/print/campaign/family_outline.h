#pragma once

#include "core/campaign/state/campaign.h"
#include "ui/output/print/sheet_blocks.h"

namespace heldenhaus {

/// A family as indented lines, for one that is too large to be drawn legibly: each couple, and below it its children.
void addFamilyOutline(Column& column, const Campaign& campaign, const HouseId& house);

} // namespace heldenhaus
