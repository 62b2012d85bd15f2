#include "tests/core/fight/duels.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {

namespace {

/// Its strikes are a blade, a shot and a blast.
TrackedFight skirmishers() {
    const Damage damage{.count = 2, .sides = 6};
    return facing(having({weaponOf(damage, "10"), weaponOf(damage, "10", AreaOfEffect::Medium)}), having({}));
}

QList<int> attackModifiers(const TrackedFight& fight, int strikes) {
    QList<int> modifiers;
    for (int strike = 0; strike < strikes; ++strike) {
        modifiers << lastNote(after(fight, {RollAttack{.strike = strike, .target = 1}}), Deed::Attack).modifier;
    }
    return modifiers;
}

/// In its own turn, after a Vigor roll against being Stunned with so many successes, of which 2 stands for more too.
TrackedFight afterStunnedRoll(const Participant& hero, int successes) {
    const Participant foe = having({});
    for (std::uint64_t seed = 0;; ++seed) {
        TrackedFight fight =
            after(atTurnOf(facing(hero, foe, false, seed), 0), {SetStatus{0, Status::Stunned}, Recover{0}});
        if (fight.round == 1 && std::min(2, lastNote(fight, Deed::Recovery).amount) == successes) {
            return fight;
        }
    }
}

} // namespace

class ConditionsTest : public QObject {
    Q_OBJECT

private slots:
    static void theProneAreEasyToStrikeAndHardToShoot() {
        QCOMPARE(attackModifiers(skirmishers(), 3), (QList{0, 0, 0}));
        QCOMPARE(attackModifiers(after(skirmishers(), {SetStatus{1, Status::Prone}}), 3), (QList{2, -4, 0}));
    }

    static void theProneFightWorseButShootAsWell() {
        QCOMPARE(attackModifiers(after(skirmishers(), {SetStatus{0, Status::Prone}}), 3), (QList{-2, 0, 0}));
    }

    static void theStunnedAreProneVulnerableDistractedAndCannotAct() {
        const TrackedFight fight = after(skirmishers(), {SetStatus{1, Status::Stunned}});
        QCOMPARE(attackModifiers(fight, 2), (QList{2 + 2, 2 - 4}));
        QCOMPARE(lastNote(after(fight, {RollTrait{1, TraitId("spirit")}}), Deed::Trait).modifier, -2);
        QCOMPARE(refusalOf(fight, RollAttack{.who = 1}), "cannot_act");
    }

    static void theBoundCannotAttackAndTheEntangledCan() {
        QVERIFY(!act(after(skirmishers(), {SetStatus{0, Status::Bound}}), RollAttack{.target = 1}, usualFightRules()));
        QVERIFY(
            act(after(skirmishers(), {SetStatus{0, Status::Entangled}}), RollAttack{.target = 1}, usualFightRules()));
    }

    static void eachWoundCostsAnInchOfPaceUpToThree() {
        QCOMPARE(paceOf({.pace = 6, .worstPenalty = 3}, {.wounds = 2}), 4);
        QCOMPARE(paceOf({.pace = 6, .worstPenalty = 3}, {.wounds = 5}), 3);
        QCOMPARE(paceOf({.pace = 2, .worstPenalty = 3}, {.wounds = 3}), 1);
        QCOMPARE(paceOf({.pace = 0, .worstPenalty = 3}, {.wounds = 3}), 0);
    }

    static void theWoundCapComesBeforeTheSoak() {
        Character capped = swordsman(true).character();
        capped.rules.constants.settingRules.push_back(HouseRule::WoundCap);
        const auto hitFor40 = [](const Participant& hero) {
            return after(facing(hero, having({})), {EnterDamage{0, 40}});
        };
        QCOMPARE(hitFor40(swordsman(true)).woundsToSoak(), 8);
        QCOMPARE(hitFor40(Participant(capped)).woundsToSoak(), 4);
        QCOMPARE(after(given(hitFor40(Participant(capped)), DecideSoak(), {{0, {4}}}), {DecideSoak{false}})
                     .at(0)
                     .vitals.wounds,
                 3);
    }

    static void stunnedEndsByVigorAndNotByTimeOrABenny() {
        const Participant hero =
            having({TraitBonus{TraitChange::DieSteps, TraitId("vigor"), 2}, StatBonus{Stat::Recovery, 3}}, true);
        const TrackedFight failed = afterStunnedRoll(hero, 0);
        QCOMPARE(lastNote(failed, Deed::Recovery).dice.front().sides, 10);
        QCOMPARE(lastNote(failed, Deed::Recovery).modifier, 3 - 2);
        QVERIFY(after(failed, {NextTurn(), NextTurn(), NextTurn(), NextTurn()}).at(0).vitals.is(Status::Stunned));
        QVERIFY(!act(failed, Recover{.who = 0, .spendsBenny = true}, usualFightRules()));
        const Vitals recovered = afterStunnedRoll(hero, 1).at(0).vitals;
        QVERIFY(!recovered.is(Status::Stunned) && recovered.is(Status::Prone));
    }

    static void afterStunnedVulnerableLastsATurnLongerWithoutARaise() {
        for (const auto& [successes, turns] : {std::pair(1, 2), {2, 1}}) {
            TrackedFight fight = afterStunnedRoll(having({}), successes);
            for (int turn = 0; turn < turns; ++turn) {
                fight = atTurnOf(fight, 0);
                QVERIFY(fight.at(0).vitals.isVulnerable(usualFightRules()) &&
                        fight.at(0).vitals.isDistracted(usualFightRules()));
                fight = after(fight, {NextTurn()});
            }
            QVERIFY(!fight.at(0).vitals.isVulnerable(usualFightRules()));
        }
    }
};

const bool isConditionsTestRegistered = registerTest<ConditionsTest>();

} // namespace heldenhaus::tests

#include "conditions_test.moc"
