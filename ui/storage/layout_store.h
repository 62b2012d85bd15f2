#pragma once

#include "core/files/layout_file.h"
#include "ui/storage/file_io.h"

#include <QStringList>

namespace heldenhaus {

// A layout is meant by a design's key, the name of one of the user's own, or a file's path.

/// The designs' keys, then the paths of the user's own.
QStringList knownLayouts();
/// Empty if there is no such layout.
QString findLayout(const QString& meant);

struct UsableLayout {
    /// Without one, each character's setting decides.
    std::optional<SheetLayout> layout;
    /// Why the default stands in, if it does.
    QString problem;
};

UsableLayout loadLayout(const QString& keyOrPath, const Encoding& encoding = {});
/// The one that was last chosen in the window.
UsableLayout chosenLayout();
QString ownLayoutPath(const QString& name);
/// Replaces one of the same name. Returns its path.
FileResult<QString> saveLayout(const SheetLayout& layout);

} // namespace heldenhaus
