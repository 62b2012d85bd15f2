#include "core/fight/forecast/verdict.h"
#include "tests/core/fight/duels.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {
namespace {

/// A sure bite for so much damage, and the victim's Vigor total.
TrackedFight bitten(const Step& venom, const Participant& victim, int damage, int vigor) {
    const TrackedFight fight =
        after(facing(having({}, false, {ability("bite"), venom}), victim), {SetCounter{1, Counter::Bennies, 0}});
    const Answers answers{.rolls = {{.totals = {7}},
                                    {.key = {.isDamage = true}, .totals = {damage}},
                                    {.key = {.who = 1}, .totals = {vigor}}}};
    return act(fight, RollAttack{.strike = 1, .target = 1}, usualFightRules(), answers).value();
}

TrackedFight manoeuvre(const TrackedFight& fight, const std::string& name, int own, int other,
                       const std::string& trait = {}) {
    return given(fight, moveCalled(fight, 0, name, {1}, {.trait = TraitId(trait)}), {{0, {own}}, {1, {other}}});
}

} // namespace

class FeatsTest : public QObject {
    Q_OBJECT

private slots:
    static void aVenomNeedsAHitThatShakesAndAFailedRoll() {
        const Step mild = ability("poison", -1);
        QCOMPARE(bitten(mild, swordsman(true), 6, 3).at(1).vitals.fatigue, 1);
        QCOMPARE(bitten(mild, swordsman(true), 6, 4).at(1).vitals.fatigue, 0);
        QCOMPARE(bitten(mild, swordsman(true), 5, 3).at(1).vitals.fatigue, 0);
        QCOMPARE(bitten(mild, swordsman(true, 0, {ability("undead")}), 8, 3).at(1).vitals.fatigue, 0);
    }

    static void aLethalVenomKillsInTime() {
        TrackedFight fight = bitten(ability("poison", 0, "lethal"), swordsman(true), 6, 3);
        QVERIFY(fight.at(1).vitals.is(Status::Stunned) && fight.at(1).vitals.wounds == 1);
        for (int round = 0; round < 13; ++round) {
            fight = after(fight, {NextRound()});
        }
        QVERIFY(fight.at(1).vitals.fate == Fate::Dead);
    }

    static void paralysisAndStunDiffer() {
        QCOMPARE(bitten(ability("paralysis"), swordsman(true), 6, 3).fighter(1).knacks[Knack::Helpless], 1);
        QCOMPARE(bitten(ability("paralysis"), swordsman(true), 2, 3).fighter(1).knacks[Knack::Helpless], 0);
        QVERIFY(bitten(ability("stun"), swordsman(true), 2, 3).at(1).vitals.is(Status::Stunned));
    }

    static void fearShakesExtrasAndSendsWildCardsToTheTable() {
        const auto frightened = [](const Participant& victim) {
            const TrackedFight fight = facing(having({}, false, {ability("fear", -2)}), victim);
            return given(fight, moveCalled(fight, 0, "Fear"), {{1, {3}}});
        };
        QVERIFY(frightened(swordsman(false)).at(1).vitals.is(Status::Shaken));
        QVERIFY(lastNote(frightened(swordsman(true)), Deed::Table).amount > 2);
        QVERIFY(!frightened(swordsman(false, 0, {ability("fearless")})).at(1).vitals.is(Status::Shaken));
    }

    static void oneRerollAgainstFearLeavesTheOthersAsTheyWere() {
        const TrackedFight fight = startFight(
            "Crypt", against(having({}, false, {ability("fear")}), 1, swordsman(true), 2), {3}, usualFightRules());
        QCOMPARE(openingsIn(fight).size(), 1U);
        const TrackedFight frightened = given(fight, openingsIn(fight).front(), {{1, {2}}, {2, {2}}});
        QVERIFY(openingsIn(frightened).empty());
        const Answers passes{.habits = {.rollsOwnDice = {{true, true}}},
                             .rolls = {{.key = {.who = 1, .attempt = 1}, .totals = {5}}}};
        const TrackedFight rerolled = act(frightened, Reroll{{.who = 1}}, usualFightRules(), passes).value();
        QCOMPARE(std::ranges::count(rerolled.log, Deed::Table, &FightNote::deed), 1);
        QVERIFY(lastNote(rerolled, Deed::Table) == lastNote(frightened, Deed::Table));
    }

