#include "core/files/campaign/campaign_file.h"
#include "core/files/campaign/real_day.h"
#include "tests/core/support/settings.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

class HouseholdSampleTest : public QObject {
    Q_OBJECT

    static Campaign campaignOfVersion1() { return readCampaign(sample("version-1-households.campaign")).value(); }

private slots:
    static void theHouseOfVersion1() {
        const House house = campaignOfVersion1().houses.at(0);
        QCOMPARE(text(house.type.str() + ' ' + house.standing.str() + ' ' + house.archetype),
                 "town-house knight version-1.hero");
        QCOMPARE(QList({house.condition, house.reputation, house.servants, house.quality, house.loyalty, house.order,
                        house.unpaidMonths}),
                 QList({70, 55, 5, 60, 40, 65, 1}));
        QCOMPARE(house.pay, Pay::High);
        QCOMPARE(inWholes(house.treasury), 487.5);
        QCOMPARE(inWholes(house.income), 120.0);
        QCOMPARE(text(house.notables.at(0).secret), "Reads letters");
        QVERIFY(house.secrets.at(0).isOut);
        QCOMPARE(house.ledger.size(), 2U);
        QCOMPARE(house.ledger.back().reputation, 5);
        QCOMPARE(house.history.at(0).scores[Measure::Comfort], 61);
    }

    static void theFamilyOfVersion1() {
        const Family family = campaignOfVersion1().family;
        QCOMPARE(family.people.at(2).parents.size(), 2U);
        QCOMPARE(family.people.at(3).died, 12);
        QCOMPARE(family.matches.at(0).satisfaction, 72);
        QCOMPARE(family.matches.at(0).plannedBirth, 300);
        QCOMPARE(family.matches.at(1).feast, 44);
        QVERIFY(ageLimitsOf(family) == AgeLimits({{18, 21, 22}}));
    }

    static void thePartyAndClockOfVersion1() {
        const Campaign campaign = campaignOfVersion1();
        QCOMPARE(campaign.party.at(0).count, 4);
        QCOMPARE(text(campaign.liveClock ? toString(*campaign.liveClock) : "off"), "2026-03-01");
        QVERIFY(readCampaign(writeCampaign(campaign)).value() == campaign);
    }
};

const bool isHouseholdSampleTestRegistered = registerTest<HouseholdSampleTest>();

} // namespace heldenhaus::tests

#include "household_sample_test.moc"
