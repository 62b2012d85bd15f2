#include "tests/core/fight/duels.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {
namespace {

TrackedFight withPowers(const std::vector<std::string>& powers, const Participant& foe = swordsman(true)) {
    return atTurnOf(facing(mageOf(powers), foe), 0);
}

/// The caster's total, and the foe's if it resists.
TrackedFight cast(const TrackedFight& fight, const std::string& name, std::vector<int> targets, int total,
                  int resisting = 2, MoveChoice choice = {}) {
    return given(fight, moveCalled(fight, 0, name, std::move(targets), std::move(choice)),
                 {{0, {total}}, {1, {resisting}}});
}

int pointsSpentIn(const TrackedFight& fight) { return fight.fighter(0).powerPoints - fight.at(0).vitals.powerPoints; }

MoveChoice withModifiers(std::initializer_list<const char*> ids) {
    MoveChoice choice;
    for (const char* id : ids) {
        choice.modifiers.push_back({ModifierId(id)});
    }
    return choice;
}

} // namespace

class PowersTest : public QObject {
    Q_OBJECT

private slots:
    static void anEffectIsExplainedByItsName() {
        const TrackedFight fight = cast(withPowers({"protection"}), "Protection", {0}, 8);
        QCOMPARE(fight.fighter(0).toughness, 6 + 4);
        const Participant& mage = fight.participant(0);
        QCOMPARE(mage.character().rules.find(mage.sheet().derived.armor().parts.front().source.entry)->name.en,
                 "Protection");
    }

    static void aSecondCastingReplacesTheFirst() {
        const TrackedFight fight = cast(cast(withPowers({"protection"}), "Protection", {0}, 8), "Protection", {0}, 4);
        QCOMPARE(fight.fighter(0).toughness, 6 + 2);
    }

    static void itEndsWithTheCastersFifthTurnUnlessMaintained() {
        TrackedFight fight = cast(withPowers({"protection"}), "Protection", {1}, 4);
        while (fight.round < 5) {
            fight = after(fight, {NextRound()});
        }
        fight = atTurnOf(fight, 0);
        QCOMPARE(fight.markers.size(), 1U);
        QVERIFY(after(fight, {NextTurn()}).markers.empty());
        fight = after(fight, {ChangeMarker{1, "protection", true}, NextTurn()});
        QCOMPARE(fight.markers.front().lastRound, 10);
        QCOMPARE(pointsSpentIn(fight), 2);
    }

    static void modifiersAndRecipientsAddUp() {
        const TrackedFight fight = cast(withPowers({"protection"}), "Protection", {0, 1}, 4, 2,
                                        withModifiers({"more-armor", "toughness", "range"}));
        QCOMPARE(pointsSpentIn(fight), 1 + 1 + 1 + 1 + 1);
        QCOMPARE(fight.fighter(1).toughness, 6 + 4);
        QCOMPARE(fight.fighter(1).armor[BodyPart::Torso], 1);
    }

    static void onlyAnAreaOrRecipientsReachSeveral() {
        const TrackedFight fight = withPowers({"stun"});
        QCOMPARE(refusalOf(fight, moveCalled(fight, 0, "Stun", {1, 0})), "one_target");
        QCOMPARE(refusalOf(fight, moveCalled(fight, 0, "Stun", {1, 0}, withModifiers({"area-effect"}))), "ok");
    }

    static void aBoltsModifiersChangeItsDamage() {
        const TrackedFight fight = cast(withPowers({"bolt"}, having({StatBonus{Stat::Armor, 300}})), "Bolt", {1}, 4, 2,
                                        withModifiers({"damage", "armor-piercing", "fatigue", "lingering-damage"}));
        QCOMPARE(lastNote(fight, Deed::Damage).dice.size(), 3U);
        QCOMPARE(lastNote(fight, Deed::Damage).against, 304);
        QCOMPARE(fight.at(1).vitals.fatigue, 1);
        QCOMPARE(pointsSpentIn(fight), 1 + 2 + 1 + 2 + 2);
        const TrackedFight burning = atTurnOf(fight, 1);
        QCOMPARE(lastNote(burning, Deed::Damage).dice.front().sides, 4);
        QVERIFY(after(burning, {NextTurn()}).markers.empty());
    }

    static void aMissCostsAllAndAFailureOnePoint() {
        const TrackedFight fight = withPowers({"bolt"}, having({FightKnack{Knack::RangedDefence, 4}}));
        QCOMPARE(pointsSpentIn(cast(fight, "Bolt", {1}, 2, 2, withModifiers({"damage"}))), 3);
        QCOMPARE(pointsSpentIn(cast(fight, "Bolt", {1}, -1, 2, withModifiers({"damage"}))), 1);
    }

