#pragma once

#include "ui/output/print/paper_pages.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

/// Nine to a page: one for each power, and one for each caster's general modifiers.
PaperPages layOutPowerCards(const std::vector<Description>& casters, const QPageSize& paper, const SheetStyle& style);

} // namespace heldenhaus
