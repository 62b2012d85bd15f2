#include "core/bundled/bundled.h"
#include "core/household/scores.h"
#include "tests/core/household/home.h"

#include <QTest>

#include <numeric>

namespace heldenhaus::tests {

class BalanceTest : public QObject {
    Q_OBJECT

    static constexpr int year = 360;

    /// With the window's switches, and unless it is `quiet` with ten adventurers.
    static Town newTown(bool isQuiet = false) {
        QFETCH(const int, seed);
        Town town = Town(static_cast<std::uint64_t>(seed)).take(SetCampaignOptions{.events = true, .hasEconomy = true});
        for (const auto& [name, count] :
             {std::pair("warrior", 3), {"mage", 2}, {"ranger", 3}, {"guard", 1}, {"builder", 1}}) {
            if (!isQuiet) {
                town.build(name, builtInTownRules().classes.share(name)->building.str())
                    .take(Recruit{.vocation = ClassId(name), .count = count});
            }
        }
        return town;
    }

    static Town withManor(Town town, Pay pay) {
        PutHouse house = houseOf("manor", "noble", 10, 5000);
        house.pay = pay;
        house.income = whole<Money>(900);
        return town.take(house);
    }

    /// Month by month, as the chronicle folds what is older.
    static std::vector<ChronicleEntry> entriesOf(Town& town, int days) {
        std::vector<ChronicleEntry> entries;
        for (int passed = 0; passed < days; passed += 30) {
            const int from = town.campaign().day;
            std::ranges::copy_if(town.take(PassDays{30}).campaign().chronicle, std::back_inserter(entries),
                                 [&](const ChronicleEntry& entry) { return entry.day > from; });
        }
        return entries;
    }

    static void addSeeds() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 5; ++seed) {
            QTest::newRow(std::to_string(seed).c_str()) << seed;
        }
    }

private slots:
    static void noMotiveRulesTheBounties_data() { addSeeds(); }
    static void noMotiveRulesTheBounties() {
        Town town = newTown();
        const std::vector<ChronicleEntry> entries = entriesOf(town, 2 * year);
        std::vector<std::ptrdiff_t> counts;
        for (const Occasion motive :
             {Occasion::TookBountyForGold, Occasion::TookBountyForFame, Occasion::TookBountyFromCuriosity}) {
            counts.push_back(std::ranges::count(entries, motive, &ChronicleEntry::occasion));
        }
        QCOMPARE_GE(std::reduce(counts.begin(), counts.end()), 50);
        QCOMPARE_LE(100 * std::ranges::max(counts) / std::reduce(counts.begin(), counts.end()), 69);
    }

    static void guardAndBuilderReachLevelThreeInAYear_data() { addSeeds(); }
    static void guardAndBuilderReachLevelThreeInAYear() {
        const Town town = newTown().take(PassDays{year});
        for (const char* name : {"guard", "builder"}) {
            QCOMPARE_GE(findBy(town.campaign().adventurers, &Adventurer::vocation, ClassId(name))->level, 3);
        }
    }

    static void nobodyHoardsMoreThanAYearsRewards_data() { addSeeds(); }
    static void nobodyHoardsMoreThanAYearsRewards() {
        Town town = newTown().take(PassDays{9 * year});
        std::map<std::string, Money> earned;
        for (const ChronicleEntry& entry : entriesOf(town, year)) {
            earned[entry.who] += entry.occasion == Occasion::Rewarded ? entry.reward : Money{};
        }
        QVERIFY(std::ranges::any_of(earned, [](const auto& each) { return each.second > Money{}; }));
        for (const Adventurer& each : town.campaign().adventurers) {
            QCOMPARE_LE(each.gold.count, earned[each.name].count);
        }
    }

    static void scoresMoveOnNormalPay_data() { addSeeds(); }
    static void scoresMoveOnNormalPay() {
        const Town town = withManor(newTown(), Pay::Normal).take(PassDays{3 * year});
        int moved = 0;
        for (const Measure measure : allOf<Measure>()) {
            const auto score = [&](const MonthRecord& month) { return month.scores[measure]; };
            const auto [least, most] = std::ranges::minmax(homeIn(town).history, {}, score);
            moved += score(most) - score(least) >= 3 ? 1 : 0;
        }
        QCOMPARE_GE(moved, 3);
    }

    static void highPayDoesNotPinReputation_data() { addSeeds(); }
    static void highPayDoesNotPinReputation() {
        const Town town = withManor(newTown(), Pay::High).take(PassDays{10 * year});
        QCOMPARE(homeIn(town).unpaidMonths, 0);
        QCOMPARE_LE(std::count_if(homeIn(town).history.end() - 24, homeIn(town).history.end(),
                                  [](const MonthRecord& month) { return month.scores[Measure::Reputation] == 100; }),
                    6);
    }

    static void aHouseHearsNoLineTwiceInAYearHoweverBusyTheTown_data() { addSeeds(); }
    static void aHouseHearsNoLineTwiceInAYearHoweverBusyTheTown() {
        std::vector<std::ptrdiff_t> varieties;
        for (const bool isQuiet : {true, false}) {
            Town town = withManor(newTown(isQuiet), Pay::Normal);
            std::map<std::string, int> lastTold;
            for (const ChronicleEntry& entry : entriesOf(town, 10 * year)) {
                if (entry.house.empty()) {
                    continue;
                }
                const std::vector<Text>& lines = phrasingOf(entry, builtInTownRules()).lines;
                const std::string& line =
                    (entry.text.empty() ? lines.at(static_cast<std::size_t>(entry.telling) % lines.size()) : entry.text)
                        .in(Language::English);
                QVERIFY2(!lastTold.contains(line) || entry.day - lastTold[line] >= year, line.c_str());
                lastTold[line] = entry.day;
            }
            varieties.push_back(std::ssize(lastTold));
        }
        QCOMPARE_GE(100 * std::ranges::min(varieties) / std::ranges::max(varieties), 70);
    }
};

const bool isBalanceTestRegistered = registerTest<BalanceTest>();

} // namespace heldenhaus::tests

#include "balance_test.moc"
