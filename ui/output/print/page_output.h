#pragma once

#include "ui/output/print/paper_pages.h"
#include "ui/storage/file_io.h"

class QPagedPaintDevice;

namespace heldenhaus {

struct PrintRun {
    bool lastPageFirst = false;
    int copies = 1;
    /// One whole copy after the other. Otherwise all copies of a page follow each other.
    bool collated = true;
    Filling filling = Filling::OnPaper;
};

/// Draws the pages onto a printer or PDF whose origin is the paper's corner. False if the device fails.
bool printPages(const PaperPages& pages, QPagedPaintDevice& device, const PrintRun& run = {});

FileResult<> savePdf(const QString& path, const PaperPages& pages, const QPageSize& paper, const QString& title);

} // namespace heldenhaus
