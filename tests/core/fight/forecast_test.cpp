#include "core/base/algorithms.h"
#include "core/fight/forecast/advice.h"
#include "core/fight/forecast/count_search.h"
#include "tests/core/fight/duels.h"
#include "tests/core/support/hero.h"
#include "tests/test_registry.h"

#include <QTest>

#include <thread>

namespace heldenhaus::tests {

namespace {

FightForecast forecastOf(const Lineup& lineup, Tactics heroes = Tactics::Plain, Tactics foes = Tactics::Plain,
                         int fights = 6'000) {
    return forecastFight(lineup, {.plan = {.tactics = {{heroes, foes}}}, .fights = fights}, usualFightRules());
}

QString percentsOf(const Participant& attacker, const Participant& target) {
    const StrikeOdds odds = oddsIn(against(attacker, 1, target, 1), usualFightRules()).front().odds;
    QStringList percents;
    for (const double share : {odds.hit, odds.raise, odds.shakenOrWorse, odds.woundOrWorse}) {
        percents << QString::number(share * 100, 'f', 4);
    }
    return percents.join(u' ');
}

bool warnsOf(FightWarning::Kind kind, const Lineup& lineup) {
    const auto warnings =
        warningsFor(lineup, forecastOf(lineup, Tactics::Plain, Tactics::Plain, 1'000), usualFightRules());
    return findBy(warnings, &FightWarning::kind, kind) != nullptr;
}

} // namespace

class ForecastTest : public QObject {
    Q_OBJECT

private slots:
    static void theOddsOfOneAttackAreExact() {
        QCOMPARE(percentsOf(swordsman(false), swordsman(true)), "33.3333 11.1111 26.6461 14.1718");
        QCOMPARE(percentsOf(swordsman(true), swordsman(true)), "55.5556 20.9877 44.9817 24.5056");
        QCOMPARE(percentsOf(swordsman(true, 1), swordsman(true)), "66.6667 22.2222 56.6358 33.4619");
        QCOMPARE(percentsOf(swordsman(true), swordsman(true, 2)), "30.5556 10.8025 18.3799 9.5079");
    }

    static void plainFightsGoAsKnown() {
        const Participant hero = swordsman(true);
        const Participant quick =
            swordsman(true, 0, {addingEdge("quick"), addingEdge("level-headed"), addingEdge("combat-reflexes")});
        for (const auto& [lineup, wins, rounds] :
             {std::tuple(against(hero, 1, hero, 1), 0.491, 10.89),
              {against(hero, 4, swordsman(false), 8), 0.656, 8.77},
              {against(quick, 1, swordsman(true), 1), 0.591, 10.73},
              {against(swordsman(true, 1), 2, swordsman(false, 0, {ability("undead")}), 4), 0.845, 8.65}}) {
            const FightForecast forecast = forecastOf(lineup);
            QVERIFY2(std::abs(forecast.heroesWin() - wins) < 0.02, qPrintable(QString::number(forecast.heroesWin())));
            QVERIFY2(std::abs(forecast.meanRounds() - rounds) < 0.25,
                     qPrintable(QString::number(forecast.meanRounds())));
        }
    }

    static void cannyTacticsBeatPlainOnes() {
        for (const int each : {1, 3}) {
            const FightForecast forecast = forecastOf(against(swordsman(true, 1), each, swordsman(true, 1), each),
                                                      Tactics::Canny, Tactics::Plain, 3'000);
            QVERIFY2(forecast.heroesWin() > 0.53, qPrintable(QString::number(forecast.heroesWin())));
        }
    }

    static void distanceFavoursTheArcher() {
        const Participant archer =
            swordsman(true, 0, {raising("shooting"), raising("shooting"), raising("shooting"), AddItem{ItemId("bow")}});
        const auto winsFrom = [&](int distance) {
            return forecastFight(against(archer, 1, swordsman(false), 3),
                                 {.plan = {.distance = distance}, .fights = 2'000}, usualFightRules())
                .heroesWin();
        };
        QVERIFY(winsFrom(36) > winsFrom(0) + 0.1);
    }

    static void threadsDoNotChangeTheResultButTheSeedDoes() {
        const Lineup lineup = against(swordsman(true), 2, swordsman(false), 3);
        const auto with = [&](int threads, std::uint64_t seed) {
            return forecastFight(lineup, {.fights = 1'100, .seed = seed, .threads = threads}, usualFightRules());
        };
        QVERIFY(with(1, 5) == with(3, 5));
        QVERIFY(with(1, 5) != with(1, 6));
        QCOMPARE(with(3, 5).fights, 1'100);
    }

    static void noMoreThreadsStartThanHaveWork() {
        const auto threadsFor = [](int fights, int threads) {
            return ForecastOrder{.fights = fights, .threads = threads}.usefulThreads();
        };
        const int cores = static_cast<int>(std::thread::hardware_concurrency());
        QCOMPARE(threadsFor(ForecastOrder::mostFights, cores + 100), cores);
        QCOMPARE(threadsFor(ForecastOrder::mostFights, 0), cores);
        QCOMPARE(threadsFor(ForecastOrder::mostFights, 1), 1);
        QCOMPARE(threadsFor(10, ForecastOrder::mostThreads), 1);
    }

    static void aStoppedForecastPlaysNoMore() {
        const StopSign stop;
        stop.raise();
        QCOMPARE(forecastFight(against(swordsman(true), 1, swordsman(true), 1), {}, usualFightRules(), stop).fights, 0);
    }

    static void moreCombatantsThanCardsAreDealtTo() {
        QCOMPARE(
            forecastOf(against(swordsman(true), 100, swordsman(true), 100), Tactics::Canny, Tactics::Canny, 3).fights,
            3);
    }

    static void itWarnsOfStalematesAndFragileHeroes() {
        const Participant plated = swordsman(true, 0, {ability("armor", 12)});
        QVERIFY(warnsOf(FightWarning::Kind::Stalemate, against(plated, 1, plated, 1)));
        QVERIFY(!warnsOf(FightWarning::Kind::Stalemate, against(swordsman(true), 1, swordsman(false), 1)));
        Lineup lineup = against(swordsman(true), 1, plated, 1);
        QVERIFY(warnsOf(FightWarning::Kind::NobodyCanHurt, lineup));
        lineup.push_back({.who = swordsman(true, 5), .side = Side::Heroes});
        QVERIFY(warnsOf(FightWarning::Kind::OnlyOneCanHurt, lineup));
        lineup[1] = {.who = swordsman(false), .count = 6};
        QVERIFY(warnsOf(FightWarning::Kind::FragileHero, lineup));
        lineup[0].state.wounds = 4;
        QVERIFY(!warnsOf(FightWarning::Kind::FragileHero, lineup));
    }

    static void theCountForADifficultyIsTheLastThatMeetsIt() {
        Lineup lineup = against(swordsman(true), 2, swordsman(false), 1);
        const ForecastOrder order{.fights = 1'000};
        std::vector<SoughtCount> found;
        seekCountsFor(std::array{Difficulty::Hard, Difficulty::Deadly}, lineup, 1, order, usualFightRules(), {},
                      [&](SoughtCount each) { found.push_back(each); });
        QCOMPARE(found.size(), 4U);
        for (const auto& [estimate, exact] : {std::pair(found[0], found[2]), {found[1], found[3]}}) {
            const Difficulty sought = exact.difficulty;
            QVERIFY(estimate.isRough && !exact.isRough && estimate.difficulty == sought);
            QVERIFY(std::abs(estimate.count - exact.count) <= 1);
            lineup[1].count = exact.count;
            QVERIFY(difficultyOf(forecastFight(lineup, order, usualFightRules()), usualFightRules()) <= sought);
            ++lineup[1].count;
            QVERIFY(difficultyOf(forecastFight(lineup, order, usualFightRules()), usualFightRules()) > sought);
        }
    }

    static void aForecastThatHasEnoughIsTheStartOfTheWhole() {
        const Lineup lineup = against(swordsman(true), 2, swordsman(false), 3);
        const auto isEnough = [](const FightForecast& forecast) { return forecast.fights > 600; };
        QVERIFY(forecastFight(lineup, {}, usualFightRules(), {}, isEnough) ==
                forecastFight(lineup, {.fights = 1'000}, usualFightRules()));
    }

    static void aVerdictGoesByTheLossesAndAnEasyOneByTheFallenToo() {
        QStringList verdicts;
        for (const auto& [lost, down] : {std::pair(10, 150),
                                         {10, 151},
                                         {11, 11},
                                         {40, 900},
                                         {41, 41},
                                         {150, 150},
                                         {151, 151},
                                         {500, 500},
                                         {501, 501}}) {
            const FightForecast forecast{.fights = 1'000, .wins = {{1'000 - lost, lost}}, .anyHeroDown = down};
            verdicts << QString::fromUtf8(keyOf(difficultyOf(forecast, usualFightRules())));
        }
        QCOMPARE(verdicts.join(u' '), "easy fair fair fair hard hard deadly deadly hopeless");
    }

    static void theOrderOfAListChangesNoRiskUnderCannyTactics() {
        Lineup lineup = against(swordsman(true), 1, swordsman(true, 1), 1);
        lineup.push_back({.who = swordsman(true, 3), .side = Side::Heroes});
        const double asFirst = forecastOf(lineup, Tactics::Canny, Tactics::Canny).riskOf(lineup, 0);
        std::swap(lineup.front(), lineup.back());
        const double asLast = forecastOf(lineup, Tactics::Canny, Tactics::Canny).riskOf(lineup, 2);
        QVERIFY2(asLast > 0.03 && std::abs(asFirst - asLast) < 0.02,
                 qPrintable(QString("%1 %2").arg(asFirst).arg(asLast)));
    }

    static void itCountsWhatTheFightCostsTheHeroes() {
        const Participant mage = swordsman(true, 0,
                                           {addingEdge("arcane-background-magic"), raising("spellcasting"),
                                            raising("spellcasting"), raising("spellcasting"), addingPower("bolt")});
        const FightForecast lost = forecastOf(against(mage, 1, swordsman(true, 0, {ability("invulnerability")}), 30),
                                              Tactics::Plain, Tactics::Plain, 200);
        QCOMPARE(lost.share(lost.wounds), 3.0);
        QVERIFY(lost.share(lost.bennies) > 2 && lost.share(lost.bennies) < 4);
        const FightForecast won = forecastOf(against(mage, 1, swordsman(false), 1));
        QVERIFY(won.share(won.powerPoints) > 1 && won.share(won.wounds) < 1);
    }

    static void whatHasNoBearingIsAnEntryOfTheCoreRulesOrTheBestiary() {
        const Setting& core = builtIn("core");
        QStringList others;
        for (const std::string& id : usualFightRules().withoutBearing) {
            if (!core.abilities.share(id) && !core.powers.share(id) && !core.edges.share(id)) {
                others << QString::fromStdString(id);
            }
        }
        for (const Ability& own : abilitiesOfBuiltInCreatures()) {
            others.removeAll(QString::fromStdString(own.id.str()));
        }
        QCOMPARE(others, QStringList());
    }

    static void fewCreaturesLeaveAnythingOut() {
        QStringList unsure;
        for (const BestiaryEntry& entry : builtInLibrary().creatures()) {
            const Participant creature(creatureFrom(entry, Language::English));
            if (!leftOutOf(creature.fighter(), usualFightRules()).empty()) {
                unsure << QString::fromStdString(entry.id.str());
            }
        }
        QCOMPARE(unsure.join(u' '), "elephant griffin hive-queen kraken skeleton town-guard");
    }

    static void itStartsFromThePartysState() {
        Lineup lineup = against(swordsman(true), 1, swordsman(false), 2);
        const double fresh = forecastOf(lineup).heroesWin();
        lineup.front().state = {.wounds = 2, .benniesSpent = 3};
        QVERIFY(forecastOf(lineup).heroesWin() < fresh - 0.3);
        lineup.front().state.wounds = 4;
        QCOMPARE(forecastOf(lineup).wins[Side::Foes], 6'000);
    }

    static void theCannyCastWhatHelpsAndNothingElse() {
        // So far off that there is time for it.
        const auto forecastWith = [](const std::vector<std::string>& powers) {
            return forecastFight(against(mageOf(powers), 1, swordsman(false), 2),
                                 {.plan = {.distance = 24}, .fights = 2'000}, usualFightRules());
        };
        const FightForecast forecast = forecastWith({"protection", "empathy", "farsight"});

        QCOMPARE(forecast.ploys.size(), 1U);
        QCOMPARE(forecast.ploys.front().second.en, "Protection");
        QCOMPARE_GT(forecast.heroesWin(), forecastWith({}).heroesWin() + 0.05);
    }

    static void oneMoreOptionMakesNobodyWorse() {
        const auto winsOf = [](const Participant& hero) {
            return forecastFight(against(hero, 1, swordsman(false), 3),
                                 {.plan = {.distance = 4}, .fights = 2'000, .rehearsals = 1'000}, usualFightRules())
                .heroesWin();
        };
        // Three standard errors of a difference.
        const double least = winsOf(mageOf({"bolt"})) - 0.045;
        for (const std::string power : {"blind", "burst", "confusion", "entangle", "fear", "fly", "havoc", "healing",
                                        "intangibility", "sloth-speed", "stun"}) {
            QVERIFY2(winsOf(mageOf({"bolt", power})) > least, power.c_str());
        }
        for (const std::string edge :
             {"frenzy", "sweep", "two-fisted", "no-mercy", "elan", "soul-drain", "first-strike"}) {
            QVERIFY2(winsOf(mageOf({"bolt"}, {addingEdge(edge)})) > least, edge.c_str());
        }
        for (const std::string item : {"dagger", "musket", "great-axe"}) {
            QVERIFY2(winsOf(mageOf({"bolt"}, {AddItem{ItemId(item)}})) > least, item.c_str());
        }
    }

    static void aFlyerWhoShootsStaysOutOfReach() {
        const auto riskOf = [](int flyingPace) {
            const Lineup lineup =
                against(having({weaponOf({.count = 2, .sides = 8}, "12"), StatBonus{Stat::FlyingPace, flyingPace}}), 1,
                        swordsman(false), 4);
            return forecastFight(lineup, {.plan = {.distance = 12}, .fights = 500}, usualFightRules())
                .riskOf(lineup, 0);
        };
        QVERIFY(riskOf(0) > 0.8 && riskOf(12) < 0.02);
    }

    static void whatIsNotModelledIsNamed() {
        const Participant brute =
            mageOf({"bolt", "puppet", "zombie", "divination"}, {addingEdge("first-strike"), ability("fear")});
        const auto names = leftOutOf(against(brute, 1, brute, 1), usualFightRules());
        QCOMPARE(names.size(), 2U);
        QCOMPARE(names.front().en, "Puppet");
    }
};

const bool isForecastTestRegistered = registerTest<ForecastTest>();

} // namespace heldenhaus::tests

#include "forecast_test.moc"
