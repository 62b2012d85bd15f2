#include "core/fight/forecast/advice.h"
#include "core/fight/forecast/count_search.h"
#include "tests/core/fight/duels.h"
#include "tests/core/support/hero.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {
namespace {

Step gift(const std::string& id, const std::string& detail = {}) {
    return PutAbility{.ability = {.pick = {.ability = AbilityId(id), .detail = sameInBoth(detail)}}};
}

/// What a hit for two Wounds does to a Wild Card without Bennies.
QString harmTo(const std::vector<Step>& gifts, const DamageKinds& kinds, bool isHeavy = false) {
    const Vitals vitals = after(facing(having({}), swordsman(true, 0, gifts)),
                                {SetCounter{1, Counter::Bennies, 0}, EnterDamage{1, 14, 0, kinds, isHeavy}})
                              .at(1)
                              .vitals;
    return vitals.is(Status::Shaken) ? QString::number(vitals.wounds) : "unharmed";
}

Participant wielding(const DamageKinds& kinds) {
    NaturalWeapon weapon = weaponOf({.count = 1, .sides = 6});
    weapon.rules.kinds = kinds;
    return having({weapon}, true);
}

FightForecast cannyForecast(const Lineup& lineup) {
    return forecastFight(lineup, {.fights = 1'000}, usualFightRules());
}

} // namespace

class WardsTest : public QObject {
    Q_OBJECT

private slots:
    static void onlyMagicHarmsTheEthereal() {
        QCOMPARE(harmTo({}, {}), "2");
        QCOMPARE(harmTo({gift("ethereal")}, {DamageKind::Slashing}), "unharmed");
        QCOMPARE(harmTo({gift("ethereal")}, {DamageKind::Slashing, DamageKind::Magic}), "2");
        QCOMPARE(harmTo({gift("ethereal"), gift("weakness", "cold iron")}, {DamageKind::ColdIron}), "2");
        QCOMPARE(harmTo({gift("ethereal"), gift("weakness", "cold iron")}, {DamageKind::Cold}), "unharmed");
    }

    static void theInvulnerableAreShakenButWoundedOnlyByTheirWeakness() {
        QCOMPARE(harmTo({gift("invulnerability")}, {DamageKind::Magic}), "0");
        QCOMPARE(harmTo({gift("invulnerability", "Silber")}, {DamageKind::Silver}), "2");
        QCOMPARE(harmTo({gift("invulnerability"), gift("weakness", "garlic")}, {DamageKind::Bane}), "2");
        const TrackedFight twice = after(facing(having({}), swordsman(false, 0, {gift("invulnerability")})),
                                         {EnterDamage{1, 6}, EnterDamage{1, 6}});
        QVERIFY(twice.stands(1));
    }

    static void immunityStopsMagicFireButNotABurningBlade() {
        const std::vector dragon{gift("immunity", "fire and acid")};
        QCOMPARE(harmTo(dragon, {DamageKind::Acid}), "unharmed");
        QCOMPARE(harmTo(dragon, {DamageKind::Fire, DamageKind::Magic}), "unharmed");
        QCOMPARE(harmTo(dragon, {DamageKind::Slashing, DamageKind::Fire}), "2");
        QCOMPARE(harmTo(dragon, {DamageKind::Magic}), "2");
    }

    static void theElementsDoFourMoreOrLess() {
        QCOMPARE(harmTo({gift("environmental-resistance", "heat and thirst")}, {DamageKind::Fire}), "1");
        QCOMPARE(harmTo({gift("environmental-weakness", "Kälte")}, {DamageKind::Cold}), "3");
        QCOMPARE(harmTo({gift("environmental-weakness", "cold")}, {DamageKind::Fire}), "2");
    }

    static void theGargantuanTakeAndMakeOnlyHeavyAttacks() {
        QCOMPARE(harmTo({gift("gargantuan")}, {DamageKind::Magic}), "unharmed");
        QCOMPARE(harmTo({gift("gargantuan")}, {}, true), "2");
        const Participant titan = swordsman(true, 0, {gift("gargantuan")});
        QVERIFY(beyondHarm(against(titan, 1, titan, 1), Side::Foes, usualFightRules()).empty());
    }

    static void aPowerIsMagicAndWhatItsTrappingSays() {
        const Participant mage = having(
            {}, true,
            {addingEdge("arcane-background-magic"), AddPower{.power = PowerId("bolt"), .trapping = "a lance of ice"}});
        QVERIFY(mage.fighter().strikes.at(1).kinds == (DamageKinds{DamageKind::Cold, DamageKind::Magic}));
    }

    static void aTrappingMayBeOneLongWord() {
        QVERIFY(kindsMentionedIn("Feuerball") == DamageKinds{DamageKind::Fire});
        QVERIFY(kindsMentionedIn("icebolt") == DamageKinds{DamageKind::Cold});
        QVERIFY(kindsMentionedIn("Eisenhagel, a cutting wind").empty());
    }

    static void theCannyStepBackToFireWhatAloneCanWound() {
        Item gun{.type = ItemType::Weapon,
                 .damage = Damage{.count = 2, .sides = 8},
                 .range = "12/24/48",
                 .twoHanded = true,
                 .rules = {.kinds = {DamageKind::Silver}}};
        gun.name = sameInBoth("Gun");
        const Lineup lineup =
            against(swordsman(true, 0, {AddItem{gun}}), 1, swordsman(false, 0, {gift("invulnerability", "silver")}), 1);
        QVERIFY(cannyForecast(lineup).heroesWin() > 0.85);
    }

    static void aDetailThatIsNoKindIsLeftOutAndNamed() {
        const auto namesOf = [](const Step& step) {
            return leftOutOf(swordsman(true, 0, {step}).fighter(), usualFightRules()).size();
        };
        QCOMPARE(namesOf(gift("immunity", "fire")), 0U);
        QCOMPARE(namesOf(gift("immunity", "magic fire")), 1U);
        QCOMPARE(namesOf(gift("immunity", "fire, songs")), 1U);
        QCOMPARE(namesOf(gift("low-light-vision")), 0U);
        QCOMPARE(harmTo({gift("immunity", "magic fire")}, {DamageKind::Magic}), "2");
    }

    static void aRolledAttackThatCannotHarmSaysSo() {
        const RollAttack sureHit{.target = 1, .how = {.modifier = 30}};
        const TrackedFight fight =
            after(facing(having({}), swordsman(false, 0, {gift("ethereal")})), {sureHit, sureHit});
        QCOMPARE(lastNote(fight, Deed::Unharmed).who, 1);
        QVERIFY(!fight.at(1).vitals.is(Status::Shaken));
    }

    static void aSideThatCannotHarmIsToldSo() {
        const Participant ghost = swordsman(false, 0, {gift("ethereal")});
        const auto impasseOf = [](const Lineup& lineup) {
            return impasseIn(lineup, cannyForecast(lineup), usualFightRules());
        };
        QVERIFY(impasseOf(against(swordsman(true), 4, ghost, 3)) == Impasse::CannotHarm);
        QVERIFY(impasseOf(against(ghost, 1, swordsman(true), 1)) == Impasse::CannotBeHarmed);
        QVERIFY(!impasseOf(against(wielding({DamageKind::Magic}), 4, ghost, 1)));
        std::vector<int> counts;
        seekCountsFor(std::array{Difficulty::Deadly}, against(swordsman(true), 4, ghost, 3), 1, {}, usualFightRules(),
                      {}, [&](SoughtCount found) { counts.push_back(found.count); });
        QCOMPARE(counts, std::vector({0, 0}));
    }

    static void theCannyUseTheWeakerAttackThatHarmsAndLeaveAloneWhomTheyCannot() {
        const Participant ghost = swordsman(false, 0, {gift("ethereal")});
        QVERIFY(cannyForecast(against(wielding({DamageKind::Magic}), 4, ghost, 1)).heroesWin() > 0.9);
        Lineup lineup = against(swordsman(true, 3), 1, ghost, 1);
        lineup.push_back({.who = swordsman(false)});
        QVERIFY(cannyForecast(lineup).riskOf(lineup, 2) > 0.95);
    }
};

const bool isWardsTestRegistered = registerTest<WardsTest>();

} // namespace heldenhaus::tests

#include "wards_test.moc"
