#pragma once

#include "core/import/programs/importer.h"
#include "ui/storage/file_io.h"

namespace heldenhaus {

/// The files themselves, and those in and below the folders that have a suffix of a known format.
QStringList importSources(const QStringList& paths);
FileResult<Import> importFile(const Importer& importer, const QString& path, const Encoding& encoding = {});
/// Whether the file can be read only once the user has named its encoding.
bool needsEncoding(const QString& path);
/// Saves each character and setting under its name, and replaces no file.
FileResult<> saveIntoFolder(const Import& import, const QString& folder);

} // namespace heldenhaus
