#include "tests/ui/support/driver.h"
#include "ui/documents/character_controller.h"
#include "ui/documents/recovery.h"

#include <QDir>

namespace heldenhaus::tests {

class RecoveryTest : public QObject {
    Q_OBJECT

    static QStringList copiesIn(const QString& root) { return filesAmong({root}, {"*.hero", "*.campaign"}); }

    /// What a kill leaves of a run: its files, with nobody holding their lock.
    static void leaveAsAfterACrash(const QString& root, const QString& remains) {
        for (const QString& file : filesAmong({root}, {"*.hero", "*.campaign", "*.origin"})) {
            written(remains + "/dead/" + QFileInfo(file).fileName(), bytesOf(file));
        }
    }

private slots:
    static void unsavedWorkComesBackAfterACrash() {
        App app;
        const QString root = app.path("recovery");
        const QString path = written(app.path("odo.hero"), built({naming("Odo")}));
        QVERIFY(QDir().mkpath(root));
        {
            const Recovery running(app.workspace(), root);
            app.open(path);
            CharacterController(app.document(), nullptr).replace(built({naming("Odo"), raising("vigor")}), {});
            app.workspace().addUnsaved(built({naming("Untitled Ida")}));
            app.command("Let a day pass");
            QVERIFY(QTest::qWaitFor([&] { return copiesIn(root).size() == 3; }, 30'000));
            QVERIFY(Recovery(app.workspace(), root).leftBehind().isEmpty());
            leaveAsAfterACrash(root, app.path("remains"));
        }
        QVERIFY(copiesIn(root).isEmpty());
        app.restart();
        {
            Recovery undecided(app.workspace(), app.path("remains"));
            app.expect(pressing("Later"));
            app.window().offerRecovery(undecided);
        }
        Recovery next(app.workspace(), app.path("remains"));
        QVERIFY(Recovery(app.workspace(), app.path("remains")).leftBehind().isEmpty());
        app.expect(pressing("Restore", {"Odo", "Untitled Ida", "Unnamed campaign"}));
        app.window().offerRecovery(next);
        QCOMPARE(app.workspace().campaign().campaign().day, 1);
        QCOMPARE(app.workspace().documents().size(), 2U);
        app.workspace().setCurrent(app.workspace().documentAt(path));
        QVERIFY(app.document().isModified());
        app.command("Save");
        QCOMPARE(evaluate(characterIn(path)).die(TraitId("vigor")).sides(), 6);
        QVERIFY(QTest::qWaitFor([&] { return copiesIn(app.path("remains")).size() == 2; }, 30'000));
    }

    static void aLockThatNobodyHoldsHidesNothing() {
        const App app;
        for (const QByteArray lock : {"", "4711\nheldenhaus\nanother-machine\n0123456789abcdef\nfedcba\n"}) {
            written(app.path("remains/dead/1.hero"), built({naming("Odo")}));
            written(app.path("remains/dead.lock"), lock);
            QTest::qWait(20);
            QCOMPARE(Recovery(app.workspace(), app.path("remains")).leftBehind(), QStringList{"1.hero"});
        }
    }

    static void savingKeepsABackupAndNoticesAnotherWriter() {
        App app;
        const QString path = written(app.path("odo.hero"), built({naming("First")}));
        app.open(path);
        CharacterController(app.document(), nullptr).replace(built({naming("Second")}), {});
        app.command("Save");
        QVERIFY(characterIn(path + ".bak") == built({naming("First")}));
        written(path, built({naming("Theirs")}));
        CharacterController(app.document(), nullptr).replace(built({naming("Third")}), {});
        app.expect(pressing("Cancel", {"changed by another program"}));
        app.command("Save");
        QVERIFY(characterIn(path) == built({naming("Theirs")}) && app.document().isModified());
        app.expect(pressing("Replace"));
        app.command("Save");
        QVERIFY(characterIn(path) == built({naming("Third")}) &&
                characterIn(path + ".bak") == built({naming("Theirs")}));
    }

    static void aBackupIsAsPrivateAsItsFile() {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("odo.hero"), built());
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(saveArchetype(path, built({naming("Odo")})).has_value());
        QCOMPARE(QFile::permissions(path + ".bak"), QFile::permissions(path));
    }

    static void aSettingChangedOnDiskIsNotReplacedUnseen() {
        const QTemporaryDir folder;
        written(folder.filePath("home.setting"), settingFile("Home", R"("revision": 1)"));
        SettingStore store(folder.path());
        const SettingSource mine = store.library().sources().back();
        const QByteArray theirs =
            bytesOf(written(folder.filePath("home.setting"), settingFile("Home", R"("revision": 7)")));
        QVERIFY(!store.save(mine));
        QVERIFY(store.save(mine).has_value());
        QCOMPARE(bytesOf(folder.filePath("home.setting.bak")), theirs);
    }

    static void aVanishedFolderLeavesTheDocumentChanged() {
        App app;
        app.open(written(app.path("stick/odo.hero"), built()));
        CharacterController(app.document(), nullptr).replace(built({naming("Odo")}), {});
        QVERIFY(QDir(app.path("stick")).removeRecursively());
        app.expect(pressing("OK", {"odo.hero", "cannot be written"}));
        app.command("Save");
        QVERIFY(app.document().isModified());
    }
};

const bool isRecoveryTestRegistered = registerTest<RecoveryTest>();

} // namespace heldenhaus::tests

#include "recovery_test.moc"
