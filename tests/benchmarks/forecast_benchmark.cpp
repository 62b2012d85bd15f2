#include "core/fight/forecast/count_search.h"
#include "tests/benchmarks/measuring.h"
#include "tests/fighters.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {

class ForecastBenchmark : public QObject {
    Q_OBJECT

private slots:
    static void duels() {
        constexpr int fights = 1'000'000;
        // A yardstick for the machine, not a count of what a duel draws.
        constexpr int numbersInADuel = 100;
        const Lineup lineup = against(swordsman(true), 1, swordsman(true), 1);
        const auto playing = [&](int threads) {
            return [&, threads] {
                QCOMPARE(forecastFight(lineup, {.plan = {.tactics = {}}, .fights = fights, .threads = threads},
                                       usualFightRules())
                             .fights,
                         fights);
            };
        };
        const auto [one, bare] = timesOf(playing(1), [] {
            Dice dice;
            std::int64_t sum = 0;
            for (int number = 0; number < fights * numbersInADuel; ++number) {
                sum += dice.below(sidesOfWildDie);
            }
            QVERIFY(sum > 0);
        });
        report("A million plain duels on one core", {one, 1000}, "ms", 1);
        qInfo("%d random numbers for each alone: %.0f ms", numbersInADuel, bare);
        report("The same on two cores, against one", timesOf(playing(2), playing(1)), "ms", 1 / 1.7);
    }

    static void firstEstimates() {
        // The most work for each fight: everyone differs from everyone else.
        Lineup crowd;
        const std::vector<BestiaryEntry>& creatures = builtInLibrary().creatures();
        for (std::size_t place = 0; std::cmp_less(place, mostCombatants); ++place) {
            crowd.push_back({.who = Participant(creatureFrom(creatures[place % creatures.size()], Language::English)),
                             .side = place % 2 == 0 ? Side::Heroes : Side::Foes});
        }
        const Lineup armies = against(swordsman(true), 100, swordsman(true), 100);
        const auto playing = [](const Lineup& lineup) {
            return [&lineup] {
                const ForecastOrder first =
                    stagesOf({.plan = {.distance = 10}, .threads = 1}, headCount(lineup)).front();
                QVERIFY(forecastFight(lineup, first, usualFightRules()).fights > 0);
            };
        };
        const auto [mixed, alike] = timesOf(playing(crowd), playing(armies));
        report("The first estimate of 200 different creatures", {mixed, 100}, "ms", 1);
        report("The first estimate of 100 against 100", {alike, 100}, "ms", 1);
    }

    static void fourAgainstEight() {
        const Lineup lineup = against(swordsman(true), 4, swordsman(false), 8);
        const auto playing = [&](int threads) {
            return [&, threads] {
                QCOMPARE(
                    forecastFight(lineup, {.plan = {.distance = 10}, .threads = threads}, usualFightRules()).fights,
                    20'000);
            };
        };
        const auto [both, one] = timesOf(playing(0), playing(1));
        report("Four heroes against eight Extras, 20,000 canny fights", {both, 200}, "ms", 1);
        qInfo("The same on one core: %.0f ms", one);
    }

    static void countsForAPartyWithCasters() {
        Lineup lineup;
        // A warrior, an archer, a mage and a priest.
        for (const int number : {0, 1, 3, 4}) {
            lineup.push_back({.who = Participant(generatedHero(number, Rank::Novice)), .side = Side::Heroes});
        }
        for (const char* foe : {"troll", "goblin-raider"}) {
            lineup.push_back(
                {.who = Participant(creatureFrom(*builtInLibrary().findCreature(foe), Language::English))});
        }
        QElapsedTimer timer;
        timer.start();
        seekCountsFor(std::array{Difficulty::Fair, Difficulty::Hard, Difficulty::Deadly}, lineup, lineup.size() - 1,
                      {.plan = {.distance = 10}, .threads = 1}, usualFightRules(), {}, [&](SoughtCount found) {
                          qInfo("%s %d goblins after %lld ms", found.isRough ? "About" : "Exactly", found.count,
                                timer.elapsed());
                      });
    }
};

const bool isForecastBenchmarkRegistered = registerTest<ForecastBenchmark>();

} // namespace heldenhaus::tests

#include "forecast_benchmark.moc"
