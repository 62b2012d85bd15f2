#pragma once

#include "ui/output/export_formats.h"
#include "ui/output/print/paper_pages.h"

class QWidget;

namespace heldenhaus {

/// Something to print, for any paper.
struct Printable {
    QString title;
    std::function<PaperPages(const QPageSize&)> layOut;
};

/// For a format of pages. The job's paper does not count.
Printable printableAs(const ExportFormat& format, const ExportJob& job, const QString& title);

// Both ask where to, and report a failure.
void askToPrint(const Printable& printable, QWidget* parent);
void askToExportPdf(const Printable& printable, QWidget* parent);

} // namespace heldenhaus
