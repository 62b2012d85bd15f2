#include "ui/documents/page_dialogs.h"

#include "ui/kit/widgets/controls.h"
#include "ui/output/print/page_output.h"

#include <QPrintDialog>
#include <QPrinter>

namespace heldenhaus {

Printable printableAs(const ExportFormat& format, const ExportJob& job, const QString& title) {
    return {title, [format, job](const QPageSize& paper) {
                return format.pages(
                    {.subjects = job.subjects, .paper = paper.id() == QPageSize::Letter ? Paper::Letter : Paper::A4});
            }};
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
    if (!printPages(printable.layOut(pageSizeOf(paper)), printer)) {
        showFailure(parent, Tr::tr("The printer did not take the sheet."));
    }
}

void askToExportPdf(const Printable& printable, QWidget* parent) {
    const Preferences preferences;
    const QString path =
        askSavePath(parent, Tr::tr("Export as PDF"),
                    preferences.lastFolder() + u'/' + asFileName(printable.title) + ".pdf", "PDF (*.pdf)");
    const QPageSize paper = pageSizeOf(preferences.paper());
    if (const auto saved =
            path.isEmpty() ? FileResult<>() : savePdf(path, printable.layOut(paper), paper, printable.title);
        !saved) {
        showFailure(parent, saved.error());
    }
}

} // namespace heldenhaus