    static void aPhobiaOutlastsTheFight() {
        const TrackedFight fight = facing(having({}), swordsman(true));
        UseMove fright = moveCalled(fight, 0, "Fear check");
        // So that a d20 gives 20 or 21 a tenth of the time.
        fright.how.modifier = -10;
        TrackedFight tried = fight;
        while (lastNote(given(tried, fright, {{1, {2}}}), Deed::Table).subject.en != "Major phobia") {
            tried.random.next();
        }
        const HeroState state = given(tried, fright, {{1, {2}}}).stateOf(1);
        QVERIFY(state.injuries.size() == 1 && state.injuries.front().mending == Mending::Never);
    }

    static void aSwarmNeedsNoRollAndFindsTheBarestPart() {
        const TrackedFight fight = facing(having({}, false, {ability("swarm")}), swordsman(true));
        const FightNote damage = lastNote(after(fight, {moveCalled(fight, 0, "Swarm", {1})}), Deed::Damage);
        QCOMPARE(damage.against, 5);
        QCOMPARE(damage.dice.size(), 2U);
        QVERIFY(after(fight, {EnterDamage{0, 30, 0, {DamageKind::Slashing}}}).stands(0));
        QVERIFY(!after(fight, {EnterDamage{0, 30, 0, {DamageKind::Fire}}}).stands(0));
    }

    static void aTestMustBeatTheLinkedAttribute() {
        const TrackedFight fight = facing(swordsman(true), swordsman(true));
        QVERIFY(!manoeuvre(fight, "Test: distract", 6, 6, "fighting").at(1).vitals.is(Status::Distracted));
        const TrackedFight won = manoeuvre(fight, "Test: distract", 9, 6, "fighting");
        QCOMPARE(lastNote(won, Deed::Resist).trait.str(), "agility");
        QVERIFY(won.at(1).vitals.is(Status::Distracted) && !won.at(1).vitals.is(Status::Shaken));
        QVERIFY(manoeuvre(fight, "Test: expose", 10, 6, "fighting").at(1).vitals.is(Status::Shaken));
    }

    static void supportHelpsOneAction() {
        const TrackedFight fight = manoeuvre(facing(swordsman(true), swordsman(true)), "Support", 8, 0, "fighting");
        const RollTrait notice{1, TraitId("spirit")};
        QCOMPARE(lastNote(after(fight, {notice}), Deed::Trait).modifier, 2);
        QCOMPARE(lastNote(after(fight, {notice, notice}), Deed::Trait).modifier, 0);
    }

    static void defendingLastsUntilTheNextTurn() {
        TrackedFight fight = atTurnOf(facing(swordsman(true), swordsman(true)), 0);
        fight = after(fight, {moveCalled(fight, 0, "Defend")});
        QCOMPARE(fight.fighter(0).parry, 9);
        QCOMPARE(atTurnOf(after(fight, {NextTurn()}), 0).fighter(0).parry, 5);
    }

    static void aSecondHoldBindsAndASuccessLoosensOneStage() {
        const TrackedFight held = manoeuvre(facing(swordsman(true), swordsman(true)), "Grapple", 5, 4);
        QVERIFY(held.at(1).vitals.is(Status::Entangled));
        const TrackedFight bound = manoeuvre(held, "Grapple", 5, 4);
        QVERIFY(bound.at(1).vitals.is(Status::Bound));
        const Vitals looser = given(bound, Recover{1}, {{1, {4}}}).at(1).vitals;
        QVERIFY(looser.is(Status::Entangled) && !looser.is(Status::Bound));
        QVERIFY(!given(bound, Recover{1}, {{1, {8}}}).at(1).vitals.isHeld());
    }

    static void grittyDamageInjuresAndHealingMends() {
        const TrackedFight fight = after(facing(under(HouseRule::GrittyDamage, swordsman(true)), having({})),
                                         {EnterDamage{0, 10}, DecideSoak{false}});
        QVERIFY(fight.markers.size() == 1 && fight.markers.front().mending == Mending::Healed);
        QVERIFY(after(fight, {SetCounter{0, Counter::Wounds, 0}}).markers.empty());
    }

    static void convictionAddsADieUntilTheNextTurn() {
        const TrackedFight fight = after(atTurnOf(facing(under(HouseRule::Conviction, swordsman(true)), having({})), 0),
                                         {SetCounter{0, Counter::Conviction, 1}, Spend{0, true}});
        const RollTrait vigor{0, TraitId("vigor")};
        QCOMPARE(lastNote(after(fight, {vigor}), Deed::Trait).dice.size(), 3U);
        QCOMPARE(lastNote(after(atTurnOf(after(fight, {NextTurn()}), 0), {vigor}), Deed::Trait).dice.size(), 2U);
    }

