#include "core/files/campaign/campaign_file.h"
#include "tests/core/household/home.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

class ServantsTest : public QObject {
    Q_OBJECT

    /// Quality, loyalty, order, cost, treasury, unpaid months, reputation, discretion, comfort and the modifier.
    static QList<int> figuresOf(const House& house) {
        const auto coins = [](Money money) { return static_cast<int>(inWholes(money)); };
        const auto scores = measuresOf(house, household());
        return {house.quality,
                house.loyalty,
                house.order,
                coins(monthlyCost(house, household())),
                coins(house.treasury),
                house.unpaidMonths,
                house.reputation,
                scores[Measure::Discretion],
                scores[Measure::Comfort],
                secretModifier(house, household())};
    }

    /// Without events to decide.
    static Town withOnlyHappenings() {
        return Town().take(SetCampaignOptions{.events = true}).take(AdoptTownRules{changedRules([](TownRules& rules) {
            rules.household.eventChance = 0;
            rules.household.stakes.reset();
        })});
    }

private slots:
    static void daysAndMonths_data() {
        QTest::addColumn<QString>("values");
        QTest::addColumn<int>("days");
        QTest::addColumn<QList<int>>("figures");
        const auto row = [](const char* name, const char* values, int days, const QList<int>& figures) {
            QTest::newRow(name) << values << days << figures;
        };
        row("fitting", R"("type": "town-house", "standing": "burgher", "servants": 4)", 0,
            {50, 50, 50, 96, 0, 0, 50, 48, 50, 0});
        row("well paid",
            R"("type": "town-house", "standing": "noble", "servants": 6, "quality": 80, "pay": "high", "condition": 80, "treasury": 1000)",
            30, {81, 75, 80, 283, 719, 0, 52, 66, 74, -1});
        row("too few", R"("type": "manor", "standing": "high-noble", "servants": 4, "treasury": 1000)", 60,
            {50, 38, 20, 112, 776, 0, 38, 31, 23, 1});
        row("too many", R"("type": "wooden-house", "standing": "commoner", "servants": 4, "treasury": 1000)", 30,
            {50, 50, 35, 80, 920, 0, 47, 18, 43, 2});
        row("unpaid", R"("type": "family-house", "standing": "burgher", "servants": 2, "treasury": 50)", 90,
            {46, 35, 49, 38, 10, 2, 50, 42, 48, 0});
        row("on an income",
            R"("type": "town-house", "standing": "noble", "servants": 5, "quality": 65, "condition": 70, "income": 150)",
            720, {65, 50, 62, 138, 288, 0, 74, 52, 61, 0});
        row("too small", R"("type": "family-house", "standing": "high-noble", "servants": 10, "treasury": 1000)", 30,
            {50, 50, 35, 200, 800, 0, 46, 15, 43, 2});
        row("nobody to pay", R"("type": "wooden-house", "standing": "commoner", "quality": 90, "pay": "high")", 60,
            {90, 50, 50, 0, 0, 0, 50, 50, 50, 0});
    }

    static void daysAndMonths() {
        QFETCH(const QString, values);
        QFETCH(const int, days);
        QFETCH(const QList<int>, figures);
        Town town;
        QCOMPARE(town.answer(R"({"do": "add_house", "name": "Home", )" + values.toStdString() + "}"), "ok");
        QCOMPARE(figuresOf(homeIn(town.take(PassDays{days}))), figures);
    }

    static void halvesRoundAwayFromZero() {
        House house{
            .type = HouseTypeId("wooden-house"), .standing = OwnerStandingId("commoner"), .servants = 1, .order = 25};
        QCOMPARE(reputationChange(house, household()).value, -1);
        house.order = 75;
        QCOMPARE(reputationChange(house, household()).value, 1);
        QCOMPARE(measuresOf(house, household())[Measure::Discretion], 50);
    }

    static void modifiersChangeAtTheirThresholds() {
        House house{.type = HouseTypeId("wooden-house"), .standing = OwnerStandingId("commoner")};
        for (const auto& [order, modifier] :
             {std::pair(0, -2), {20, -2}, {21, -1}, {40, -1}, {41, 0}, {59, 0}, {60, 1}, {79, 1}, {80, 2}, {100, 2}}) {
            house.order = order;
            QCOMPARE(feastModifier(house, household()), modifier);
        }
    }

    static void badValuesAreRefusedAndChangeNothing() {
        Town town = Town().take(houseOf("manor", "noble", 6, 100));
        const Campaign before = town.campaign();
        for (const auto& [step, reason] : std::initializer_list<std::pair<std::string, QString>>{
                 {R"("hire", "count": -1)", "out_of_range"},
                 {R"("dismiss", "count": -1)", "out_of_range"},
                 {R"("dismiss", "count": 7)", "out_of_range"},
                 {R"("hire", "count": 4294967297)", "out_of_range"},
                 {R"("edit_house", "type": "igloo")", "unknown_name"},
                 {R"("edit_house", "name": "New", "quality": 101)", "out_of_range"},
                 {R"("edit_house", "income": -1)", "out_of_range"},
                 {R"("set_pay", "pay": "lavish")", "unknown_name"},
                 {R"("book", "amount": -101, "reason": "Wine")", "out_of_range"},
                 {R"("book", "amount": 5, "reason": " ")", "text_needed"}}) {
            QCOMPARE(town.answer(R"({"house": "Home", "do": )" + step + "}"), reason);
            QVERIFY(town.campaign() == before);
        }
    }

