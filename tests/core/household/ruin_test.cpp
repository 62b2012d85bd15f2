#include "core/household/benefits.h"
#include "core/household/troubles.h"
#include "tests/core/household/home.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {

class RuinTest : public QObject {
    Q_OBJECT

    static constexpr int seeds = 12;
    /// Which of an event's choices to take, or nothing to leave it alone.
    using Policy = std::optional<std::size_t>;

    static Town estate(std::uint64_t seed, Pay pay) {
        Town town = Town(seed).take(SetCampaignOptions{.events = true}).take(houseOf("manor", "noble", 8, 2000));
        return town.take(PutHouse{.house = homeId(), .pay = pay, .income = whole<Money>(600)})
            .take(R"({"do": "set_roles", "house": "Home", "steward": 1, "personal": 2, "guards": 2})");
    }

    /// With a policy it also fights, replaces servants, repairs and renovates.
    static void play(Town& town, int months, Policy policy) {
        for (int month = 0; month < months; ++month) {
            town.take(PassDays{30});
            if (!policy) {
                continue;
            }
            for (int matter = 0; matter < 3; ++matter) {
                for (std::size_t choice = *policy; choice < HouseEvent::mostChoices; ++choice) {
                    if (town.answer(Decide{homeId(), 0, static_cast<int>(choice), {.dice = {8}}}) == "ok") {
                        break;
                    }
                }
            }
            while (!town.campaign().houseFights.empty()) {
                town.take(SettleHouseFight{town.campaign().houseFights.front().id,
                                           month % 4 == 0 ? FightIssue::Lost : FightIssue::Won});
            }
            const House house = homeIn(town);
            town.take(HireServants{homeId(), std::max(0, 8 - house.servants)});
            town.take(R"({"do": "set_roles", "house": "Home", "steward": 1, "personal": 2, "guards": 2})");
            if (const Room* room = findBy(*house.rooms, &Room::isDamaged, true)) {
                town.answer(RepairRoom{homeId(), room->id});
            }
            if (house.condition < 60 && house.treasury > whole<Money>(1000)) {
                town.take(Renovate{homeId()});
            }
            if (house.reputation < 50 && house.order >= 50 && house.treasury > whole<Money>(1000)) {
                town.answer(HoldFeast{homeId(), 1, {.dice = {8}}});
            }
        }
    }

    static Money worthOf(const Town& town) { return homeIn(town).treasury - homeIn(town).debt; }
    static bool saw(const Town& town, Occasion occasion) {
        return findBy(town.campaign().chronicle, &ChronicleEntry::occasion, occasion) != nullptr;
    }

private slots:
    static void incomeFollowsConditionAndReputation() {
        Town town = Town().take(SetCampaignOptions{.events = true}).take(houseOf("manor", "noble", 8));
        const auto moneyAt = [&](int condition, int reputation) {
            town.take(PutHouse{
                .house = homeId(), .condition = condition, .reputation = reputation, .income = whole<Money>(600)});
            return monthlyMoneyOf(homeIn(town), household(), stakesOf(town.campaign()));
        };
        QCOMPARE(moneyAt(50, 50).income, whole<Money>(600));
        QCOMPARE(moneyAt(80, 70).income, whole<Money>(834));
        QCOMPARE(moneyAt(0, 0).income, whole<Money>(150));
        QCOMPARE(moneyAt(30, 50).patching, whole<Money>(50));
        town.take(SetCampaignOptions{.events = false});
        QCOMPARE(moneyAt(0, 0).balance(), whole<Money>(600 - 224));
    }

    static void costsAndStakesGrowWithWealth() {
        Town town = estate(1, Pay::Normal).take(PutHouse{.house = homeId(), .treasury = whole<Money>(47'200)});
        QCOMPARE(monthlyMoneyOf(homeIn(town), household(), stakesOf(town.campaign())).appearances,
                 whole<Money>(259 + 600));
        town.take(PassDays{30});
        QVERIFY(scaled(whole<Money>(100), homeIn(town), household()) > whole<Money>(380));
    }

    static void aNeglectedManorEndsPoorerThanAKeptOne() {
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            Town neglected = estate(seed, Pay::Low);
            Town kept = estate(seed, Pay::Normal);
            play(neglected, 60, {});
            play(kept, 60, 0);
            QVERIFY2(worthOf(neglected) < worthOf(kept), std::to_string(seed).c_str());
            QVERIFY(saw(neglected, Occasion::StrikeBegan) && saw(neglected, Occasion::StandingLost));
            QCOMPARE(homeIn(neglected).standing, OwnerStandingId("knight"));
        }
    }

    static void aRuinCanRecover() {
        int withCreditors = 0;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            Town town = estate(seed, Pay::Low);
            play(town, 84, {});
            if (homeIn(town).troubles[Trouble::Creditors]) {
                ++withCreditors;
                QCOMPARE(town.answer(Borrow{homeId(), whole<Money>(1)}), "no_credit");
            }
            town.take(BookEntry{homeId(), whole<Money>(8000), 0, "A dragon's hoard"});
            town.take(PutHouse{.house = homeId(), .pay = Pay::Normal});
            play(town, 84, 0);
            QVERIFY2(homeIn(town).troubles == (EnumArray<Trouble, bool>()), std::to_string(seed).c_str());
            QCOMPARE(homeIn(town).standing, OwnerStandingId("noble"));
        }
        QVERIFY(withCreditors > seeds / 2);
    }

    static void noSingleChoiceAlwaysWins() {
        std::set<std::size_t> richestChoices;
        std::set<Pay> richestPays;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            const auto worthAfter = [&](Pay pay, std::size_t choice) {
                Town town = estate(seed, pay);
                play(town, 36, choice);
                return worthOf(town);
            };
            richestChoices.insert(std::ranges::max(std::array<std::size_t, 3>{0, 1, 2}, {}, [&](std::size_t choice) {
                return worthAfter(Pay::Normal, choice);
            }));
            richestPays.insert(std::ranges::max(allOf<Pay>(), {}, [&](Pay pay) { return worthAfter(pay, 0); }));
        }
        QVERIFY(richestChoices.size() > 1);
        QVERIFY(richestPays.size() > 1);
    }

    static void troublesEndWhenChanceIsSwitchedOff() {
        Town town = estate(1, Pay::Low);
        play(town, 60, {});
        town.take(SetCampaignOptions{.events = false}).take(PassDays{30});
        QCOMPARE(homeIn(town).troubles, (EnumArray<Trouble, bool>()));
        QCOMPARE(homeIn(town).standing, OwnerStandingId("noble"));
    }
};

const bool isRuinTestRegistered = registerTest<RuinTest>();

} // namespace heldenhaus::tests

#include "ruin_test.moc"
