#pragma once

#include "ui/output/export_formats.h"

class QWidget;

namespace heldenhaus {

/// Edits a copy of the layout beside a preview of the job, saves it under a name, and makes it the chosen one.
void askForLayout(const ExportJob& job, QWidget* parent);

} // namespace heldenhaus
