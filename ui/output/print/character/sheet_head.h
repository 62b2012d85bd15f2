#pragma once

#include "ui/output/print/paper_pages.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

void drawPortrait(QPainter& painter, const QRectF& frame, const QImage& picture, const SheetStyle& style);

/// The top of a sheet: name, portrait, attributes, derived values and the boxes to tick in play.
void addSheetHead(PageFlow& flow, const Description& description, const std::vector<Track>& tracks);

} // namespace heldenhaus
