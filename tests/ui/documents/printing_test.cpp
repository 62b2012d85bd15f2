#include "tests/ui/support/driver.h"
#include "ui/printing/page_dialogs.h"

#include <QFileInfo>
#include <QPrinter>

namespace heldenhaus::tests {

class PrintingTest : public QObject {
    Q_OBJECT

    /// The letters on the pages A, B and C, as they come out of a printer that makes no copies itself.
    static QString printedOrder(QPrinter::PageOrder order, int copies, bool collated) {
        PaperPages pages;
        for (const QString letter : {"A", "B", "C"}) {
            const Block block{.draw = [letter](QPainter& painter) {
                drawFitted(painter, {0, 0, 50, 50}, letter, Face::Body, Qt::AlignLeft);
            }};
            pages.push_back({.size = {400, 600}, .blocks = {{QPointF(50, 50), block}}});
        }
        const QTemporaryDir folder;
        QPrinter printer;
        printer.setOutputFileName(folder.filePath("printed.pdf"));
        printer.setPageOrder(order);
        printer.setCopyCount(copies);
        printer.setCollateCopies(collated);
        if (!printAsSet(pages, printer)) {
            giveUp("Nothing was printed");
        }
        return pdfText(printer.outputFileName()).simplified();
    }

private slots:
    static void orderCopiesAndCollationAreHonoured() {
        QCOMPARE(printedOrder(QPrinter::FirstPageFirst, 1, true), "A B C");
        QCOMPARE(printedOrder(QPrinter::LastPageFirst, 1, true), "C B A");
        QCOMPARE(printedOrder(QPrinter::FirstPageFirst, 2, true), "A B C A B C");
        QCOMPARE(printedOrder(QPrinter::FirstPageFirst, 2, false), "A A B B C C");
        QCOMPARE(printedOrder(QPrinter::LastPageFirst, 2, true), "C B A C B A");
        QCOMPARE(printedOrder(QPrinter::LastPageFirst, 2, false), "C C B B A A");
    }

    static void aMissingFontIsNamedOnTheSheetPageAndBeforeExporting() {
        App app(built({naming("Ada \U0010FFFD")}));
        openTab(app.window(), "Sheet");
        VERIFY_CONTAINS(textIn(app.window()), "U+10FFFD");
        app.expect(pressing("Cancel", {"U+10FFFD"}));
        click(app.window(), "Export as PDF…");
        app.expect(pressing("Export anyway"));
        app.expect(choosingFile(app.path("ada.pdf")));
        click(app.window(), "Export as PDF…");
        VERIFY_CONTAINS(pdfText(app.path("ada.pdf")), "Ada");

        openTab(app.window(), "Profile");
        type(app.window(), "Name", "Ada");
        openTab(app.window(), "Sheet");
        QVERIFY(!textIn(app.window()).contains("U+10FFFD"));
    }
};

const bool isPrintingTestRegistered = registerTest<PrintingTest>();

} // namespace heldenhaus::tests

#include "printing_test.moc"
