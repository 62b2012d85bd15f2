#include "tests/benchmarks/measuring.h"
#include "tests/linux_process.h"
#include "tests/test_registry.h"
#include "ui/campaign/encounters/member_dialog.h"
#include "ui/characters/editor/character_editor.h"
#include "ui/documents/recovery.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/storage/preferences.h"
#include "ui/window/characters_tab.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QProcess>
#include <QTimer>

namespace heldenhaus::tests {

class WindowBenchmark : public QObject {
    Q_OBJECT

    template <class T> static T& widgetCalled(const QWidget& root, const QString& name) {
        const QList<T*> all = root.findChildren<T*>();
        return **std::ranges::find(all, name, &QWidget::accessibleName);
    }

private slots:
    static void startToFirstPaint() {
        const QTemporaryDir home;
        const QString hero = home.filePath("legend.hero");
        QVERIFY(saveArchetype(hero, generatedHero(3, Rank::Legendary)).has_value());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", home.path());
        // A screen on which both windows have their full size.
        const QString screen = home.filePath("screen.json");
        QVERIFY(writeFile(screen, R"({"screens": [{"width": 1920, "height": 1080}]})").has_value());
        environment.insert("QT_QPA_PLATFORM", qEnvironmentVariable("BENCH_PLATFORM", "offscreen:configfile=" + screen));
        std::array<std::vector<double>, 2> times;
        std::array<std::vector<double>, 2> memory;
        for (std::size_t run = 0; run < 42; ++run) {
            QProcess process;
            process.setProcessEnvironment(environment);
            times.at(run % 2).push_back(millisecondsOf([&] {
                process.start(QCoreApplication::applicationDirPath() + (run % 2 == 0 ? "/editor_probe" : "/bare_probe"),
                              {hero});
                QVERIFY(process.waitForReadyRead());
            }));
            memory.at(run % 2).push_back(peakResidentSize(process.processId()) / 1024);
            process.kill();
            process.waitForFinished();
        }
        report("Start to first paint", {percentile(times[0], 50), percentile(times[1], 50)}, "ms", 2.5);
        report("Memory at first paint", {percentile(memory[0], 50), percentile(memory[1], 50)}, "MiB", 2);
    }

    /// Clicks on Vigor's plus and minus in turn, each until the whole window is up to date.
    static void clickToRepaint() {
        SettingStore settings;
        Workspace workspace(settings);
        const Recovery recovery(workspace);
        MainWindow window(workspace);
        Character legend = generatedHero(3, Rank::Legendary);
        legend.granted += whole<Halves>(1);
        const CharacterDocument& document = workspace.add(legend);
        window.currentEditor()->showPage(PageId::Traits);
        window.resize(1280, 800);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const auto& list = widgetCalled<RowList>(window, "Attributes");
        const QPoint die = list.visualRect(list.indexOf("vigor")).center();
        std::vector<double> times;
        for (int click = 0; click < 1000; ++click) {
            times.push_back(millisecondsOf([&] {
                QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, die + QPoint(click % 2 == 0 ? 39 : -39, 0));
                // The step is queued, and queues the layout, which queues the paint.
                for (int round = 0; round < 3; ++round) {
                    QCoreApplication::processEvents();
                }
            }));
            QCOMPARE(document.character().advances.size(), legend.advances.size() + (click % 2 == 0 ? 1 : 0));
        }
        report("Click to repaint, median", {percentile(times, 50), oneFrame}, "ms", 1);
        report("Click to repaint, 99th percentile", {percentile(times, 99), oneFrame}, "ms", 1);
    }

    static void longestPauseWhileTheLibraryScans() {
        Preferences().setLibraryFolders({thousandArchetypes()});
        SettingStore settings;
        Workspace workspace(settings);
        MainWindow window(workspace);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        dynamic_cast<CharactersTab&>(*window.findChild<QWidget*>("characters")).showLibrary();
        double longest = 0;
        const auto& list = widgetCalled<RowList>(window, "Library");
        for (int settled = 0; settled < 500; settled += list.model()->rowCount() > 1000 ? 1 : 0) {
            longest = std::max(longest, millisecondsOf([] { QCoreApplication::processEvents(); }));
            QTest::qSleep(1);
        }
        report("Longest pause of the window during the scan", {longest, 100}, "ms", 1);
    }

    /// The first opening starts the scan, and the second comes after it.
    static void addFoesWith5000Files() {
        const QTemporaryDir folder;
        for (int number = 0; number < 5000; ++number) {
            QVERIFY(QFile::copy(thousandArchetypes() + QString("/%1.hero").arg(number % 1000),
                                folder.filePath(QString("%1.hero").arg(number))));
        }
        Preferences().setLibraryFolders({folder.path()});
        SettingStore settings;
        Workspace workspace(settings);
        for (const char* opening : {"first", "second"}) {
            QElapsedTimer sinceAsked;
            sinceAsked.start();
            QTimer watch;
            QObject::connect(&watch, &QTimer::timeout, [&, shown = 0]() mutable {
                QWidget* dialog = QApplication::activeModalWidget();
                const int rows = widgetCalled<RowList>(*dialog, "Library").model()->rowCount();
                if (std::exchange(shown, rows) == 0 && rows > 0) {
                    qInfo("Add foes, %s opening: first rows after %lld ms", opening, sinceAsked.elapsed());
                }
                if (rows > 5000) {
                    qInfo("Add foes, %s opening: all rows after %lld ms", opening, sinceAsked.elapsed());
                    watch.stop();
                    dialog->close();
                }
            });
            watch.start(1);
            QVERIFY(askForMembers(workspace, Side::Foes, nullptr).empty());
        }
    }
};

const bool isWindowBenchmarkRegistered = registerTest<WindowBenchmark>();

} // namespace heldenhaus::tests

#include "window_benchmark.moc"
