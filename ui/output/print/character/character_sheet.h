#pragma once

#include "ui/output/print/paper_pages.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

/// The one layout behind the preview, the printer and the PDF.
PaperPages layOutSheet(const Description& description, const QPageSize& paper, const SheetLayout& layout = layoutOf(),
                       Filling filling = Filling::OnPaper);

} // namespace heldenhaus
