#pragma once

#include "ui/output/print/pages.h"
#include "ui/storage/file_io.h"

class QPagedPaintDevice;

namespace heldenhaus {

/// Draws the pages onto a printer or PDF whose origin is the paper's corner. False if the device fails.
bool printPages(const Pages& pages, QPagedPaintDevice& device);

FileResult<> savePdf(const QString& path, const Pages& pages, const QPageSize& paper, const QString& title);

} // namespace heldenhaus
