#include "core/bundled/bundled.h"
#include "core/campaign/apply.h"
#include "tests/benchmarks/measuring.h"
#include "tests/linux_process.h"
#include "tests/test_registry.h"
#include "ui/window/main_window.h"

#include <QFile>

#include <malloc.h>

namespace heldenhaus::tests {

class UndoBenchmark : public QObject {
    Q_OBJECT

    /// Twenty years old, so that their ledgers and the chronicle are full.
    static Campaign hundredManors() {
        Campaign campaign = newCampaign(builtInLibrary(), defaultSettingId());
        const auto take = [&](const CampaignStep& step) {
            campaign = heldenhaus::apply(campaign, step, builtInLibrary()).value();
        };
        for (int place = 0; place < 100; ++place) {
            take(PutHouse{.name = std::to_string(place),
                          .type = HouseTypeId("manor"),
                          .standing = OwnerStandingId("noble"),
                          .servants = 6,
                          .income = whole<Money>(200)});
        }
        take(PassDays{7200});
        return campaign;
    }

    /// So that the benchmarks that ran before do not count.
    static void forgetPeak() {
        malloc_trim(0);
        QFile control("/proc/self/clear_refs");
        QVERIFY(control.open(QIODevice::WriteOnly) && control.write("5") == 1 && control.flush());
    }

private slots:
    static void threeHundredSteps_data() {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("days") << Qt::Key_F5;
        QTest::newRow("months") << Qt::Key_F7;
    }

    static void threeHundredSteps() {
        QFETCH(const Qt::Key, key);
        forgetPeak();
        SettingStore settings;
        Workspace workspace(settings);
        MainWindow window(workspace);
        workspace.setCampaign(hundredManors(), {});
        workspace.setArea(Area::Household);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        std::vector<double> times(300);
        for (double& time : times) {
            time = millisecondsOf([&] {
                QTest::keyClick(&window, key);
                QCoreApplication::processEvents();
            });
        }
        QCOMPARE(workspace.campaign().undoStack().count(), 300);
        const QString what = QString("300 %1 for 100 houses").arg(QTest::currentDataTag());
        report(what + ", memory", {peakResidentSize(QCoreApplication::applicationPid()) * 1024 / 1e6, 200}, "MB", 1);
        report(what + ", median step", {percentile(times, 50), 100}, "ms", 1);
    }
};

const bool isUndoBenchmarkRegistered = registerTest<UndoBenchmark>();

} // namespace heldenhaus::tests

#include "undo_benchmark.moc"
