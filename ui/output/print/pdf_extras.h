#pragma once

#include "ui/output/print/paper_pages.h"

#include <QByteArray>

namespace heldenhaus {

/// Adds what Qt cannot write: the language, bookmarks and fields. Empty if that fails.
QByteArray withExtras(const QByteArray& pdf, const PaperPages& pages);

} // namespace heldenhaus
