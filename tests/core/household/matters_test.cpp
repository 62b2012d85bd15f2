#include "core/bundled/bundled.h"
#include "core/campaign/consistency.h"
#include "core/campaign/town_rules_check.h"
#include "core/files/campaign/campaign_file.h"
#include "core/household/housekeeping.h"
#include "tests/core/household/home.h"

#include <QTest>

namespace heldenhaus::tests {

class MattersTest : public QObject {
    Q_OBJECT

    /// A manor where the one event "visit" has come about.
    static Town visitedWith(const std::vector<EventChoice>& choices, Town town = manor()) {
        return town
            .take(AdoptTownRules{changedRules([&](TownRules& rules) {
                rules.household.events.put(HouseEvent{.id = EventId("visit"),
                                                      .name = sameInBoth("Visit"),
                                                      .text = sameInBoth("At {house}."),
                                                      .choices = choices});
                changeEntry(rules.household.houseTypes, "manor",
                            [](HouseType& type) { type.scale = whole<Thousandths>(1); });
            })})
            .take(OpenMatter{homeId(), EventId("visit")});
    }

    static EventChoice paying(int coins, int cost = 0) {
        return {.label = sameInBoth("Yes"),
                .cost = whole<Money>(cost),
                .success = {Fallout{.text = sameInBoth("Done."), .money = whole<Money>(coins)}}};
    }

    /// Has all that an event can ask for.
    static Town fullHouse(std::uint64_t seed) {
        Town town = manor(seed, 14)
                        .take(personOf("Ada", 35))
                        .take(personOf("Ben", 36))
                        .take(personOf("Kid", 2, {"Ada", "Ben"}));
        town.take(between(MatchAction::AddMarriage))
            .take(SetOwner{homeId(), PersonId("Ada")})
            .take(SetRoles{homeId(), {{1, 3, 3, 2, 1, 4}}});
        for (const Post post : allOf<Post>()) {
            town.take(
                PutNotable{.house = homeId(), .name = std::string(keyOf(post)), .secret = "Snores.", .post = post});
        }
        return town.take(PutHouse{
            .house = homeId(), .income = whole<Money>(400), .secrets = std::vector<Secret>{{.text = "A forged will"}}});
    }

