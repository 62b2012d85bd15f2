#include "tests/core/support/hero.h"

namespace heldenhaus::tests {

class DetailsTest : public QObject {
    Q_OBJECT

private slots:
    static void theQuestionOfDoubleCostNamesAllAndCanBeSwitchedOff() {
        Hero hero;
        QCOMPARE(hero.answer(raising("notice")), "double_cost");
        const Objection question = hero.lastObjection();
        QVERIFY(question.isQuestion());
        QCOMPARE(question.subject.id, "notice");
        QCOMPARE(question.doubleCost.attribute, TraitId("smarts"));
        QCOMPARE(question.doubleCost.price, 2);
        QCOMPARE(question.doubleCost.usualPrice, 1);
        hero.take(AskDoubleCost{false});
        QCOMPARE(hero.answer(raising("notice")), "ok");
        QCOMPARE(hero.skillPoints(), 10);
    }

    static void aRefusalComesBeforeAnyQuestion() {
        Hero hero;
        hero.raise("notice", 4).raise("stealth").raise("riding");
        QCOMPARE(hero.answer(raising("riding")), "not_enough_points");
        QCOMPARE(hero.answer(addingEdge("brawny")), "not_enough_points");
        QCOMPARE(hero.lastObjection().lacking, 2);
    }

    static void anUntrainedSkillMeetsNoRequirement() {
        Hero hero(homeSetting(
            R"("edges": [{"name": "Rider", "requires": [{"type": "trait", "trait": "riding", "die": "d4"}, {"type": "folk", "folk": "human"}]}])"));
        hero.freeEdge("rider");
        QCOMPARE(hero.finding(FindingCode::RequirementUnmet).unmet.size(), 1U);
        hero.raise("riding");
        QVERIFY(!hero.has(FindingCode::RequirementUnmet));
        hero.folk("elf").major("heroic");
        QCOMPARE(hero.answer(addingEdge("rider")), "requirement_unmet");
    }

    static void aPrintedTrademarkWeaponParriesOnlyInHand() {
        Hero hero(builtIn("core"));
        hero.freeBuild().raise("strength").edge("trademark-weapon", "Axe").equip("mace");
        QCOMPARE(hero.derived().parry.total, 2);
        hero.equip("axe");
        QCOMPARE(hero.derived().parry.total, 3);
        hero.edge("improved-trademark-weapon");
        QCOMPARE(hero.derived().parry.total, 4);
        QCOMPARE(hero.attacks(), "d6+d6 at 0, d6+d6 at 2, d6 at 0");
        QCOMPARE(hero.answer(addingEdge("trademark-weapon", "AXE")), "already_taken");
        QCOMPARE(hero.answer(addingEdge("improved-trademark-weapon", "mace")), "requirement_unmet");
    }

    static void professionalAndExpertRaiseTheNamedTrait() {
        Hero hero;
        hero.take(SetFreeBuild{.on = true, .earlierAdvances = 16}).raise("fighting", 5);
        QCOMPARE(hero.answer(addingEdge("professional")), "detail_needed");
        QCOMPARE(hero.answer(addingEdge("professional", "juggling")), "unknown_entry");
        QCOMPARE(hero.answer(addingEdge("professional", "vigor")), "requirement_unmet");
        QCOMPARE(hero.answer(addingEdge("professional", "Kämpfen")), "ok");
        QCOMPARE(hero.die("fighting"), "d12+1");
        QCOMPARE(hero.answer(addingEdge("expert")), "ok");
        QCOMPARE(hero.die("fighting"), "d12+2");
        QCOMPARE(hero.derived().parry.total, 9);
    }

    static void scholarRepeatsForEachSkill() {
        Hero hero;
        hero.freeBuild().edge("scholar", "occult").edge("scholar", "science");
        QCOMPARE(hero.answer(addingEdge("scholar", "occult")), "already_taken");
        QCOMPARE(hero.answer(addingEdge("scholar", "riding")), "not_an_option");
        hero.take(RemoveEdge{{EdgeId("scholar"), "Okkultismus"}});
        QCOMPARE(hero.trait("occult").roll.total, 0);
        QCOMPARE(hero.trait("science").roll.total, 2);
    }

