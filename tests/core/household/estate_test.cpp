#include "core/household/benefits.h"
#include "core/household/housekeeping.h"
#include "core/household/scores.h"
#include "tests/core/household/home.h"

#include <QTest>

namespace heldenhaus::tests {

class EstateTest : public QObject {
    Q_OBJECT

    static QString refusalOf(Town town, const CampaignStep& step) {
        const Campaign before = town.campaign();
        const QString answer = town.answer(step);
        return town.campaign() == before ? answer : "changed";
    }

private slots:
    static void aRoomCostsMoneyAndTimeBeforeItEarns() {
        const RoomType& mill = *household().rooms.share("mill");
        Town town = manor().take(BuildRoom{.house = homeId(), .type = mill.id});
        QCOMPARE(homeIn(town).treasury, whole<Money>(20'000) - mill.price);
        town.take(PassDays{mill.days - 1});
        QCOMPARE(benefitsOf(homeIn(town), household()).roomIncome, Money{});
        town.take(PassDays{1});
        QCOMPARE(benefitsOf(homeIn(town), household()).roomIncome, mill.income);

        const RoomId id = homeIn(town).rooms->back().id;
        town.take(EditRoom{.house = homeId(), .room = id, .isDamaged = true});
        QCOMPARE(benefitsOf(homeIn(town), household()).roomIncome, Money{});
        const Money before = homeIn(town).treasury;
        town.take(RepairRoom{homeId(), id});
        QCOMPARE(before - homeIn(town).treasury, percentOf(mill.price, 30));
        QCOMPARE(benefitsOf(homeIn(town.take(PassDays{mill.days})), household()).roomIncome, mill.income);
    }

    static void whatCannotBeIsRefusedAndChangesNothing() {
        const Town town = manor();
        const Square hall = homeIn(town).plan->find(SpaceId("hall"))->shape.bounds().corner();
        const RoomId second("kitchen");
        QCOMPARE(refusalOf(town, EditRoom{homeId(), second, 0, hall.x, hall.y}), "rooms_overlap");
        QCOMPARE(refusalOf(town, EditRoom{.house = homeId(), .room = second, .x = 2'000'000'000}), "no_space");
        QCOMPARE(refusalOf(Town().take(houseOf("wooden-house", "noble", 1)),
                           BuildRoom{.house = homeId(), .type = RoomTypeId("ballroom"), .isFree = true}),
                 "no_space");
        QCOMPARE(refusalOf(town, SetRoles{homeId(), {{6, 5}}}), "more_roles_than_servants");
        QCOMPARE(refusalOf(town, Borrow{homeId(), whole<Money>(1'000'000)}), "out_of_range");
        const Town poor = Town().take(houseOf("manor", "noble", 8, 10));
        QCOMPARE(refusalOf(poor, BuildRoom{.house = homeId(), .type = RoomTypeId("mill")}), "cannot_pay");
        QCOMPARE(refusalOf(poor, HoldFeast{.house = homeId()}), "cannot_pay");
        QCOMPARE(refusalOf(poor, BookTransfer{homeId(), whole<Money>(-11), "Ada"}), "cannot_pay");
    }

    static void aLoanCostsInterest() {
        const Town town = manor().take(Borrow{homeId(), whole<Money>(1000)});
        QCOMPARE(homeIn(town).treasury, whole<Money>(21'000));
        QCOMPARE(monthlyMoneyOf(homeIn(town), household(), nullptr).interest, whole<Money>(15));
    }

    static void eachRoleDoesSomethingOfItsOwn() {
        std::vector<Gifts> seen{Gifts()};
        for (const StaffRole role : allOf<StaffRole>()) {
            SetRoles step{.house = homeId()};
            step.roles[role] = 1;
            const Gifts gifts = benefitsOf(homeIn(manor().take(step)), household()).fromRoles;
            QVERIFY(!contains(seen, gifts));
            seen.push_back(gifts);
        }
    }

    static void aWellChosenLargerStaffDoesBetter() {
        const auto scoresWith = [](int servants, const SetRoles& roles) {
            return measuresOf(homeIn(manor(1, servants).take(roles).take(PassDays{360})), household());
        };
        const auto few = scoresWith(6, {homeId(), {{1, 1, 2, 1, 0, 1}}});
        const auto many = scoresWith(14, {homeId(), {{1, 3, 3, 2, 1, 4}}});
        QVERIFY(many[Measure::Comfort] >= few[Measure::Comfort] + 10);
        QVERIFY(many[Measure::Discretion] > few[Measure::Discretion]);
        QVERIFY(many[Measure::Order] > few[Measure::Order]);
    }

    static void tenthsOfReputationAddUp() {
        const auto reputationWith = [](int grooms) {
            return homeIn(manor().take(SetRoles{homeId(), {{0, 0, 0, grooms}}}).take(PassDays{20 * 30})).reputation;
        };
        QCOMPARE(reputationWith(1) - reputationWith(0), 4);
    }

    static void highPayThatGoesUnpaidCountsAsNormal() {
        House house = homeIn(manor());
        house.unpaidMonths = 1;
        const int onNormalPay = aimsOf(house, household()).loyalty;
        house.pay = Pay::High;
        QCOMPARE(aimsOf(house, household()).loyalty, onNormalPay);
        house.unpaidMonths = 0;
        QVERIFY(aimsOf(house, household()).loyalty > onNormalPay);
    }

    static void livingAboveOnesStandingCostsReputation() {
        const auto isPunished = [](const std::string& type, const std::string& standing) {
            return reputationChange(homeIn(Town().take(houseOf(type, standing, 8))), household())
                       .parts[Factor::AboveStanding] < 0;
        };
        QVERIFY(isPunished("manor", "commoner") && isPunished("castle", "burgher") && isPunished("palace", "commoner"));
        QVERIFY(!isPunished("manor", "burgher") && !isPunished("palace", "noble"));
    }

    static void thePreviewOfQualityIsWhatHappens() {
        for (const int treasury : {0, 20'000}) {
            for (const Pay pay : allOf<Pay>()) {
                Town town = manor().take(PutHouse{.house = homeId(), .pay = pay, .treasury = whole<Money>(treasury)});
                const int promised = homeIn(town).quality + nextQualityChange(homeIn(town), household(), nullptr);
                QCOMPARE(homeIn(town.take(PassDays{30})).quality, promised);
            }
        }
    }

    static void anHeirTakesOverFromADeadOwner() {
        Town town =
            homeWith(60, 58).take(personOf("Cleo", 30, {"Ada", "Ben"})).take(SetOwner{homeId(), PersonId("Ada")});
        town.take(PutPerson{.person = PersonId("Ada"), .dead = true});
        QCOMPARE(homeIn(town).owner, "Cleo");
        QCOMPARE(town.answer(SetOwner{homeId(), PersonId("Ada")}), "dead");
    }

    static void theOldDieOnlyWhenAsked() {
        for (const bool isOn : {false, true}) {
            const Town town = homeWith(100, 20).take(SetCampaignOptions{.diesOfAge = isOn}).take(PassDays{3600});
            QCOMPARE(town.campaign().family.people.at(0).died.has_value(), isOn);
            QVERIFY(!town.campaign().family.people.at(1).died);
        }
    }

    static void aSpouseMovesInWithTheDowry() {
        Town town = homeWith(30, 30).take(PutPerson{.name = "Dan", .age = 31, .dowry = whole<Money>(500)});
        const Money before = homeIn(town).treasury;
        town.take(between(MatchAction::Arrange, "Ada", "Dan")).take(between(MatchAction::ForceWedding, "Ada", "Dan"));
        QCOMPARE(homeIn(town).treasury - before, whole<Money>(500));
        QVERIFY(town.campaign().family.people.back().house == homeIn(town).id);
    }

    static void suitorsAreAdultsAndOnlyAdultsHaveThem() {
        Town town = homeWith(18, 17);
        QCOMPARE(town.answer(AddSuitors{PersonId("Ben")}), "too_young");
        for (int round = 0; round < 10; ++round) {
            town.take(AddSuitors{PersonId("Ada"), 10});
        }
        for (const Person& suitor :
             std::ranges::subrange(town.campaign().family.people.begin() + 2, town.campaign().family.people.end())) {
            QVERIFY(suitor.ageOn(0, 360) >= 18 && suitor.ageOn(0, 360) <= 26);
        }
    }

    static void noRouteGivesAMinorAnAffair() {
        const PutHouse affair{.house = homeId(), .secrets = std::vector<Secret>{{.text = "A lover", .isAffair = true}}};
        QCOMPARE(refusalOf(homeWith(17, 40).take(SetOwner{homeId(), PersonId("Ada")}), affair), "affair_needs_adult");
        Town town =
            homeWith(40, 40).take(personOf("Kid", 9, {"Ada"})).take(SetOwner{homeId(), PersonId("Ada")}).take(affair);
        QVERIFY(refusalOf(town, PutPerson{.person = PersonId("Ada"), .age = 17, .parents = std::vector<PersonId>()}) !=
                "changed");
        town.take(PutPerson{.person = PersonId("Ada"), .dead = true});
        QCOMPARE(homeIn(town).owner, "Kid");
        town.take(SetCampaignOptions{.events = true}).take(PassDays{8 * 360});
        QVERIFY(std::ranges::none_of(homeIn(town).secrets, &Secret::isAffair));
    }

    static void whatAnEventDoesToLoyaltyLastsForMonths() {
        const auto loyaltyAfter = [](int days, bool hasEvent) {
            Town town = manor();
            if (hasEvent) {
                town.take(OpenMatter{homeId(), EventId("the-chalk-line")}).take(Decide{homeId(), 0, 0});
            }
            return homeIn(town.take(PassDays{days})).loyalty;
        };
        QCOMPARE(loyaltyAfter(100, true) - loyaltyAfter(100, false), 6);
        QCOMPARE(loyaltyAfter(300, true), loyaltyAfter(300, false));
    }

    static void aRichHouseIsAskedForMore() {
        House house = homeIn(manor());
        for (const auto& [income, asked] : {std::pair(0, 100), {600, 100}, {2400, 400}}) {
            house.income = whole<Money>(income);
            QCOMPARE(scaled(whole<Money>(100), house, household()), whole<Money>(asked));
        }
    }
};

const bool isEstateTestRegistered = registerTest<EstateTest>();

} // namespace heldenhaus::tests

#include "estate_test.moc"
