#pragma once

#include "ui/output/print/pages.h"

class QWidget;

namespace heldenhaus {

/// Something to print, for any paper.
struct Printable {
    QString title;
    std::function<Pages(const QPageSize&)> layOut;
};

// Both ask where to, and report a failure.
void askToPrint(const Printable& printable, QWidget* parent);
void askToExportPdf(const Printable& printable, QWidget* parent);

} // namespace heldenhaus
