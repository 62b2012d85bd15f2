#include "core/files/campaign/campaign_file.h"
#include "core/files/file_limits.h"
#include "tests/core/household/home.h"
#include "tests/fighters.h"

#include <QTest>

#include <ranges>
#include <set>

namespace heldenhaus::tests {

class SharingTest : public QObject {
    Q_OBJECT

    /// The elements of `after` that `before` does not hold at the same address.
    template <class T> static int newIn(const SharedList<T>& after, const SharedList<T>& before) {
        std::set<const T*> known;
        for (const T& each : before) {
            known.insert(&each);
        }
        return static_cast<int>(std::ranges::count_if(after, [&](const T& each) { return !known.contains(&each); }));
    }

    static Participant painted(int steps) {
        Character character = swordsman(false, steps).character();
        character.profile.portrait.base64 = std::make_shared<const std::string>(100'000, 'x');
        return Participant(character);
    }

private slots:
    static void copiesOfAListAddAndEditRecordsWithoutSeeingEachOther() {
        SharedList<int> first;
        for (int number = 0; number < 20; ++number) {
            first.addRecord(number);
        }
        SharedList<int> second = first;
        for (int number = 20; number < 60; ++number) {
            first.addRecord(number);
            second.addRecord(-number);
        }
        second.edit(std::size_t{18}) = -1;
        QVERIFY(std::ranges::equal(first, std::views::iota(0, 60)));
        first = {};
        QVERIFY(second[17] == 17 && second[18] == -1 && second[20] == -20 && second.back() == -59);
    }

    static void aHouseRemembersEachEventByItself() {
        HouseMemory memory({{EventId("theft"), {.times = 3, .day = 100}}});
        const HouseMemory earlier = memory;
        memory.of(EventId("fire")).day = 200;
        QVERIFY(memory.hasHeardAfter(99, EventId("theft")) && !memory.hasHeardAfter(100, EventId("theft")));
        QVERIFY(memory.hasHeardAfter(100, EventId("fire")) && !earlier.hasHeardAfter(0, EventId("fire")));
        QVERIFY(HouseMemory(memory.records()) == memory && earlier.records().size() == 1);
    }

    static void aListActsAsAVectorAndLeavesItsCopiesAlone() {
        Random random{1};
        std::vector<std::pair<SharedList<int>, std::vector<int>>> versions(1);
        for (int turn = 0; turn < 2000; ++turn) {
            auto [list, plain] = random.chance(0.9) ? versions.back() : random.pick(versions);
            const int first = random.between(0, static_cast<int>(plain.size()));
            const int count = random.between(0, static_cast<int>(plain.size()) - first);
            if (const int choice = random.between(0, 9); choice == 0) {
                const int from = turn % 2 == 0 ? 0 : first;
                list.erase(static_cast<std::size_t>(from), static_cast<std::size_t>(count));
                plain.erase(plain.begin() + from, plain.begin() + from + count);
            } else if (choice == 1) {
                list.eraseIf([&](int each) { return each % 7 == turn % 7; });
                std::erase_if(plain, [&](int each) { return each % 7 == turn % 7; });
            } else if (choice < 4 && count > 0) {
                list.edit(static_cast<std::size_t>(first)) = plain[static_cast<std::size_t>(first)] = turn;
            } else {
                plain.insert(plain.end(), {list.add(turn), list.add(-turn)});
            }
            versions.emplace_back(list, plain);
        }
        QVERIFY(std::ranges::any_of(versions, [](const auto& each) { return each.second.size() > 48; }));
        for (const auto& [list, plain] : versions) {
            QVERIFY(std::ranges::equal(list, plain));
        }
    }

    static void aStepHoldsOnlyWhatItChanged() {
        PutHouse house = houseOf("manor", "noble", 6);
        house.income = whole<Money>(200);
        Town town = Town().take(house).take(house).take(house).recruit("Gus", "guard").take(PassDays{7200});
        const Campaign before = town.campaign();
        const Campaign quietDay = Town(town).take(PassDays{1}).campaign();
        QCOMPARE(newIn(quietDay.houses, before.houses) + newIn(quietDay.adventurers, before.adventurers), 0);
        QCOMPARE(newIn(Town(town).take(HireServants{before.houses[1].id}).campaign().houses, before.houses), 1);
        QCOMPARE(newIn(Town(town).take(RemoveHouse{before.houses[0].id}).campaign().houses, before.houses), 0);

        const House later = town.take(PassDays{30}).campaign().houses[0];
        QCOMPARE(std::ssize(later.ledger), household().ledgerLength);
        // Income, wages, and the sum that is carried over.
        QCOMPARE(newIn(later.ledger, before.houses[0].ledger), 3);
        QCOMPARE(newIn(later.history, before.houses[0].history), 1);
        QVERIFY(later.rooms.isSameAs(before.houses[0].rooms) && later.plan.isSameAs(before.houses[0].plan));
    }

    static void equalFoesAndPortraitsAreHeldOnce() {
        Town town;
        for (int number = 0; number < 50; ++number) {
            town.take(PutEncounter{{.name = "Fight", .members = {{.who = painted(number % 2)}}}});
        }
        const std::string file = writeCampaign(town.campaign());
        QCOMPARE(text(file).count(QString(100'000, u'x')), 1);
        QCOMPARE(text(file).count("\"free_build\""), 2);
        QVERIFY(extentOf(town.campaign()).bytes >= file.size() && extentOf(town.campaign()).bytes < 2 * file.size());
        for (const Campaign& campaign : {town.campaign(), readCampaign(file).value()}) {
            QVERIFY(campaign == town.campaign());
            const auto foeOf = [&](std::size_t number) {
                return &campaign.encounters[number].members.front().who.character();
            };
            QCOMPARE(foeOf(0), foeOf(48));
            QCOMPARE(foeOf(0)->profile.portrait.base64.get(), foeOf(1)->profile.portrait.base64.get());
        }
        QCOMPARE(readCampaign(text(file).replace("\"character\":1", "\"character\":2").toStdString()).error().problem,
                 ReadProblem::OutOfRange);
    }
};

const bool isSharingTestRegistered = registerTest<SharingTest>();

} // namespace heldenhaus::tests

#include "sharing_test.moc"
