#pragma once

#include "ui/output/print/paper_pages.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

/// The picture in its frame, or else the name's first letter.
void drawPortrait(QPainter& painter, const QRectF& frame, const QImage& picture, const QString& name,
                  const SheetStyle& style);

/// The top of a sheet: name, portrait, attributes, derived values and the boxes to tick in play.
void addSheetHead(PageFlow& flow, const Description& description);

} // namespace heldenhaus