    static void theForecastKnowsWhatAHouseWithoutServantsWillOwe() {
        const Town town = Town().take(houseOf("family-house", "burgher", 0, 0));
        House house = homeIn(town);
        house.debt = whole<Money>(400);
        house.treasury = house.income = {};
        const Outlook forecast = outlookOf(house, town.campaign());
        QVERIFY(!forecast.moneyRunsOut && forecast.debt >= house.debt);
    }

    static void theForecastIsWhatThenHappens() {
        Town town = Town().take(houseOf("family-house", "burgher", 2, 130)).take(PassDays{10});
        const Outlook forecast = outlookOf(homeIn(town), town.campaign());
        QCOMPARE(forecast.moneyRunsOut, std::optional(120));
        QVERIFY(std::ranges::equal(homeIn(town.take(PassDays{350})).history, forecast.months));
    }

    static void aTreasuryEditedInTheFileIsBooked() {
        Campaign campaign = Town().take(houseOf("manor", "noble", 6, 100)).campaign();
        campaign.houses.edit(0).treasury = whole<Money>(250);
        const House house = readCampaign(writeCampaign(campaign)).value().houses.front();
        QCOMPARE(house.ledger.back().kind, Booking::Correction);
        QCOMPARE(ledgerSum(house), whole<Money>(250));
    }

    static void aboutHalfTheMonthsAreQuietAndScoresShapeTheRest() {
        const auto eventsAt = [](int quality) {
            PutHouse step = houseOf("town-house", "burgher", 3, 1'000'000);
            step.quality = step.condition = quality;
            step.pay = quality > 50 ? Pay::High : Pay::Low;
            std::map<Occasion, int> counts;
            const Town town = withOnlyHappenings().take(step).take(PassDays{400 * 30});
            for (const ChronicleEntry& entry : town.campaign().chronicle) {
                ++counts[entry.occasion];
            }
            return std::pair(counts, town.campaign().chronicle.size());
        };
        auto [good, goodCount] = eventsAt(100);
        auto [bad, badCount] = eventsAt(0);
        QVERIFY(goodCount > 160 && goodCount < 240 && badCount > 160 && badCount < 240);
        QVERIFY(good[Occasion::Praise] > 5 * bad[Occasion::Praise]);
        for (const Occasion event : {Occasion::Gossip, Occasion::Theft, Occasion::Mishap, Occasion::Quarrel}) {
            QVERIFY(bad[event] > good[event]);
        }
    }

    static void theLedgerNamesTheftsAndMishaps() {
        PutHouse step = houseOf("wooden-house", "commoner", 9, 1'000'000);
        step.pay = Pay::Low;
        const Town town = withOnlyHappenings().take(step).take(PassDays{100 * 30});
        for (const auto& [occasion, kind] :
             {std::pair(Occasion::Theft, Booking::Theft), {Occasion::Mishap, Booking::Mishap}}) {
            const auto told = std::ranges::count(town.campaign().chronicle, occasion, &ChronicleEntry::occasion);
            QVERIFY(told > 0);
            QCOMPARE(std::ranges::count(homeIn(town).ledger, kind, &LedgerEntry::kind), told);
        }
    }

    static void aSecretComesOutOnce() {
        PutHouse step = houseOf("wooden-house", "commoner", 9, 1'000'000);
        step.secrets = {{.text = "A debt"}};
        const Town town = withOnlyHappenings().take(step).take(PassDays{300 * 30});
        QVERIFY(homeIn(town).secrets.front().isOut);
        QCOMPARE(std::ranges::count(town.campaign().chronicle, "A debt", &ChronicleEntry::other), 1);
    }

    static void theLiveClockCountsEachDayOnce() {
        const auto on = [](int day) { return RealDay(std::chrono::days(20'000 + day)); };
        Town town = Town().take(houseOf("manor", "noble", 6));
        QCOMPARE(town.take(Tick{on(5)}).campaign().day, 0);
        town.take(SetLiveClock{true, on(0)}).take(Tick{on(2)});
        const Campaign caughtUp = town.campaign();
        QCOMPARE(caughtUp.day, 720);
        QVERIFY(
            town.take(Tick{on(2)}).take(Tick{on(-9)}).take(SetLiveClock{true, on(-9)}).take(Tick{on(1)}).campaign() ==
            caughtUp);
        QVERIFY(readCampaign(writeCampaign(caughtUp)).value() == caughtUp);
        QCOMPARE(town.take(Tick{on(150)}).campaign().day, 150 * 360);
    }
};

const bool isServantsTestRegistered = registerTest<ServantsTest>();

} // namespace heldenhaus::tests

#include "servants_test.moc"
