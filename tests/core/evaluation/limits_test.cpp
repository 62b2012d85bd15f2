#include "core/base/algorithms.h"
#include "core/files/setting_file.h"
#include "core/planning/planner.h"
#include "core/steps/offers.h"
#include "tests/core/support/hero.h"
#include "tests/core/support/settings.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

class LimitsTest : public QObject {
    Q_OBJECT

    static Hero inCore() { return Hero(builtIn("core")); }

    /// After so many advances, all spent on something that changes no number.
    static Hero mageAfter(int advances) {
        Hero hero = inCore();
        hero.freeEdge("arcane-background-magic").play(advances + 4);
        for (int advance = 0; advance < advances; ++advance) {
            hero.edge("connections", std::to_string(advance));
        }
        return hero;
    }

private slots:
    static void obeseWeighsOnlyOnWhatIsWorn() {
        Hero hero = inCore();
        hero.minor("obese").raise("strength").equip("short-sword").equip("bow");
        QCOMPARE(hero.attacks(), "d6+d6 at 0, 2d6 at 0, d6 at 0");
        QCOMPARE(hero.derived().pace.total, 5);
        QCOMPARE(hero.equip("leather-armor").derived().pace.total, 4);
    }

    static void somePenaltiesStop() {
        QCOMPARE(inCore().minor("obese").running(), "d4");
        QCOMPARE(inCore().folk("dwarf").minor("obese").running(), "d4");
        QCOMPARE(inCore().folk("dwarf").minor("obese").minor("slow").running(), "d4-1");
        QCOMPARE(inCore().minor("small").derived().size.total, -1);
        const Derived small = inCore().folk("half-folk").minor("small").derived();
        QCOMPARE(small.size.total, -1);
        QCOMPARE(small.toughness.total, 2);
    }

    static void elderlyWeakensStrengthDamage() {
        QCOMPARE(inCore().major("elderly").raise("strength").equip("short-sword").equip("bow").attacks(),
                 "d6+d6-1 at 0, 2d6 at 0, d6-1 at 0");
    }

    static void ambidextrousAddsASecondWeaponsParry() {
        Hero hero = inCore();
        hero.equip("rapier").equip("rapier");
        QCOMPARE(hero.derived().parry.total, 3);
        QCOMPARE(hero.freeEdge("ambidextrous").derived().parry.total, 4);
    }

    static void whatIsTooHeavy() {
        QCOMPARE(inCore().equip("throwing-axe").attacks(), "d4+d4 at 0, d4 at 0");
        QCOMPARE(inCore().equip("bow").attacks(), "2d6 at -1, d4 at 0");
        QCOMPARE(inCore().equip("medium-shield").derived().pace.total, 5);
        Hero hero = inCore();
        QCOMPARE(hero.equip("spear").derived().parry.total, 2);
        QCOMPARE(hero.sheet().attacks.front().reach, 0);
        QCOMPARE(hero.raise("strength").derived().parry.total, 3);
        QCOMPARE(hero.sheet().attacks.front().reach, 1);
    }

    static void thereAreTwoHands() {
        Hero hero = inCore();
        hero.raise("strength", 3).equip("spear");
        QCOMPARE(usualPlacement(hero.character(), *builtIn("core").items.find(ItemId("small-shield"))),
                 Placement::Equipped);
        QCOMPARE(hero.equip("small-shield").derived().parry.total, 3);
        QVERIFY(!hero.has(FindingCode::HandsFull));
        QCOMPARE(hero.equip("great-sword").finding(FindingCode::HandsFull).amount, 4);
    }

    static void anExclusionAsksInEitherOrder() {
        for (const auto& [edge, hindrance] :
             {std::pair("luck", "bad-luck"), {"brawny", "obese"}, {"quick", "hesitant"}, {"fleet-footed", "slow"}}) {
            Hero able;
            able.raise("agility", 2).raise("strength").raise("vigor");
            const AddHindrance adding{HindranceId(hindrance)};
            QCOMPARE(Hero(able).take(adding).answer(choosingEdge(edge)), "requirement_unmet");
            QCOMPARE(able.answer(choosingEdge(edge)), "ok");
            const auto offers = hindranceOffers(able.character(), able.sheet(), builtIn("heldenhaus"));
            QVERIFY(findBy(offers, &Offer<HindranceId>::choice, adding.hindrance)->availability == Availability::Unmet);
            QCOMPARE(able.play(0).answer(adding), "requirement_unmet");
            QCOMPARE(able.take(adding).finding(FindingCode::RequirementUnmet).subject.id, edge);
        }
        QVERIFY(inCore().folk("half-folk").major("bad-luck").has(FindingCode::RequirementUnmet));
    }

    static void powerPointsComeOnceARank() {
        QVERIFY(mageAfter(1).edge("power-points").edge("power-points").has(FindingCode::EdgeTwiceInRank));
        QVERIFY(!mageAfter(2).edge("power-points").edge("power-points").has(FindingCode::EdgeTwiceInRank));
        Hero legend = mageAfter(14);
        legend.edge("power-points").edge("power-points").edge("power-points");
        QCOMPARE(legend.derived().powerPoints.total, 10 + 5 + 2 + 2);
        QVERIFY(!legend.has(FindingCode::EdgeTwiceInRank));
    }

    static void aPowerNeedsASlotOfItsRank() {
        QVERIFY(mageAfter(8).take(addingPower("puppet")).has(FindingCode::PowerAboveSlot));
        Hero hero = mageAfter(8);
        hero.edge("new-powers").take(addingPower("blast")).take(addingPower("puppet")).take(addingPower("bolt"));
        QVERIFY(!hero.has(FindingCode::PowerAboveSlot));
        QCOMPARE(hero.take(addingPower("fly")).finding(FindingCode::PowerAboveSlot).subject.id, "blast");
        QVERIFY(!hero.take(SetHouseRule{HouseRule::IgnoreRankAtCreation}).has(FindingCode::PowerAboveSlot));
    }

    static void theSurchargeIsNoLongerMentionedInPlay() {
        Hero hero = inCore();
        QVERIFY(hero.raise("notice").has(FindingCode::DoubleCostPaid));
        QVERIFY(!hero.play(0).has(FindingCode::DoubleCostPaid));
    }

    static void aPlanShowsWhatItLeavesUnspent() {
        const PlanTarget target{
            .edges = {{EdgeId("arcane-background-magic")}, {EdgeId("power-points")}, {EdgeId("power-points")}}};
        const Hero planned(plan(target, builtIn("core")).value().character);
        QCOMPARE(planned.sheet().rank, Rank::Seasoned);
        QVERIFY(planned.has(FindingCode::UnspentPoints) && !planned.has(FindingCode::EdgeTwiceInRank));
    }
};

const bool isLimitsTestRegistered = registerTest<LimitsTest>();

} // namespace heldenhaus::tests

#include "limits_test.moc"