    static void aHindranceWithASubjectRepeats() {
        Hero hero;
        hero.minor("phobia", "Spiders").major("phobia", "Fire");
        QCOMPARE(hero.hindrancePoints(), 3);
        QCOMPARE(hero.answer(AddHindrance{.hindrance = HindranceId("phobia"), .detail = "spiders"}), "already_taken");
        QCOMPARE(hero.answer(AddHindrance{HindranceId("loyal"), HindranceLevel::Major}), "no_such_level");
        QCOMPARE(hero.take(removingHindrance("phobia", "Spiders")).hindrances(), "phobia:major");
    }

    static void brutePricesAthleticsByStrength() {
        Hero hero;
        hero.raise("strength", 2).raise("athletics", 2);
        QCOMPARE(hero.skillPoints(), 8);
        QCOMPARE(hero.freeEdge("brute").skillPoints(), 10);
        QCOMPARE(hero.trait("athletics").linked, TraitId("strength"));
    }

    static void linguistKnowsHalfSmartsInLanguages() {
        Hero hero;
        hero.raise("smarts").freeEdge("linguist");
        for (const char* name : {"Elvish", "Dwarvish", "Orcish", "Giant"}) {
            hero.take(AddSkill{.name = name, .subjectOf = TraitId("language")});
        }
        QCOMPARE(hero.die("language-orcish"), "d6");
        QCOMPARE(hero.die("language-giant"), "d4-2");
        QCOMPARE(hero.raise("smarts").die("language-giant"), "d6");
        QCOMPARE(hero.skillPoints(), 12);
    }

    static void aCustomSkillIsPricedLikeAnyAndGoesOnlyUnused() {
        Hero hero;
        QCOMPARE(hero.answer(AddSkill{" ", TraitId("smarts")}), "name_needed");
        QCOMPARE(hero.answer(AddSkill{"Reiten", TraitId("smarts")}), "already_taken");
        QCOMPARE(hero.answer(AddSkill{"Cooking", TraitId("charm")}), "unknown_entry");
        QCOMPARE(hero.take(AddSkill{"Cooking", TraitId("smarts")}).raise("cooking", 2).skillPoints(), 9);
        QCOMPARE(hero.answer(RemoveSkill{TraitId("cooking")}), "still_in_use");
        hero.lower("cooking").lower("cooking").freeBuild().edge("master", "cooking");
        QCOMPARE(hero.answer(RemoveSkill{TraitId("cooking")}), "still_in_use");
        QCOMPARE(hero.answer(RemoveSkill{TraitId("riding")}), "not_custom");
        QCOMPARE(hero.take(removingEdge("master")).take(RemoveSkill{TraitId("cooking")}).die("cooking"), "missing");
    }

    static void powersNeedASlotAndTheirRank() {
        Hero hero;
        QCOMPARE(hero.answer(addingPower("bolt")), "no_power_slot");
        hero.freeEdge("arcane-background-gifted").major("heroic").edge("new-powers");
        QCOMPARE(hero.answer(addingPower("fly")), "requirement_unmet");
        hero.take(addingPower("fly")).take(addingPower("bolt"));
        QCOMPARE(hero.finding(FindingCode::RequirementUnmet).subject.id, "fly");
        QCOMPARE(hero.answer(addingPower("bolt")), "already_taken");
        hero.take(removingEdge("new-powers"));
        QCOMPARE(hero.finding(FindingCode::TooManyPowers).amount, 1);
        QCOMPARE(hero.take(RemovePower{PowerId("fly")}).powers(), "bolt");
    }

    static void anotherDetailGoesToTheEdgesThatBuildOnIt() {
        Hero hero(builtIn("core"));
        hero.freeBuild()
            .edge("trademark-weapon", "rapier")
            .edge("improved-trademark-weapon")
            .edge("trademark-weapon", "dagger");
        QCOMPARE(hero.answer(SetEdgeDetail{{EdgeId("trademark-weapon"), "rapier"}, "dagger"}), "already_taken");
        hero.take(scripted(
            R"({"do": "set_edge_detail", "edge": "trademark-weapon", "detail": "Rapier", "to": "Long Sword"})"));
        QStringList details;
        for (const HeldEdge& held : hero.sheet().edges) {
            details << text(held.detail);
        }
        QCOMPARE(details.join(u' '), "long-sword long-sword dagger");
        QCOMPARE(hero.edge("luck").answer(SetEdgeDetail{{EdgeId("luck")}, "dice"}), "takes_no_detail");
    }
};

const bool isDetailsRegistered = registerTest<DetailsTest>();

} // namespace heldenhaus::tests

#include "details_test.moc"
