#pragma once

#include "ui/output/print/pages.h"
#include "ui/wording/description.h"

namespace heldenhaus {

/// The one layout behind the preview, the printer and the PDF.
Pages layOutSheet(const Description& description, const QPageSize& paper);

} // namespace heldenhaus