    static void highAdventureLendsAnEdgeForABennyUntilTheNextTurn() {
        const auto borrowing = [](const std::string& edge) {
            return BorrowEdge{0, Shared(*builtInLibrary().find(SettingId("core"))->edges.find(EdgeId(edge)))};
        };
        const Participant hero = under(HouseRule::HighAdventure, swordsman(true));
        const TrackedFight before = atTurnOf(facing(hero, having({})), 0);
        // It needs Strength and Vigor d8.
        const TrackedFight fight = after(before, {borrowing("brawler")});
        QCOMPARE(fight.fighter(0).toughness, before.fighter(0).toughness + 1);
        QCOMPARE(fight.at(0).vitals.bennies, before.at(0).vitals.bennies - 1);
        QCOMPARE(atTurnOf(after(fight, {NextTurn()}), 0).fighter(0).toughness, before.fighter(0).toughness);
        QCOMPARE(refusalOf(fight, borrowing("brawler")), "not_in_this_fight");
        QCOMPARE(refusalOf(after(before, {EnterDamage{0, 15}}), borrowing("iron-jaw")), "ok");
        QVERIFY(contains(rulesOfFights, HouseRule::HighAdventure));
        for (const char* barred : {"block", "martial-warrior", "luck", "trademark-weapon"}) {
            QCOMPARE(refusalOf(before, borrowing(barred)), "not_in_this_fight");
        }
        QCOMPARE(refusalOf(after(before, {SetCounter{0, Counter::Bennies, 0}}), borrowing("brawler")), "no_benny");
        QCOMPARE(refusalOf(facing(swordsman(true), having({})), borrowing("brawler")), "not_in_this_fight");
    }

    static void theOtherSettingRulesAct() {
        const auto duelUnder = [](HouseRule rule) {
            return facing(under(rule, mageOf({"smite"})), under(rule, swordsman(true)));
        };
        QCOMPARE(after(duelUnder(HouseRule::HardChoices), {SetStatus{0}, Recover{0, true}}).pool, 1);
        QCOMPARE(rerollsIn(given(duelUnder(HouseRule::DumbLuck), RollTrait{0, TraitId("vigor")}, {{0, {1}}})).size(),
                 1U);
        QVERIFY(rerollsIn(given(duelUnder(HouseRule::WoundCap), RollTrait{0, TraitId("vigor")}, {{0, {1}}})).empty());
        QVERIFY(given(after(duelUnder(HouseRule::HeroesNeverDie), {SetCounter{0, Counter::Wounds, 4}}),
                      RollToSurvive{0}, {{0, {1}}})
                    .at(0)
                    .vitals.fate == Fate::None);
        QVERIFY(
            lastNote(manoeuvre(duelUnder(HouseRule::CreativeCombat), "Test", 12, 2, "fighting"), Deed::Table).amount >=
            2);
        QVERIFY(lastNote(manoeuvre(duelUnder(HouseRule::DynamicBacklash), "Smite", 1, 2), Deed::Table).amount >= 2);
        const TrackedFight guarded = after(duelUnder(HouseRule::Fanatics),
                                           {Reinforce{{{.who = swordsman(false)}}}, EnterDamage{1, 10}, StepIn{2}});
        QVERIFY(!guarded.stands(2) && guarded.at(1).vitals.wounds == 0);
    }

    static void whoHasTheMeansHarmsAGhost() {
        const Encounter encounter{.members = {{.who = swordsman(false, 0, {ability("ethereal")})}},
                                  .withMeans = {"Mara"}};
        const auto isSafeFrom = [&](const std::string& name) {
            Character hero = swordsman(true).character();
            hero.profile[ProfileField::Name] = name;
            return !beyondHarm(lineupOf(encounter, {{.who = Participant(hero), .side = Side::Heroes}}), Side::Foes,
                               usualFightRules())
                        .empty();
        };
        QVERIFY(isSafeFrom("Odo") && !isSafeFrom("Mara"));
    }
};

const bool isFeatsTestRegistered = registerTest<FeatsTest>();

} // namespace heldenhaus::tests

#include "feats_test.moc"
