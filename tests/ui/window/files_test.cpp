#include "tests/ui/support/campaign_fixtures.h"
#include "tests/ui/support/driver.h"
#include "ui/storage/portrait_file.h"

#include <QDir>
#include <QImage>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace heldenhaus::tests {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    static void closingUnsavedWorkAsksFirst() {
        App app;
        const QString file = written(app.path("ada.hero"), built({naming("Ada")}));
        app.open(file);
        type(app.window(), "Name", "Bea");
        app.expect(pressing("Cancel", {"Bea"}));
        app.command("Close");
        QCOMPARE(app.document().title(), "Bea");
        app.expect(pressing("Discard"));
        app.command("Close");
        QVERIFY(app.workspace().documents().empty());

        app.open(file);
        QCOMPARE(app.document().title(), "Ada");
        type(app.window(), "Name", "Cleo");
        app.expect(pressing("Save"));
        app.command("Close");
        QVERIFY(app.workspace().documents().empty());
        QCOMPARE(displayName(characterIn(file)), "Cleo");
    }

    static void aCancelledSaveKeepsTheWindowOpen() {
        App app(built());
        type(app.window(), "Name", "Ada");
        app.expect(pressing("Save"));
        app.expect(pressing("Cancel"));
        app.command("Quit");
        QVERIFY(app.window().isVisible());
        QVERIFY(app.window().isWindowModified());
        app.expect(pressing("Discard"));
        app.command("Quit");
        QVERIFY(!app.window().isVisible());
    }

    static void aDuplicateIsUnsavedAndOnItsOwn() {
        App app;
        app.open(written(app.path("ada.hero"), built({naming("Ada"), raising("vigor")})));
        app.command("Duplicate");
        QCOMPARE(titlesIn(app.window(), "Open characters"), QStringList({"Ada", "Ada (copy)"}));
        QVERIFY(app.window().isWindowModified());
        QCOMPARE(app.document().path(), "");
        openTab(app.window(), "Traits");
        clickPlus(app.window(), "Attributes", "Vigor");
        QCOMPARE(app.die("vigor"), "d8");
        clickRow(app.window(), "Open characters", "Ada");
        QCOMPARE(app.die("vigor"), "d6");
        QVERIFY(!app.window().isWindowModified());
    }

    static void eachDocumentHasItsOwnUndoAndOpensOnce() {
        App app;
        for (const char* name : {"Ada", "Bea", "Cleo"}) {
            app.open(written(app.path(QString(name) + ".hero"), built({naming(name)})));
            type(app.window(), "Concept", "Scout");
        }
        app.open(app.path("Bea.hero"));
        QCOMPARE(app.document().title(), "Bea");
        app.command("Undo");
        QCOMPARE(rowIn(app.window(), "Open characters", "Bea").tag, "");
        QCOMPARE(rowIn(app.window(), "Open characters", "Cleo").tag, "●");
        app.command("Close");
        QCOMPARE(titlesIn(app.window(), "Open characters"), QStringList({"Ada", "Cleo"}));
        QCOMPARE(app.document().title(), "Cleo");
        app.command("Next character");
        QCOMPARE(app.document().title(), "Ada");
    }

    static void anArchetypeAndAPictureAreDropped() {
        const App app;
        app.drop(written(app.path("ada.hero"), built({naming("Ada")})));
        QCOMPARE(app.document().title(), "Ada");
        QImage picture(1200, 900, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        QVERIFY(picture.save(app.path("ada.png")));
        app.drop(app.path("ada.png"));
        QCOMPARE(portraitImage(app.character().profile.portrait).size(), QSize(600, 450));
        click(app.window(), "Remove portrait");
        QVERIFY(!app.character().profile.portrait.base64);
    }

    static void charactersDoNotPushTheCampaignOutOfTheRecentFiles() {
        App app;
        app.open(writtenCampaign(app.path("town.campaign")));
        for (int hero = 0; hero < 11; ++hero) {
            app.drop(written(app.path(QString("%1.hero").arg(hero)), built()));
        }
        app.restart();
        QCOMPARE(titlesIn(app.window(), "Recent files").join(u' '), "town 10 9 8 7 6 5 4 3 2 1");
    }

    static void aDamagedRecentFileTroublesOnlyWhenItIsOpened() {
        App app;
        const QString file = written(app.path("ada.hero"), built());
        app.open(file);
        written(file, bytesOf(file).left(200));
        app.restart();
        QCOMPARE(titlesIn(app.window(), "Recent files"), QStringList{"ada"});
        app.expect(pressing("OK", {"ada.hero", "cut off"}));
        doubleClickRow(app.window(), "Recent files", "ada");
        QVERIFY(app.workspace().documents().empty());

        QVERIFY(QFile::remove(file));
        app.expect(pressing("OK", {"ada.hero", "no such file"}));
        doubleClickRow(app.window(), "Recent files", "ada");
        QVERIFY(titlesIn(app.window(), "Recent files").isEmpty());
    }

    static void aRefusedSaveKeepsTheFileAndTheDocument() {
        App app;
        const QString file = written(app.path("ada.hero"), built());
        app.open(file);
        type(app.window(), "Name", "Ada");
        written(file, newerArchetype());
        app.expect(pressing("Save"));
        app.expect(pressing("Replace"));
        app.expect(pressing("OK", {"ada.hero", "version 99"}));
        app.command("Close");
        QCOMPARE(bytesOf(file), newerArchetype());
        QVERIFY(app.window().isWindowModified());
    }

    static void aSaveThatBreaksOffKeepsTheOldFile() {
#ifdef Q_OS_UNIX
        App app;
        const QString file = written(app.path("heroes/ada.hero"), built());
        const QByteArray before = bytesOf(file);
        app.open(file);
        type(app.window(), "Name", "Ada");
        app.expect(pressing("OK", {"ada.hero", "cannot be written"}));
        {
            // Stands in for a full disk, and unlike permissions it binds root too.
            rlimit usual{};
            QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
            const rlimit tight{.rlim_cur = 1024, .rlim_max = usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &usual);
                std::signal(SIGXFSZ, handler);
            });
            QCOMPARE(setrlimit(RLIMIT_FSIZE, &tight), 0);
            app.command("Save");
        }
        QCOMPARE(bytesOf(file), before);
        QCOMPARE(QDir(app.path("heroes")).entryList(QDir::Files | QDir::Hidden), QStringList{"ada.hero"});
        QVERIFY(app.window().isWindowModified());
#else
        QSKIP("Needs a limit on the size of files.");
#endif
    }
};

const bool isFilesRegistered = registerTest<FilesTest>();

} // namespace heldenhaus::tests

#include "files_test.moc"