    static CampaignStep anyStep(const House& house, Random& random) {
        const RoomId room = house.rooms->empty() ? RoomId() : random.pick(*house.rooms).id;
        switch (random.between(0, 11)) {
        case 0:
            return BuildRoom{
                .house = house.id,
                .type = RoomTypeId(random.pick(std::vector<std::string>{"mill", "library", "field", "study"}))};
        case 1:
            return EditRoom{.house = house.id,
                            .room = room,
                            .x = random.between(-1, 12),
                            .turns = random.chance(0.5),
                            .isDamaged = true};
        case 2: return RepairRoom{house.id, room};
        case 3: return Borrow{house.id, whole<Money>(random.between(-500, 900))};
        case 4: return HoldFeast{house.id, random.between(0, 4)};
        case 5: return Pry{.house = house.id, .secret = random.between(0, 2), .who = "A stranger"};
        case 6: return RollUpServant{house.id};
        case 7: return BookTransfer{house.id, whole<Money>(random.between(-9000, 3000)), "Ada"};
        case 8: return Decide{house.id, 0, random.between(0, 2)};
        default: return PassDays{.days = 100, .stopsAtEvent = true};
        }
    }

private slots:
    static void theRollDecidesBetweenTwoConsequences() {
        EventChoice choice = paying(100, 30);
        choice.roll = EventRoll{.trait = TraitId("notice")};
        choice.failure = paying(-50).success;
        for (const auto& [total, gain] : {std::pair(4, 70), std::pair(3, -80)}) {
            const Town town =
                visitedWith({choice, paying(0)}).take(Decide{.house = homeId(), .roll = {.total = total}});
            QCOMPARE(homeIn(town).treasury, whole<Money>(20'000 + gain));
            QVERIFY(homeIn(town).matters.empty());
        }
    }

    static void aChoiceThatCannotBePaidChangesNothing() {
        Town town = visitedWith({paying(0, 20'001), paying(0)});
        const Campaign before = town.campaign();
        QCOMPARE(town.answer(Decide{.house = homeId()}), "cannot_pay");
        QVERIFY(town.campaign() == before);
    }

    static void anEventLeftAloneTakesItsLastChoice() {
        Town town = visitedWith({paying(1), paying(-7)}).take(PassDays{29});
        QCOMPARE(homeIn(town).matters.size(), 1U);
        town.take(PassDays{1});
        QCOMPARE(town.campaign().chronicle.back().occasion, Occasion::LeftAlone);
        QCOMPARE(town.campaign().chronicle.back().money, whole<Money>(-7));
    }

    static void timeStopsAtAnEvent() {
        const Town town =
            fullHouse(1).take(SetCampaignOptions{.events = true}).take(PassDays{.days = 720, .stopsAtEvent = true});
        QCOMPARE(homeIn(town).matters.at(0).day, town.campaign().day);
        QVERIFY(town.campaign().day < 720);
    }

    static void aChainThatLoopsIsFound() {
        QVERIFY(!findInconsistency(builtInTownRules()));
        const SharedTownRules looping = changedRules([](TownRules& rules) {
            for (const auto& [id, next] : {std::pair("hen", "egg"), std::pair("egg", "hen")}) {
                EventChoice choice = paying(0);
                choice.success.next = EventId(next);
                rules.household.events.put(HouseEvent{.id = EventId(id), .name = sameInBoth(id), .choices = {choice}});
            }
        });
        QCOMPARE(findInconsistency(*looping).value_or(Inconsistency()).rule, BrokenRule::EventChainLoops);
    }

    static void anExposedAffairCostsReputationAndTheMarriage() {
        Town town = fullHouse(1).take(PutHouse{
            .house = homeId(), .secrets = std::vector<Secret>{{.text = "A lover", .gravity = 2, .isAffair = true}}});
        town.take(Pry{.house = homeId(), .who = "A rival", .roll = {.total = 4}});
        QVERIFY(!homeIn(town).secrets.at(0).isOut && contains(homeIn(town).secrets.at(0).knownBy, "A rival"));
        town.take(Pry{.house = homeId(), .who = "A rival", .roll = {.total = 8}});
        QCOMPARE(homeIn(town).reputation, 50 - 8);
        QCOMPARE(town.campaign().family.matches.at(0).satisfaction, 50 - 25);
    }

    static void everyChoiceOfEveryEventCanBeTakenAndLeavesNoPlaceholder() {
        // Children are counted at a month's end.
        const Town home = fullHouse(1).take(PassDays{30});
        QVERIFY(household().events.size() >= 60);
        for (const auto& each : household().events) {
            const HouseEvent& event = *each;
            Town opened = home;
            if (!event.needsRoom.empty()) {
                opened.take(BuildRoom{.house = homeId(), .type = event.needsRoom, .isFree = true});
            }
            opened.take(OpenMatter{homeId(), event.id});
            for (int way = 0; way < 2 * std::ssize(event.choices); ++way) {
                const Town town = Town(opened).take(Decide{homeId(), 0, way / 2, {.total = way % 2 == 0 ? 1 : 5}});
                const Text& told =
                    findBy(town.campaign().chronicle, &ChronicleEntry::occasion, Occasion::Decided)->text;
                QVERIFY2(!(told.in(Language::English) + told.in(Language::German)).contains('{'),
                         event.id.str().c_str());
                QCOMPARE(
                    text(findInconsistency(town.campaign(), *town.campaign().rules).value_or(Inconsistency()).place),
                    "");
            }
        }
    }

    static void randomPlayKeepsMoneyAndSplitsOfTime() {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            Random random{seed};
            Town town = fullHouse(seed).take(SetCampaignOptions{.events = true, .hasEconomy = true, .diesOfAge = true});
            for (int count = 1; count <= 120; ++count) {
                town.answer(anyStep(homeIn(town), random));
                QCOMPARE(ledgerSum(homeIn(town)), homeIn(town).treasury);
                QVERIFY(homeIn(town).treasury >= Money{});
                if (count % 40 == 0) {
                    Town halves(readCampaign(writeCampaign(Town(town).take(PassDays{30}).campaign())).value());
                    QVERIFY(halves.take(PassDays{30}).campaign() == Town(town).take(PassDays{60}).campaign());
                }
            }
        }
    }
};

const bool isMattersTestRegistered = registerTest<MattersTest>();

} // namespace heldenhaus::tests

#include "matters_test.moc"
