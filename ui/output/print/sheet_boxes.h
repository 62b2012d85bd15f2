#pragma once

#include "ui/output/print/sheet_blocks.h"
#include "ui/wording/description.h"

namespace heldenhaus {

// The boxes that sheets and cards share.

constexpr qreal boxGap = 7;

/// A row of the values that a fight asks for most.
Block valueBoxes(const Description& description, qreal width);

/// Tracks stand side by side and wrap like words.
void addTracks(Column& column, const std::vector<Track>& tracks);

} // namespace heldenhaus
