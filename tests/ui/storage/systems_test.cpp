#include "tests/test_registry.h"
#include "tests/ui/support/fixtures.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/storage/file_io.h"
#include "ui/storage/file_names.h"
#include "ui/storage/system.h"

#include <QTemporaryDir>
#include <QTest>
#include <QThread>

namespace heldenhaus::tests {

class SystemsTest : public QObject {
    Q_OBJECT

private slots:
    static void noFileIsNamedLikeADevice() {
        QCOMPARE(QStringList({asFileName("Con"), asFileName("lpt1. Jr"), asFileName("Conan"), asFileName("Aux Pilot")}),
                 QStringList({"Con_", "lpt1_. Jr", "Conan", "Aux Pilot"}));
    }

    static void aSaveWaitsForWhoeverLooksAtTheFile() {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("Jörg Müßig.txt"), "old");
        QFile scanner(path);
        QVERIFY(scanner.open(QIODevice::ReadOnly));
        FileResult<> saved;
        const std::unique_ptr<QThread> saving(QThread::create([&] { saved = writeFile(path, "new"); }));
        saving->start();
        saving->wait(300);
        scanner.close();
        saving->wait();
        QVERIFY(saved.has_value());
        QCOMPARE(bytesOf(path), "new");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    static void aLinkToAnotherDriveOrSystemStaysWhole() {
        const QTemporaryDir folder;
        const QString campaign = folder.filePath("t.campaign");
        QCOMPARE(storedLink("Q:/Helden/ada.hero", campaign), "Q:/Helden/ada.hero");
        if (isWindows) {
            QCOMPARE(storedLink("/heroes/ada.hero", campaign), "/heroes/ada.hero");
            QCOMPARE(storedLink((folder.path().toUpper() + "/ada.hero").toStdString(), campaign), "ada.hero");
        }
    }

    static void testsKeepAwayFromTheUsersFiles() { QVERIFY(userFolder("settings").startsWith(QDir::tempPath())); }
};

const bool isSystemsTestRegistered = registerTest<SystemsTest>();

} // namespace heldenhaus::tests

#include "systems_test.moc"
