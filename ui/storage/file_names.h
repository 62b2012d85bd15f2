#pragma once

#include <QString>

namespace heldenhaus {

/// `name` without what file systems forbid, and short enough for them. It is cut between characters only.
QString asFileName(const QString& name);

/// A path in the folder for a file of that name, numbered if there is one already.
QString unusedPath(const QString& folder, const QString& name, const QString& suffix);

/// The path with `ending` added. A name that would then be too long is shortened, the same way each time.
QString withEnding(const QString& path, const QString& ending);

/// Whether the file's name leaves room for so many more bytes.
bool hasRoomInName(const QString& path, qsizetype bytes);

} // namespace heldenhaus
