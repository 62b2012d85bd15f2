#include "tests/test_registry.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/fixtures.h"
#include "ui/printing/paper_view.h"
#include "ui/storage/layout_store.h"

#include <QDialog>
#include <QSpinBox>
#include <QTest>

namespace heldenhaus::tests {

class PrintPanelTest : public QObject {
    Q_OBJECT

private slots:
    static void unsavedCharactersArePrintedWithTheirCounts() {
        App app(built({naming("Ada")}));
        app.workspace().add(built({naming("Guard"), SetFreeBuild{.on = true, .wildCard = false}}));
        app.expect([&](QDialog& dialog) {
            shown<QSpinBox>(dialog, "How many of Guard").setValue(6);
            choose(dialog, "Print as", "Overview");
            click(dialog, "Export as PDF…");
            click(dialog, "Close");
        });
        app.expect(choosingFile(app.path("all.pdf")));
        app.command("Print several");
        VERIFY_CONTAINS(pdfText(app.path("all.pdf")), "6 × Guard");
        VERIFY_CONTAINS(pdfText(app.path("all.pdf")), "Ada");
    }

    static void aLayoutIsKeptUnderItsNameAndThePreviewZooms() {
        App app(built({naming("Ada")}));
        app.command("Sheet");
        app.expect([](QDialog& dialog) {
            type(dialog, "Name", "Con game");
            choose(dialog, "Design", "Decorated");
            click(dialog, "Save");
        });
        click(app.window(), "Layout…");
        app.restart();
        QCOMPARE(chosenLayout().layout.value_or(layoutOf()).name, "Con game");
        QVERIFY(chosenLayout().layout.value_or(layoutOf()).design == Design::Decorated);
        app.workspace().add(built());
        app.command("Sheet");
        const auto& view = shown<PaperView>(app.window(), "Preview");
        const int before = view.heightForWidth(600);
        click(app.window(), "Zoom in");
        QVERIFY(view.heightForWidth(600) > before);
        click(app.window(), "Fit");
        QCOMPARE(view.heightForWidth(600), before);
    }
};

const bool isPrintPanelTestRegistered = registerTest<PrintPanelTest>();

} // namespace heldenhaus::tests

#include "print_panel_test.moc"
