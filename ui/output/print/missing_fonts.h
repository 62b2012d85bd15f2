#pragma once

#include "ui/output/print/paper_pages.h"

namespace heldenhaus {

/// Names some of the pages' characters that no installed font has, and what to install. Empty if there are none.
QString missingFontWarning(const PaperPages& pages);

} // namespace heldenhaus
