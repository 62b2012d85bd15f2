#pragma once

#include "core/import/programs/importer.h"

#include <QStringList>

namespace heldenhaus {

/// What was kept, guessed and not understood, for each character or setting of one source.
QString importReport(const Import& import, const QString& source);
/// How many remarks of that group the import has.
int countRemarks(const Import& import, RemarkGroup group);

} // namespace heldenhaus
