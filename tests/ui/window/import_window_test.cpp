#include "app/cli/command_line.h"
#include "tests/ui/support/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

namespace heldenhaus::tests {

class ImportWindowTest : public QObject {
    Q_OBJECT

    static QString foreign(const QString& name) { return SOURCE_FOLDER "/tests/samples/foreign/" + name; }

private slots:
    static void aDroppedFileOpensUnsavedWithItsReport() {
        App app;
        app.drop(foreign("weberin.json"));
        QCOMPARE(app.document().title(), "Nebelweberin");
        QVERIFY(app.document().isModified() && app.document().path().isEmpty());
        app.expect(pressing("Close", {"Kept", "Guessed", "free edge", "Not understood"}));
        click(app.window(), "Show the report");
    }

    static void aCopiedStatBlockCanBePasted() {
        App app(built({naming("Ulf"), raising("vigor")}));
        app.command("Copy the stat block");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "Vigor d6");
        app.command("Paste a character");
        QCOMPARE(app.workspace().documents().size(), 2U);
        QCOMPARE(app.die("vigor"), "d6");
        QApplication::clipboard()->setText("Milk, eggs");
        app.expect(pressing("OK", {"stat blocks", "Foundry"}));
        app.command("Paste a character");
    }

    static void aSettingIsInstalled() {
        App app;
        app.open(foreign("nebelland.json"));
        QVERIFY(app.workspace().settings().library().findNamed("Nebelland") != nullptr);
    }

    static void manyGoIntoAFolderAndOneBadFileStopsNothing() {
        App app;
        written(app.path("in/a-bad.json"), "{");
        written(app.path("in/sub/many.txt"), (bytesOf(foreign("ferryman.txt")) + "\n").repeated(13));
        QDir().mkpath(app.path("out"));
        app.expect(choosingFile(app.path("out")));
        app.expect(pressing("OK", {"a-bad.json"}));
        app.drop(app.path("in"));
        QCOMPARE(QDir(app.path("out")).entryList({"*.hero"}).size(), 13);
        QString printed;
        QTextStream stream(&printed);
        QCOMPARE(runCommandLine({"heldenhaus-cli", "import", app.path("in"), "-o", app.path("out")}, stream, stream),
                 ExitStatus::Failure);
        QCOMPARE(QDir(app.path("out")).entryList({"*.hero"}).size(), 26);
        VERIFY_CONTAINS(printed, "a-bad.json: line 1");
    }
};

const bool isImportWindowTestRegistered = registerTest<ImportWindowTest>();

} // namespace heldenhaus::tests

#include "import_window_test.moc"
