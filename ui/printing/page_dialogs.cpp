#include "ui/printing/page_dialogs.h"

#include "ui/kit/widgets/controls.h"
#include "ui/output/print/missing_fonts.h"
#include "ui/output/print/page_output.h"
#include "ui/storage/layout_store.h"

#include <QPrintDialog>
#include <QPrinter>

namespace heldenhaus {
namespace {

bool isWorthPrinting(const PaperPages& pages, const QString& goAhead, QWidget* parent) {
    if (pages.empty()) {
        showFailure(parent, Tr::tr("There is nothing to print here yet."));
        return false;
    }
    const QString warning = missingFontWarning(pages);
    return warning.isEmpty() || askToGoAhead(parent, Tr::tr("A font is missing"), warning, goAhead);
}

} // namespace

Printable printableAs(const ExportFormat& format, const ExportJob& job, const QString& title) {
    return {title, [format, job](const QPageSize& paper) {
                ExportJob asChosen = job;
                asChosen.paper = paper.id() == QPageSize::Letter ? Paper::Letter : Paper::A4;
                asChosen.layout = chosenLayout().layout;
                return format.pages(asChosen);
            }};
}

bool printAsSet(const PaperPages& pages, QPrinter& printer) {
    return printPages(pages, printer,
                      {.lastPageFirst = printer.pageOrder() == QPrinter::LastPageFirst,
                       .copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount(),
                       .collated = printer.collateCopies()});
}

void askToPrint(const Printable& printable, QWidget* parent) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(pageSizeOf(Preferences().paper()));
    printer.setDocName(printable.title);
    QPrintDialog dialog(&printer, parent);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    printer.setFullPage(true);
    printer.setPageOrientation(QPageLayout::Portrait);
    // Any other paper gets the A4 layout, scaled to fit.
    const Paper paper = printer.pageLayout().pageSize().id() == QPageSize::Letter ? Paper::Letter : Paper::A4;
    const PaperPages pages = printable.layOut(pageSizeOf(paper));
    if (isWorthPrinting(pages, Tr::tr("Print anyway"), parent) && !printAsSet(pages, printer)) {
        showFailure(parent, Tr::tr("The printer did not take the sheet."));
    }
}

void askToExportPdf(const Printable& printable, QWidget* parent) {
    const Preferences preferences;
    const QString path =
        askSavePath(parent, Tr::tr("Export as PDF"), suggestedPath(printable.title, "pdf"), "PDF (*.pdf)");
    if (path.isEmpty()) {
        return;
    }
    const QPageSize paper = pageSizeOf(preferences.paper());
    const PaperPages pages = printable.layOut(paper);
    if (!isWorthPrinting(pages, Tr::tr("Export anyway"), parent)) {
        return;
    }
    if (const auto saved = savePdf(path, pages, paper, printable.title); !saved) {
        showFailure(parent, saved.error());
    }
}

} // namespace heldenhaus
