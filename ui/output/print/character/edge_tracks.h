#pragma once

#include "ui/output/print/paper_pages.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

/// Wounds and Fatigue down the right margin and power points down the left, for a paper clip.
void addEdgeTracks(PaperPage& page, const Description& description, const SheetStyle& style);

/// Those that `addEdgeTracks` leaves to the boxes.
std::vector<Track> tracksOffTheEdge(const Description& description);

} // namespace heldenhaus
