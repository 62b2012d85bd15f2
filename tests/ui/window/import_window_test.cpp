#include "app/cli/command_line.h"
#include "tests/ui/support/driver.h"

#include <QAbstractButton>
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

    static void anEncodingIsChosenByItsPreview() {
        App app;
        const QByteArray polish = "\xA3ucja";
        const auto choosing = [](QDialog& dialog) {
            VERIFY_CONTAINS(textIn(dialog), "£ucja");
            choose(dialog, "Encoding", "Central European (windows-1250)");
            VERIFY_CONTAINS(textIn(dialog), "Łucja");
            click(dialog, "Open");
        };
        const QString block = written(app.path("block.txt"), polish + "\nAttributes: Agility d8, Vigor d6\n");
        app.expect(pressing("Cancel"));
        app.expect(pressing("OK", {"block.txt", "UTF-8"}));
        app.drop(block);
        QVERIFY(app.workspace().documents().empty());
        app.expect(choosing);
        app.drop(block);
        QCOMPARE(app.document().title(), "Łucja");

        const QString own = written(app.path("own.hero"), built({naming("Lucy")}));
        app.expect(choosing);
        app.drop(written(own, bytesOf(own).replace("Lucy", polish)));
        QCOMPARE(app.document().path(), own);
        QCOMPARE(app.document().title(), "Łucja");
        QVERIFY(!app.document().isChangedOnDisk());
    }

    static void oneEncodingCanServeAWholeFolder() {
        App app;
        for (const char* name : {"in/a.txt", "in/b.txt"}) {
            written(app.path(name), "K\xE4the\nAttributes: Agility d8, Vigor d6\n");
        }
        app.expect([](QDialog& dialog) {
            shown<QAbstractButton>(dialog, "Also for the 1 other file that needs one").click();
            click(dialog, "Open");
        });
        app.drop(app.path("in"));
        QCOMPARE(app.workspace().documents().size(), 2U);
        QCOMPARE(app.document().title(), "Käthe");
    }

    static void aCompanionIsSavedOrCopiedAsAnActorOfItsOwn() {
        App app(built(
            {naming("Ulf"), PutCompanion{{.character = std::make_shared<const Character>(built({naming("Grey")}))}}}));
        app.expect([](QDialog& dialog) {
            choose(dialog, "Format", "Foundry actor");
            VERIFY_CONTAINS(textIn(dialog), "copying takes the one shown");
            choose(dialog, "Character", "Grey");
            click(dialog, "Copy");
        });
        app.command("Export as text");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), R"("name": "Grey")");
        app.expect([](QDialog& dialog) {
            choose(dialog, "Format", "Foundry actor");
            click(dialog, "Save…");
        });
        app.expect(choosingFile(app.path("ulf.json")));
        app.command("Export as text");
        VERIFY_CONTAINS(bytesOf(app.path("ulf.json")), R"("name": "Ulf")");
        VERIFY_CONTAINS(bytesOf(app.path("ulf-companion-1-Grey.json")), R"("name": "Grey")");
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
