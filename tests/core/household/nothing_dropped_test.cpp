#include "core/base/algorithms.h"
#include "tests/core/household/home.h"

#include <QTest>

namespace heldenhaus::tests {

class NothingDroppedTest : public QObject {
    Q_OBJECT

private slots:
    static void anotherKindOfHouseKeepsEditedRooms() {
        const PutHouse toCastle{.house = homeId(), .type = HouseTypeId("castle")};
        Town town = manor();
        QVERIFY(homeIn(Town(town).take(toCastle)).rooms == homeIn(Town().take(houseOf("castle", "noble", 0))).rooms);
        town.take(EditRoom{.house = homeId(), .room = RoomId("dining-hall"), .name = "Shrine", .isHidden = true});
        town.take(EditRoom{.house = homeId(), .room = RoomId("kitchen"), .isDamaged = true});
        const House before = homeIn(town);
        QVERIFY(homeIn(town.take(toCastle)).rooms == before.rooms && homeIn(town).plan == before.plan);
    }

    static void theOwnersNameCanBeCorrected() {
        Town town = homeWith(40, 20).take(personOf("Cy", 20));
        town.take(SetOwner{homeId(), PersonId("Ada"), PersonId("Ben")});
        const House before = homeIn(town);
        town.take(PutHouse{.house = homeId(), .owner = "Adah"});
        QVERIFY(homeIn(town).ownerPerson == before.ownerPerson && homeIn(town).heir == before.heir);
        QCOMPARE(text(town.campaign().family.people.front().name), "Adah");

        town.take(PutHouse{.house = homeId(), .owner = "Cy"});
        QVERIFY(homeIn(town).ownerPerson == town.campaign().family.people.back().id &&
                homeIn(town).heir == before.heir);
        QCOMPARE(text(town.campaign().family.people.front().name), "Adah");
    }

    static void aTypedReasonOutlastsTheLedger() {
        PutHouse house = houseOf("family-house", "burgher", 1, 1000);
        house.income = whole<Money>(50);
        Town town = Town().take(house).take(PassDays{60}).take(BookEntry{homeId(), whole<Money>(-7), 0, "Ransom"});
        const Money balance = homeIn(town).treasury;
        Town inParts = town;
        town.take(PassDays{360 * 40});
        QVERIFY(inParts.take(PassDays{360 * 17}).take(PassDays{360 * 23}).campaign() == town.campaign());
        const SharedList<LedgerEntry>& ledger = homeIn(town).ledger;
        QCOMPARE(text(ledger.at(1).reason), "Ransom");
        QCOMPARE(ledger.at(0).amount + ledger.at(1).amount, balance);
        QCOMPARE(std::ssize(ledger), household().ledgerLength + 2);
        QCOMPARE(ledgerSum(homeIn(town)), homeIn(town).treasury);
    }

    static void aRewrittenEntryOutlastsTheChronicle() {
        Town town = Town().take(AdoptTownRules{changedRules([](TownRules& rules) { rules.chronicleLength = 100; })});
        town.recruit("Ulf").take(PutEntry{.index = 0, .text = "Mine", .isPinned = false});
        town.take(Recruit{.vocation = ClassId("warrior"), .count = 150});
        QCOMPARE(town.campaign().chronicle.size(), 101U);
        QCOMPARE(text(town.campaign().chronicle.front().text.en), "Mine");
    }
};

const bool isNothingDroppedTestRegistered = registerTest<NothingDroppedTest>();

} // namespace heldenhaus::tests

#include "nothing_dropped_test.moc"
