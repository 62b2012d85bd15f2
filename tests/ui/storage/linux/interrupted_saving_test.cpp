#include "core/base/algorithms.h"
#include "core/base/random.h"
#include "tests/linux_process.h"
#include "tests/ui/support/driver.h"
#include "ui/documents/recovery.h"

#include <QDir>
#include <QThread>

namespace heldenhaus::tests {

class InterruptedSavingTest : public QObject {
    Q_OBJECT

    static Character longStory(char letter) {
        return built({SetProfile{{{ProfileField::Notes, std::string(200'000, letter)}}}});
    }

private slots:
    static void aKillWhileSavingLeavesTheOldOrTheNewFile() {
        const QTemporaryDir folder;
        const std::array versions{longStory('a'), longStory('b')};
        const QString path = written(folder.filePath("hero.hero"), versions[0]);
        Random random{1};
        std::array<int, 2> found{};
        for (int round = 0; round < 200; ++round) {
            const pid_t saver = startCopy([&] {
                for (std::size_t turn = 0; saveArchetype(path, versions.at(turn % 2)); ++turn) {
                }
                return false;
            });
            QThread::usleep(static_cast<unsigned long>(random.between(0, 60'000)));
            QVERIFY(killAtOnce(saver));
            const Character left = characterIn(path);
            QVERIFY(contains(versions, left));
            QVERIFY(!QFile::exists(path + ".bak") || contains(versions, characterIn(path + ".bak")));
            ++found.at(left == versions[0] ? 0 : 1);
        }
        qInfo("Old file: %d times, new file: %d times", found[0], found[1]);
    }

    static void aFullDiskKeepsTheOldFile() {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("hero.hero"), built());
        const QByteArray old = bytesOf(path);
        written(path + ".bak", "older");
        // Room for neither, and then for the backup but not for the new file.
        for (const rlim_t room : {rlim_t{1000}, rlim_t{100'000}}) {
            QVERIFY(endedWell(startCopy([&] { return limitFileSize(room) && !saveArchetype(path, longStory('a')); })));
            QCOMPARE(bytesOf(path), old);
            QCOMPARE(bytesOf(path + ".bak"), "older");
        }
    }

    static void aFullDiskIsNamedAsTheCause() {
        const QTemporaryDir folder;
        // Within Qt's buffer, and beyond it.
        for (const qsizetype size : {2000, 200'000}) {
            QVERIFY(endedWell(startCopy([&] {
                const FileResult<> saved =
                    limitFileSize(1000) ? writeFile(folder.filePath("sheet"), QByteArray(size, 'a')) : FileResult<>();
                return !saved && saved.error().endsWith(qt_error_string(EFBIG));
            })));
        }
    }

    static void aReadOnlyFolderKeepsTheOldFile() {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("hero.hero"), built());
        const QByteArray old = bytesOf(path);
        const QFile::Permissions usual = QFile::permissions(folder.path());
        QVERIFY(QFile::setPermissions(folder.path(),
                                      QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther));
        QVERIFY(endedWell(startCopy([&] {
            const FileResult<> saved = giveUpRoot() ? saveArchetype(path, longStory('a')) : FileResult<>();
            return !saved && saved.error().contains("hero.hero");
        })));
        QFile::setPermissions(folder.path(), usual);
        QCOMPARE(bytesOf(path), old);
    }
};

const bool isInterruptedSavingTestRegistered = registerTest<InterruptedSavingTest>();

} // namespace heldenhaus::tests

#include "interrupted_saving_test.moc"
