#include "core/files/campaign/campaign_file.h"
#include "tests/core/household/home.h"

#include <QTest>

namespace heldenhaus::tests {

class CalendarTest : public QObject {
    Q_OBJECT

    static SharedTownRules withMonths(const std::vector<int>& lengths) {
        return changedRules([&](TownRules& rules) {
            rules.calendar.months.clear();
            for (const int days : lengths) {
                rules.calendar.months.push_back({sameInBoth("Moon"), days});
            }
        });
    }
    static QList<int> agesIn(const Campaign& campaign) {
        QList<int> ages;
        for (const Person& each : campaign.family.people) {
            ages << each.ageOn(campaign.day, campaign.rules->calendar.daysPerYear());
        }
        return ages;
    }

private slots:
    static void anotherLengthOfYearKeepsDatesAndAges() {
        Town town = homeWith(18, 30).take(SetDate{{1046, 3, 7}}).take(between(MatchAction::AddMarriage));
        town.take(PutEntry{.text = "Today"}).take(PassDays{40});
        town.take(AdoptTownRules{withMonths({31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31})});
        const Campaign& campaign = town.campaign();
        QVERIFY(campaign.rules->calendar.dateOf(campaign.day) == (Date{1046, 4, 17}));
        QVERIFY(campaign.rules->calendar.dateOf(campaign.chronicle.back().day) == (Date{1046, 3, 7}));
        QCOMPARE(agesIn(campaign), QList({18, 30}));
    }

    static void noCalendarChangesAnAge() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random{seed};
            Town town = manor().take(SetDate{{random.between(1, 2000), random.between(1, 12), random.between(1, 30)}});
            for (int count = 0; count < 12; ++count) {
                town.take(PutPerson{.name = "Kin",
                                    .age = 17,
                                    .birthMonth = 1 + count,
                                    .birthDay = random.between(1, 30),
                                    .dead = count % 3 == 0});
                town.take(PassDays{random.between(0, 9)});
            }
            std::vector<int> lengths(static_cast<std::size_t>(random.between(1, 14)));
            std::ranges::generate(lengths, [&] { return random.between(1, 40); });
            lengths.front() += 360;
            const QList<int> before = agesIn(town.campaign());
            QCOMPARE(agesIn(town.take(AdoptTownRules{withMonths(lengths)}).campaign()), before);
            QVERIFY(readCampaign(writeCampaign(town.campaign())).has_value());
        }
    }

    static void moneyFollowsTheDays() {
        PutHouse house = houseOf("family-house", "burgher", 3, 1000);
        house.income = whole<Money>(600);
        Town town = Town()
                        .take(AdoptTownRules{withMonths({5, 60, 300})})
                        .take(house)
                        .take(SetCampaignOptions{.hasEconomy = true});
        const Money townBefore = town.campaign().treasury;
        QCOMPARE(outlookOf(homeIn(town), town.campaign()).months.at(1).treasury, whole<Money>(2170));
        QCOMPARE(homeIn(town.take(PassDays{5})).treasury, whole<Money>(1000 + 100 - 10));
        QCOMPARE(homeIn(town.take(PassDays{60})).treasury, whole<Money>(1090 + 1200 - 120));
        QVERIFY(std::abs(inWholes(town.campaign().treasury - townBefore) -
                         (inWholes(town.campaign().rules->economy.monthlyTaxes) * 65 / 30)) < 0.01);
    }
};

const bool isCalendarTestRegistered = registerTest<CalendarTest>();

} // namespace heldenhaus::tests

#include "calendar_test.moc"
