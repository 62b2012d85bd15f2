#include "core/evaluation/casting.h"
#include "tests/core/support/hero.h"

namespace heldenhaus::tests {

class FreeBuildTest : public QObject {
    Q_OBJECT

private slots:
    static void nothingCostsOrAsks() {
        Hero hero;
        hero.freeBuild().raise("fighting");
        QCOMPARE(hero.answer(raising("fighting")), "ok");
        QCOMPARE(hero.answer(addingEdge("luck")), "ok");
        QCOMPARE(hero.answer(addingPower("bolt")), "ok");
        QCOMPARE(hero.answer(AddItem{ItemId("katana")}), "ok");
        QCOMPARE(hero.skillPoints(), 12);
        QCOMPARE(hero.hindrancePoints(), 0);
        QCOMPARE(hero.cash(), 500.0);
        QVERIFY(hero.sheet().findings.empty());
    }

    static void earlierAdvancesSetTheRank() {
        Hero hero;
        hero.take(SetFreeBuild{.on = true, .wildCard = false, .earlierAdvances = 8});
        QCOMPARE(hero.sheet().rank, Rank::Veteran);
        QCOMPARE(hero.answer(addingEdge("giant-killer")), "ok");
        hero.raise("spirit", 2);
        QCOMPARE(hero.answer(addingEdge("common-bond")), "requirement_unmet");
        QCOMPARE(hero.answer(SetFreeBuild{.earlierAdvances = -1}), "out_of_range");
        QCOMPARE(hero.freeBuild(false).sheet().rank, Rank::Novice);
    }

    static void switchingOffPricesTheSameDice() {
        Hero hero;
        hero.freeBuild().raise("strength", 6);
        QVERIFY(!hero.has(FindingCode::BeyondUsualDice));
        hero.raise("strength");
        QVERIFY(hero.has(FindingCode::BeyondUsualDice));
        QCOMPARE(hero.freeBuild(false).die("strength"), "d12+3");
        QCOMPARE(hero.finding(FindingCode::Overspent).amount, 4);
        QCOMPARE(hero.finding(FindingCode::BeyondMaximum).amount, 3);
        QCOMPARE(hero.lower("strength").die("strength"), "d12+2");
        QCOMPARE(hero.answer(raising("strength")), "at_maximum");
    }

    static void switchingOffKeepsAStepOnTopOfAHighBonus() {
        Hero hero;
        hero.freeBuild().ability(R"({"type": "trait", "change": "die", "trait": "strength", "amount": 6})");
        QCOMPARE(hero.raise("strength").die("strength"), "d12+3");
        QCOMPARE(hero.freeBuild(false).die("strength"), "d12+3");
    }

    static void switchingOffKeepsAnAdvancePastTheMaximum() {
        Hero hero;
        hero.play(1).raise("vigor").freeBuild().raise("vigor", 4);
        QCOMPARE(hero.die("vigor"), "d12+1");
        QCOMPARE(hero.freeBuild(false).die("vigor"), "d12+1");
    }

    static void switchingOnWakesNoRestingStep() {
        Hero hero;
        hero.play(1).raise("agility").take(ReopenCreation{}).raise("agility", 4).folk("goblin");
        QCOMPARE(hero.freeBuild().die("agility"), "d12");
    }

    static void specialAbilitiesHaveEffects() {
        Hero hero;
        hero.freeBuild().raise("strength", 2);
        hero.ability(
            R"({"type": "stat", "stat": "armor", "amount": 2}, {"type": "stat", "stat": "size", "amount": 4})");
        hero.ability(R"({"type": "natural_weapon", "name": "Bite", "damage": "Str+d10"})");
        QCOMPARE(hero.derived().toughness.total, 10);
        QCOMPARE(hero.attacks(), "d8+d10 at 0, d8 at 0");
        hero.take(PutAbility{{.name = sameInBoth("Wary"), .effects = {{StatBonus{Stat::Parry, 3}}}}, 0});
        QCOMPARE(hero.derived().toughness.total, 4);
        QCOMPARE(hero.derived().parry.total, 5);
        QCOMPARE(hero.take(RemoveAbility{1}).attacks(), "d8 at 0");
        QCOMPARE(hero.answer(RemoveAbility{1}), "out_of_range");
        QCOMPARE(hero.answer(PutAbility{}), "name_needed");
    }

    static void anAbilityThatBringsAnUnknownEdgeIsReported() {
        Hero hero;
        hero.ability(R"({"type": "grant_edge", "edge": "juggler"})");
        QCOMPARE(hero.finding(FindingCode::UnknownEntry).subject.id, "juggler");
    }

    static void houseRuleOfMoreSkillPoints() {
        Hero hero;
        QCOMPARE(hero.take(SetHouseRule{HouseRule::MoreSkillPoints}).skillPoints(), 15);
        QCOMPARE(hero.take(SetHouseRule{HouseRule::MoreSkillPoints, false}).skillPoints(), 12);
    }

    static void houseRuleThatIgnoresRankHoldsOnlyAtCreation() {
        Hero hero;
        hero.take(SetHouseRule{HouseRule::IgnoreRankAtCreation});
        QCOMPARE(hero.answer(choosingEdge("giant-killer")), "ok");
        hero.play(1);
        QVERIFY(!hero.has(FindingCode::RequirementUnmet));
        QCOMPARE(hero.answer(addingEdge("combat-reflexes")), "requirement_unmet");
    }

    static void houseRuleOfNoPowerPoints() {
        Hero hero;
        hero.freeEdge("arcane-background-magic").take(SetHouseRule{HouseRule::NoPowerPoints});
        QCOMPARE(hero.derived().powerPoints.total, 0);
        QCOMPARE(hero.derived().powerSlots.total, 3);
        Power power;
        power.cost = 3;
        QCOMPARE(castingOf(power, hero.character(), evaluate(hero.character())).modifier, -2);
    }
};

const bool isFreeBuildRegistered = registerTest<FreeBuildTest>();

} // namespace heldenhaus::tests

#include "free_build_test.moc"