    static void aBacklashTiresAndEndsAllPowers() {
        const TrackedFight fight =
            cast(cast(withPowers({"protection", "smite"}), "Protection", {1}, 4), "Smite", {0}, 1);
        QCOMPARE(fight.at(0).vitals.fatigue, 1);
        QCOMPARE(fight.fighter(1).toughness, 6);
    }

    static void aCasterWhoIsHurtRollsSmartsToKeepThem() {
        const TrackedFight fight = cast(withPowers({"smite"}), "Smite", {1}, 4);
        QCOMPARE(given(fight, EnterDamage{0, 6}, {{0, {4}}}).markers.size(), 1U);
        QVERIFY(given(fight, EnterDamage{0, 6}, {{0, {3}}}).markers.empty());
        QVERIFY(after(fight, {SetCounter{0, Counter::Wounds, 4}}).markers.empty());
    }

    static void aBoostPassesADTwelveAndALoweringIsShakenOff() {
        const TrackedFight fight = withPowers({"boost-lower-trait"}, swordsman(true, 3));
        const MoveChoice vigor{.trait = TraitId("vigor")};
        QCOMPARE(cast(fight, "Boost", {1}, 8, 2, vigor).fighter(1).vigor.modifier, 2);
        const TrackedFight lowered = atTurnOf(cast(fight, "Lower", {1}, 4, 2, vigor), 1);
        QCOMPARE(lowered.fighter(1).vigor.sides, 10);
        QCOMPARE(given(lowered, NextTurn(), {{1, {3}}}).fighter(1).vigor.sides, 10);
        QCOMPARE(given(lowered, NextTurn(), {{1, {4}}}).fighter(1).vigor.sides, 12);
    }

    static void aRaiseMakesItHarderToResist() {
        const TrackedFight fight = withPowers({"stun"});
        QVERIFY(cast(fight, "Stun", {1}, 4, 3).at(1).vitals.is(Status::Stunned));
        QVERIFY(!cast(fight, "Stun", {1}, 4, 4).at(1).vitals.is(Status::Stunned));
        QCOMPARE(lastNote(given(fight, moveCalled(fight, 0, "Stun", {1}), {{0, {8}}}), Deed::Resist).modifier, -2);
    }

    static void aSleeperIsHelplessUntilHurt() {
        const TrackedFight fight = cast(withPowers({"slumber"}), "Slumber", {1}, 4);
        QCOMPARE(refusalOf(fight, RollAttack{.who = 1}), "cannot_act");
        QCOMPARE(previewOf({.target = 1}, fight, usualFightRules()).modifier, 4);
        QVERIFY(after(fight, {EnterDamage{1, 6}}).markers.empty());
    }

    static void healingRaisesTheFallen() {
        const TrackedFight fight =
            cast(after(withPowers({"healing"}), {SetCounter{1, Counter::Wounds, 4}}), "Healing", {1}, 8);
        QVERIFY(fight.stands(1) && fight.at(1).vitals.wounds == 2 && fight.at(1).vitals.fate == Fate::None);
    }

    static void aPotionTakesNoRollAndIsUsedUp() {
        const Participant drinker = swordsman(true, 0, {AddItem{ItemId("healing-potion")}});
        TrackedFight fight = after(facing(drinker, having({})), {SetCounter{0, Counter::Wounds, 2}});
        fight = after(fight, {moveCalled(fight, 0, "Healing")});
        QCOMPARE(fight.at(0).vitals.wounds, 1);
        QCOMPARE(refusalOf(fight, moveCalled(fight, 0, "Healing")), "used_up");
    }

    static void withoutPowerPointsAFailureShakesAndEachPowerWeighs() {
        const TrackedFight fight = cast(
            facing(under(HouseRule::NoPowerPoints, mageOf({"protection", "smite"})), having({})), "Protection", {0}, 4);
        QCOMPARE(lastNote(after(fight, {moveCalled(fight, 0, "Smite", {0})}), Deed::Move).modifier, -1 - 1);
        const TrackedFight failed = cast(fight, "Smite", {0}, 3);
        QVERIFY(failed.markers.empty() && failed.at(0).vitals.is(Status::Shaken));
    }
};

const bool isPowersTestRegistered = registerTest<PowersTest>();

} // namespace heldenhaus::tests

#include "powers_test.moc"
