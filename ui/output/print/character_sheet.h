#pragma once

#include "core/evaluation/sheet.h"
#include "ui/output/print/pages.h"

namespace heldenhaus {

/// The one layout behind the preview, the printer and the PDF. `setting` only lends names that the character lacks.
Pages layOutSheet(const Character& character, const Sheet& sheet, const Setting& setting, const QPageSize& paper);

} // namespace heldenhaus
