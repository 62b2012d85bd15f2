#include "core/base/algorithms.h"
#include "core/evaluation/play_values.h"
#include "tests/core/support/hero.h"

namespace heldenhaus::tests {

class PlayValuesTest : public QObject {
    Q_OBJECT

private slots:
    static void aSituationalBonusChangesOnlyTheOdds() {
        Hero hero(builtIn("core"));
        hero.raise("vigor").freeEdge("attractive");
        const TraitLine persuasion = hero.trait("persuasion");
        QCOMPARE(persuasion.roll.total, 0);
        QCOMPARE(oddsIn({}, persuasion, 0, 4, false).success, 0.25);
        QCOMPARE(oddsIn(hero.sheet().situations, persuasion, 0, 4, false).success, 0.5);
        QCOMPARE(oddsIn(hero.sheet().situations, hero.trait("notice"), 0, 4, false).success, 0.25);
        hero.play(1).edge("very-attractive");
        QCOMPARE(hero.sheet().situations.size(), 1U);
        QCOMPARE(hero.sheet().situations.front().bonus.amount, 2);
    }

    static void aRerollHelpsUnlessTheRollWasACriticalFailure() {
        // Of a Wild Card's 24 rolls of d4 and d6, 15 succeed and 8 can be rolled again.
        const std::vector<HeldSituation> reroll{{.bonus = {.reroll = true}}};
        QCOMPARE(oddsIn(reroll, Hero().trait("notice"), 0, 4, true).success, (15.0 / 24) + (8.0 / 24 * 15 / 24));
    }

    static void edgesHelpAgainstShakenAndWounds() {
        Hero hero(builtIn("core"));
        hero.freeBuild().edge("combat-reflexes").edge("iron-jaw").edge("nerves-of-steel");
        QCOMPARE(hero.derived().recovery.total, 2);
        QCOMPARE(hero.derived().soak.total, 2);
        const auto penalty = [&](int wounds) {
            return woundPenaltyAt(wounds, hero.character().rules.constants, hero.derived());
        };
        QCOMPARE((std::array{penalty(1), penalty(2), penalty(3), penalty(4)}), (std::array{0, -1, -2, -2}));
        hero.edge("improved-nerves-of-steel");
        QCOMPARE(hero.derived().ignoredWoundPenalty.total, 2);
    }

    static void scaleAndReachFollowSize() {
        for (const auto& [size, scale, reach] : {std::tuple(-4, -6, 0),
                                                 {-3, -4, 0},
                                                 {-2, -2, 0},
                                                 {-1, 0, 0},
                                                 {3, 0, 0},
                                                 {4, 2, 1},
                                                 {7, 2, 1},
                                                 {8, 4, 2},
                                                 {12, 6, 3},
                                                 {20, 6, 3}}) {
            Hero hero(builtIn("core"));
            hero.take(PutAbility{{.pick = {.ability = AbilityId("size"), .rating = size}}});
            QCOMPARE(hero.derived().scale, scale);
            QCOMPARE(hero.sheet().attacks.back().reach, reach);
        }
    }

    static void anUnarmoredHeroSoaksBetterUntilArmourIsWorn() {
        Hero hero;
        hero.take(scripted(R"({"do": "set_house_rule", "rule": "unarmored_hero"})")).equip("small-shield");
        QCOMPARE(hero.derived().soak.total, 2);
        QCOMPARE(hero.equip("leather-armor").derived().soak.total, 0);
    }

    static void bornAHeroHasTwoNames() {
        Hero hero;
        hero.take(SetHouseRule{HouseRule::BornAHero});
        QCOMPARE(hero.sheet().atCreation.rank, Rank::Legendary);
        hero.take(SetHouseRule{HouseRule::IgnoreRankAtCreation, false});
        QCOMPARE(hero.sheet().atCreation.rank, Rank::Novice);
    }

    static void multipleLanguagesStartAtD6() {
        Hero hero;
        hero.take(AddSkill{.name = "Elvish", .subjectOf = TraitId("language")})
            .take(SetHouseRule{HouseRule::MultipleLanguages});
        QCOMPARE(hero.die("language-elvish"), "d6");
        QCOMPARE(hero.skillPoints(), 12);
        QCOMPARE(hero.take(SetHouseRule{HouseRule::MultipleLanguages, false}).die("language-elvish"), "d4-2");
    }

    static void wealthReplacesCashInPlay() {
        Hero hero;
        hero.take(SetHouseRule{HouseRule::Wealth}).freeEdge("rich").take(AddItem{ItemId("dagger")});
        QCOMPARE(hero.cash(), 1475);
        QCOMPARE(hero.play(0).take(AddItem{ItemId("long-sword")}).cash(), 1475);
        QCOMPARE(Die{.level = hero.derived().wealth.total}.sides(), 8);
    }

    static void aSettingSwitchesRulesOnForEveryone() {
        Hero hero(homeSetting(R"("constants": {"setting_rules": ["more_skill_points", "wound_cap"]})"));
        QCOMPARE(hero.skillPoints(), 15);
        QCOMPARE(hero.answer(SetHouseRule{HouseRule::WoundCap, false}), "rule_of_setting");
        QCOMPARE(rulesInForce(hero.take(SetHouseRule{HouseRule::WoundCap}).character()).size(), 2U);
    }
};

const bool isPlayValuesRegistered = registerTest<PlayValuesTest>();

} // namespace heldenhaus::tests

#include "play_values_test.moc"
