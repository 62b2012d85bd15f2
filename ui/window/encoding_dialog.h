#pragma once

#include "ui/storage/text_encoding.h"

#include <QHash>
#include <QWidget>

namespace heldenhaus {

/// Lets the user choose, by a preview, the encoding of each of these files that needs one. Cancelling leaves the
/// remaining ones without.
QHash<QString, Encoding> askForEncodings(QStringList paths, QWidget* parent);

} // namespace heldenhaus
