#include "core/files/campaign/campaign_file.h"
#include "core/files/file_limits.h"
#include "tests/benchmarks/measuring.h"
#include "tests/test_registry.h"
#include "ui/campaign/plans/plan_canvas.h"
#include "ui/window/main_window.h"

#include <QTest>

namespace heldenhaus::tests {

class PlansBenchmark : public QObject {
    Q_OBJECT

    static PutHouse houseOf(const char* kind) {
        return {.name = kind, .type = HouseTypeId(kind), .standing = OwnerStandingId("noble")};
    }

private slots:
    static void generating() {
        for (const auto& [kind, target] : {std::pair("manor", 50), {"palace", 300}}) {
            std::vector<double> times;
            for (std::uint64_t seed = 0; seed < 200; ++seed) {
                const Campaign empty = newCampaign(builtInLibrary(), {}, seed);
                times.push_back(millisecondsOf([&, kind = kind] {
                    QVERIFY(heldenhaus::apply(empty, houseOf(kind), builtInLibrary()).has_value());
                }));
            }
            report(QString("A %1, the slowest of 200 (median %2 ms)").arg(kind).arg(percentile(times, 50), 0, 'f', 1),
                   {percentile(times, 100), target}, "ms", 1);
        }
    }

    static void aThousandManors() {
        Campaign campaign = newCampaign(builtInLibrary(), {}, 1);
        const double making = millisecondsOf([&] {
            for (int count = 0; count < 1000; ++count) {
                campaign =
                    keptSavable(campaign, heldenhaus::apply(campaign, houseOf("manor"), builtInLibrary())).value();
            }
        });
        std::string bytes;
        const double writing = millisecondsOf([&] { bytes = writeCampaign(campaign); });
        const double reading = millisecondsOf([&] { QVERIFY(readCampaign(bytes).value() == campaign); });
        qInfo("1,000 manors: made in %.0f ms, written in %.0f ms, read in %.0f ms", making, writing, reading);
        report("Their file", {static_cast<double>(bytes.size()) / 1024 / 1024, mostFileBytes / 1024 / 1024}, "MiB", 1);
    }

    static void draggingInAPalace() {
        SettingStore settings;
        Workspace workspace(settings);
        MainWindow window(workspace);
        workspace.setCampaign(
            heldenhaus::apply(newCampaign(builtInLibrary(), {}, 1), houseOf("palace"), builtInLibrary()).value(), {});
        workspace.setArea(Area::Plans);
        window.resize(1280, 800);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        PlanCanvas& canvas = *window.findChild<PlanCanvas*>();
        const FloorPlan plan = *canvas.shown().plan;
        const auto timed = [](const std::function<void()>& input) {
            return millisecondsOf([&] {
                input();
                QCoreApplication::processEvents();
            });
        };
        const auto drag = [&](const QString& what, Qt::MouseButton button, QPointF from) {
            std::vector<double> times;
            QTest::mousePress(&canvas, button, {}, canvas.positionOf(from));
            const QPoint start = canvas.positionOf(from);
            for (int move = 0; move < 300; ++move) {
                const QPoint to = start + QLineF::fromPolar(40, move * 12).p2().toPoint();
                times.push_back(timed([&] { QTest::mouseMove(&canvas, to); }));
            }
            QTest::keyClick(&canvas, Qt::Key_Escape);
            QTest::mouseRelease(&canvas, button, {}, start);
            report(
                QString("Dragging %1 (median %2 ms), 99th percentile").arg(what).arg(percentile(times, 50), 0, 'f', 1),
                {percentile(times, 99), oneFrame}, "ms", 1);
        };
        const Frame ballroom = plan.find(SpaceId("ballroom"))->shape.bounds();
        drag("a wall", Qt::LeftButton, {ballroom.x + 0.2, ballroom.y + 0.02});
        drag("the garden", Qt::LeftButton, toRect(plan.find(SpaceId("garden"))->shape.bounds()).center());
        drag("the ballroom", Qt::LeftButton, toRect(ballroom).center());
        drag("a throne", Qt::LeftButton,
             metresToRect(builtInPlanStock().frameOf(*findBy(plan.furniture, &Piece::symbol, SymbolId("throne"))))
                 .center());
        drag("the view", Qt::MiddleButton, toRect(ballroom).center());
        std::vector<double> times(40);
        for (int turn = 0; double& time : times) {
            time = timed([&] { canvas.zoom(turn++ % 2 == 0 ? 1.1 : 1 / 1.1); });
        }
        qInfo("A whole new picture, as after zooming: median %.1f ms", percentile(times, 50));
    }
};

const bool isPlansBenchmarkRegistered = registerTest<PlansBenchmark>();

} // namespace heldenhaus::tests

#include "plans_benchmark.moc"
