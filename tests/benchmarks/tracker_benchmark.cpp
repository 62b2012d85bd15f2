#include "core/bundled/bundled.h"
#include "core/campaign/apply.h"
#include "core/fight/tracker/tracker.h"
#include "tests/benchmarks/measuring.h"
#include "tests/test_registry.h"
#include "ui/window/main_window.h"

#include <QTest>

#include <map>

namespace heldenhaus::tests {

class TrackerBenchmark : public QObject {
    Q_OBJECT

    /// No two share a row, which is the most to paint.
    static Campaign crowdInAFight() {
        Lineup crowd;
        const std::vector<BestiaryEntry>& creatures = builtInLibrary().creatures();
        for (int place = 0; place < mostCombatants; ++place) {
            const BestiaryEntry& creature = creatures[static_cast<std::size_t>(place) % creatures.size()];
            Character who = place % 2 == 0 ? generatedHero(place) : creatureFrom(creature, Language::English);
            who.companions.clear();
            crowd.push_back({.who = Participant(who), .side = place % 2 == 0 ? Side::Heroes : Side::Foes});
        }
        Campaign campaign = newCampaign(builtInLibrary(), defaultSettingId());
        for (const CampaignStep& step : {CampaignStep(PutEncounter{{.name = "Crowd", .members = crowd}}),
                                         CampaignStep(StartFight{.encounter = EncounterId("Crowd")})}) {
            campaign = heldenhaus::apply(campaign, step, builtInLibrary()).value();
        }
        return campaign;
    }

private slots:
    static void keysWithTwoHundredCombatants() {
        SettingStore settings;
        Workspace workspace(settings);
        MainWindow window(workspace);
        workspace.setCampaign(crowdInAFight(), {});
        workspace.setArea(Area::Encounters);
        window.resize(1366, 768);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        std::map<Qt::Key, std::vector<double>> times;
        const auto press = [&](Qt::Key key) {
            times[key].push_back(millisecondsOf([&] {
                QTest::keyClick(&window, key);
                // The page follows the campaign, and is painted after that.
                QCoreApplication::processEvents();
                QCoreApplication::processEvents();
            }));
        };
        const auto fight = [&] { return workspace.campaign().campaign().fight.value_or(TrackedFight()); };
        while (fight().round < 3 && times[Qt::Key_N].size() < 1000) {
            // No attack is rolled while this waits.
            while (whoMustRollToSurvive(fight()) != nobody) {
                press(Qt::Key_V);
            }
            press(Qt::Key_T);

            press(Qt::Key_Plus);
            press(Qt::Key_Minus);
            // A refusal would open a dialog.
            const TrackedFight now = fight();
            const Vitals& vitals = now.at(now.acting()).vitals;
            if (now.round == 1 && now.pending.empty() && now.fighter(now.acting()).strikes.front().isMelee &&
                now.stands(now.acting()) && !vitals.is(Status::Shaken) && !vitals.isHampered() && !vitals.isHeld()) {
                press(Qt::Key_1);
            }
            while (!fight().pending.empty()) {
                press(Qt::Key_X);
            }
            press(Qt::Key_N);
        }
        QCOMPARE(fight().round, 3);
        for (const auto& [key, each] : times) {
            report(QString("Key %1 with 200 combatants, 99th percentile").arg(QKeySequence(key).toString()),
                   {percentile(each, 99), oneFrame}, "ms", 1);
            qInfo("Its median: %.1f ms", percentile(each, 50));
        }
    }
};

const bool isTrackerBenchmarkRegistered = registerTest<TrackerBenchmark>();

} // namespace heldenhaus::tests

#include "tracker_benchmark.moc"
