#include "ui/printing/page_dialogs.h"

#include "core/files/archetype_file.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/news_bar.h"
#include "ui/output/print/missing_fonts.h"
#include "ui/output/print/page_output.h"
#include "ui/storage/file_io.h"
#include "ui/storage/layout_store.h"
#include "ui/storage/system.h"

#include <QDir>
#include <QPrintDialog>
#include <QPrinter>

namespace heldenhaus {
namespace {

QString printMarkOf(const ExportedCharacter& each) { return fingerprintOf(writeArchetype(each.character)); }

void rememberAsPrinted(const Printable& printable) {
    QStringList marks;
    std::ranges::transform(printable.characters, std::back_inserter(marks), printMarkOf);
    Preferences().addPrinted(marks);
}

bool isWorthPrinting(const PaperPages& pages, const QString& goAhead, QWidget* parent) {
    if (pages.empty()) {
        showFailure(parent, Tr::tr("There is nothing to print here yet."));
        return false;
    }
    const QString warning = missingFontWarning(pages);
    return warning.isEmpty() || askToGoAhead(parent, Tr::tr("A font is missing"), warning, goAhead);
}

} // namespace

bool wasPrinted(const ExportedCharacter& each) { return Preferences().printed().contains(printMarkOf(each)); }

Printable printableAs(const ExportFormat& format, const ExportJob& job, const QString& title) {
    return {title,
            [format, job](const QPageSize& paper) {
                ExportJob asChosen = job;
                asChosen.paper = paper.id() == QPageSize::Letter ? Paper::Letter : Paper::A4;
                asChosen.layout = chosenLayout().layout;
                return format.pages(asChosen);
            },
            format.contents != Contents::Settings ? job.all<ExportedCharacter>() : std::vector<ExportedCharacter>()};
}

bool printAsSet(const PaperPages& pages, QPrinter& printer) {
    return printPages(pages, printer,
                      {.lastPageFirst = printer.pageOrder() == QPrinter::LastPageFirst,
                       .copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount(),
                       .collated = printer.collateCopies()});
}

void tellOfExport(const QString& path, QWidget* parent) {
    tellInWindow(parent, Tr::tr("Exported to %1.").arg(QDir::toNativeSeparators(path)));
}

void askToPrint(const Printable& printable, QWidget* parent) {
    QPrinter printer(QPrinter::HighResolution);
    // Only on Linux does Qt's dialog open without a printer.
    if ((isWindows || isMacOs) && printer.outputFormat() != QPrinter::NativeFormat) {
        if (askToGoAhead(parent, Tr::tr("Print"), Tr::tr("No printer is installed."), Tr::tr("Export as PDF…"))) {
            askToExportPdf(printable, parent);
        }
        return;
    }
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
    if (!isWorthPrinting(pages, Tr::tr("Print anyway"), parent)) {
        return;
    }
    if (printAsSet(pages, printer)) {
        rememberAsPrinted(printable);
    } else {
        showFailure(parent, Tr::tr("The printer did not take the sheet."));
    }
}

void askToExportPdf(const Printable& printable, QWidget* parent) {
    const Preferences preferences;
    const QPageSize paper = pageSizeOf(preferences.paper());
    const PaperPages pages = printable.layOut(paper);
    if (!isWorthPrinting(pages, Tr::tr("Export anyway"), parent)) {
        return;
    }
    const QString path =
        askSavePath(parent, Tr::tr("Export as PDF"), suggestedPath(printable.title, "pdf"), "PDF (*.pdf)");
    if (path.isEmpty()) {
        return;
    }
    if (const auto saved = savePdf(path, pages, paper, printable.title); !saved) {
        showFailure(parent, saved.error());
    } else {
        rememberAsPrinted(printable);
        tellOfExport(path, parent);
    }
}

} // namespace heldenhaus
