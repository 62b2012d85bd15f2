#pragma once

#include "ui/output/print/paper_pages.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

/// Two to a page, to be cut apart and folded. Both faces show the name, Parry and Toughness.
PaperPages layOutTents(const std::vector<Description>& characters, const QPageSize& paper, const SheetStyle& style);

} // namespace heldenhaus
