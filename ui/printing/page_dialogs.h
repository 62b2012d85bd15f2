#pragma once

#include "ui/output/export_formats.h"
#include "ui/output/print/paper_pages.h"

class QPrinter;
class QWidget;

namespace heldenhaus {

/// Something to print, for any paper.
struct Printable {
    QString title;
    std::function<PaperPages(const QPageSize&)> layOut;
    /// To be remembered once it is out.
    std::vector<ExportedCharacter> characters;
};

/// Just as it is now.
bool wasPrinted(const ExportedCharacter& each);

/// For a format of pages. It is printed on the paper and in the layout that the user chose, not the job's.
Printable printableAs(const ExportFormat& format, const ExportJob& job, const QString& title);

/// In the printer's page order, and with the copies that it does not make itself. False if it fails.
bool printAsSet(const PaperPages& pages, QPrinter& printer);

void tellOfExport(const QString& path, QWidget* parent);

// Both ask where to, warn of missing fonts, and report how it went.
void askToPrint(const Printable& printable, QWidget* parent);
void askToExportPdf(const Printable& printable, QWidget* parent);

} // namespace heldenhaus
