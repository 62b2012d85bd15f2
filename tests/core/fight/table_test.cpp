#include "core/campaign/state/heroes.h"
#include "core/fight/tracker/seats.h"
#include "core/fight/tracker/spoils.h"
#include "tests/core/fight/duels.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {
namespace {

constexpr ActionCard kingCard{47};
constexpr ActionCard fiveCard{12};

/// The hero has a king, and the foes a five.
TrackedFight heroFirst(const Participant& hero = swordsman(true), const Participant& foe = swordsman(false),
                       int foes = 2) {
    return act(fightOf("Lane", against(hero, 1, foe, foes), {1}), NextRound(), usualFightRules(),
               {.cards = {{{0, kingCard}, {1, fiveCard}}}})
        .value();
}

TrackedFight downed(int vigor) {
    return given(after(heroFirst(), {SetCounter{0, Counter::Wounds, 4}}), RollToSurvive{0, 10}, {{0, {vigor}}});
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    static void whoHoldsIsPassedOverAndCanCutIn() {
        TrackedFight fight = after(heroFirst(), {Hold{0}});
        QCOMPARE(fight.acting(), 1);
        fight = after(fight, {NextTurn(), NextTurn()});
        QVERIFY(fight.round == 2 && fight.acting() == 1 && !fight.at(0).card);
        fight = after(fight, {ActNow{0}});
        QCOMPARE(fight.acting(), 0);
        QCOMPARE(after(fight, {NextTurn()}).acting(), 1);
        QCOMPARE(refusalOf(fight, ActNow{0}), "not_on_hold");
    }

    static void whoLosesAnInterruptionActsRightAfterwards() {
        const TrackedFight fight = after(heroFirst(), {Hold{0}});
        QCOMPARE(given(fight, ActNow{0, true}, {{0, {6}}, {1, {5}}}).acting(), 0);
        const TrackedFight lost = given(fight, ActNow{0, true}, {{0, {4}}, {1, {5}}});
        QCOMPARE(lost.acting(), 1);
        QCOMPARE(after(lost, {NextTurn()}).acting(), 0);
    }

    static void aTurnThatIsTakenEarlyStillBegins() {
        TrackedFight fight = heroFirst();
        fight = act(after(fight, {moveCalled(fight, 0, "Defend")}), NextRound(), usualFightRules(),
                    {.cards = {{{0, fiveCard}, {1, kingCard}}}})
                    .value();
        QCOMPARE(fight.fighter(0).parry, 9);
        QCOMPARE(after(fight, {Hold{0}, ActNow{0}}).fighter(0).parry, 5);
    }

    static void aCardFromTheTableIsNotDealtAgain() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const TrackedFight fight = act(fightOf("Crowd", against(swordsman(true), 1, swordsman(true), 50), {seed}),
                                           NextRound(), usualFightRules(), {.cards = {{{50, kingCard}}}})
                                           .value();
            QCOMPARE(std::ranges::count(fight.combatants, std::optional(kingCard), &Combatant::card), 1);
        }
    }

    static void markersOfOnesOwnActAndEndByName() {
        const TrackedFight fight =
            after(heroFirst(),
                  {SetCounter{0, Counter::Wounds, 4}, AddMarker{0, sameInBoth("+1"), {{StatBonus{Stat::Wounds, 1}}}},
                   AddMarker{0, sameInBoth("-1"), {{StatBonus{Stat::PowerPoints, -1}}}}, Spend{0}});
        QVERIFY(fight.stands(0) && fight.at(0).vitals.fate == Fate::None && fight.at(0).vitals.powerPoints == 0);
        QCOMPARE(after(fight, {ChangeMarker{0, "-1"}}).markers.front().what->name.en, "+1");
    }

    static void aFeatThatSetsItselfOffComesToAnEnd() {
        const Feat burn{.trigger = Trigger::Hurt, .aim = Aim::Self, .impact = {.damage = Damage{.bonus = 50}}};
        const TrackedFight fight =
            after(heroFirst(swordsman(true), having({Ward{WardType::WoundedOnlyBy}, GrantFeat{Shared(burn)}})),
                  {EnterDamage{1, 30}});
        QCOMPARE(std::ranges::count(fight.log, Deed::Damage, &FightNote::deed), 5);
    }

    static void whoStepsInHasItsOwnWards() {
        const Participant guard = having({FightKnack{Knack::Bodyguard}, Ward{WardType::WoundedOnlyBy}});
        const TrackedFight fight =
            after(heroFirst(), {Reinforce{{{.who = guard, .side = Side::Heroes}}}, EnterDamage{0, 20}, StepIn{3}});
        QVERIFY(fight.stands(3) && fight.at(3).vitals.is(Status::Shaken));
    }

    static void beingShakenEndsAHold() {
        QCOMPARE(refusalOf(after(heroFirst(), {Hold{0}, EnterDamage{0, 6}}), ActNow{0}), "not_on_hold");
    }

    static void itAsksOnlyTheSideThatRollsItsOwnDice() {
        Answers answers{.habits = {.rollsOwnDice = {{true, false}}}};
        const RollAttack swing{.target = 1, .how = {.allies = 2}};
        const auto question = [&] {
            return std::get<RollInView>(act(heroFirst(), swing, usualFightRules(), answers).error());
        };
        QVERIFY((question().note.parts == std::vector<RollPart>{{RollReason::GangUp, 2}}));
        answers.rolls.push_back({.key = question().key, .totals = {7}, .lacksModifiers = true});
        // 7 and 2 is a raise on Parry 5.
        QVERIFY(question().key.isDamage && question().damage.furtherSides[1] == 6);
        answers.rolls.push_back({.key = question().key, .totals = {10}});
        QVERIFY(!act(heroFirst(), swing, usualFightRules(), answers).value().stands(1));
        QCOMPARE(refusalOf(heroFirst(), RollTrait{1, TraitId("vigor")}, answers), "ok");
    }

    static void aRerollChangesTheLastActionAndTheBestCounts() {
        const TrackedFight missed = given(heroFirst(), RollAttack{.target = 1}, {{0, {3}}});
        const auto again = [](const TrackedFight& fight, int attempt, int total) {
            return act(fight, Reroll{}, usualFightRules(),
                       {.rolls = {{.key = {.attempt = attempt}, .totals = {total}}}})
                .value();
        };
        const TrackedFight hit = again(missed, 1, 6);
        QCOMPARE(hit.at(0).vitals.bennies, 2);
        const TrackedFight worse = again(hit, 2, 2);
        QCOMPARE(worse.at(0).vitals.bennies, 1);
        QCOMPARE(lastNote(worse, Deed::Damage).totals, lastNote(hit, Deed::Damage).totals);
        QCOMPARE(refusalOf(after(missed, {NextTurn()}), Reroll{}), "nothing_to_reroll");
    }

    static void damageIsRerolledBeforeItIsTaken() {
        const auto damageOf = [](int attempt, int total) {
            return TypedRoll{.key = {.isDamage = true, .attempt = attempt}, .totals = {total}};
        };
        const TrackedFight shaken =
            act(heroFirst(swordsman(true), having({StatBonus{Stat::Wounds, 5}})), RollAttack{.target = 1},
                usualFightRules(), {.rolls = {{.totals = {5}}, damageOf(0, 6)}})
                .value();
        // Not a Wound for being Shaken twice.
        QCOMPARE(act(shaken, Reroll{{.isDamage = true}}, usualFightRules(), {.rolls = {damageOf(1, 7)}})
                     .value()
                     .at(1)
                     .vitals.wounds,
                 0);
        QCOMPARE(act(shaken, Reroll{{.isDamage = true}}, usualFightRules(), {.rolls = {damageOf(1, 14)}})
                     .value()
                     .at(1)
                     .vitals.wounds,
                 2);
    }

    static void anotherCardMovesItsHolderUp() {
        TrackedFight fight = after(heroFirst(), {ChangeCard{2, ActionCard{ActionCard::firstJoker}}});
        QVERIFY(fight.acting() == 1 && fight.at(1).vitals.hasJoker && fight.pool == 1);
        fight = after(fight, {ChangeCard{0}});
        QVERIFY(fight.at(0).card >= kingCard && fight.at(0).vitals.bennies == 2);
    }

    static void eachCircumstanceCountsAndIsNamed() {
        const TrackedFight fight = heroFirst(having({weaponOf({.count = 2, .sides = 6}, "10/20/40")}));
        Circumstances how{.actions = 2,
                          .range = RangeBand::Medium,
                          .cover = Cover::Medium,
                          .light = Light::Dim,
                          .calledShot = CalledShot::Head};
        how.twists[Twist::Aimed] = true;
        const AttackPreview preview = previewOf({.strike = 1, .target = 1, .how = how}, fight, usualFightRules());
        using enum RollReason;
        QVERIFY(
            (preview.parts ==
             std::vector<RollPart>{{Actions, -2}, {Light, -2}, {Cover, -4}, {CalledShot, -4}, {Range, -2}, {Aim, 4}}));
        QCOMPARE(preview.damage.bonus, 4);
        // The coat does not cover the head.
        QCOMPARE(preview.toughness, 5);
        QCOMPARE(
            lastNote(given(fight, RollAttack{.strike = 1, .target = 1, .how = how}, {{0, {4}}}), Deed::Damage).against,
            5);
    }

    static void goingDownEndsInOneOfFourWays() {
        QVERIFY(downed(1).at(0).vitals.fate == Fate::Dead);
        QVERIFY(downed(3).at(0).vitals.fate == Fate::Bleeding && downed(3).markers.front().mending == Mending::Never);
        QVERIFY(downed(4).at(0).vitals.fate == Fate::None && downed(4).markers.front().mending == Mending::Healed);
        QVERIFY(downed(8).markers.front().mending == Mending::Day);
        QCOMPARE(downed(4).fighter(0).pace, 5);
    }

    static void whoBleedsGetsATurnToRoll() {
        const TrackedFight fight = atTurnOf(after(downed(3), {NextRound()}), 0);
        QCOMPARE(whoMustRollToSurvive(fight), 0);
        for (const auto& [total, fate] : {std::pair(3, Fate::Dead), {4, Fate::Bleeding}, {8, Fate::None}}) {
            const TrackedFight rolled = given(fight, RollToSurvive{0}, {{0, {total}}});
            QVERIFY(rolled.at(0).vitals.fate == fate && whoMustRollToSurvive(rolled) == nobody);
        }
        const TrackedFight helped = given(fight, moveCalled(fight, 1, "First aid", {0}), {{1, {4}}});
        QVERIFY(helped.at(0).vitals.fate == Fate::None && !helped.stands(0));
    }

    static void theGameMasterCanOverruleAndItIsLogged() {
        const TrackedFight fight = after(heroFirst(), {SetStatus{0}});
        QVERIFY(lastNote(fight, Deed::Status).isByHand);
        QVERIFY(lastNote(act(fight, RollAttack{.target = 1}, usualFightRules(), {.overrules = true}).value(),
                         Deed::Overruled)
                    .isByHand);
    }

    static void aFightHasNoMoreCombatantsThanItsLineup() {
        TrackedFight fight = heroFirst();
        QVERIFY(fight.isConsistent());
        fight.combatants.resize(mostCombatants + 1, fight.combatants.back());
        QVERIFY(!fight.isConsistent());
    }

    static void shakenAgainIsOneWoundWhateverCountAFileGives() {
        Vitals vitals;
        vitals.statuses.set(Status::Shaken, 2);
        QCOMPARE(woundsFrom({.damage = 6, .toughness = 6}, swordsman(true).fighter(), vitals), 1);
    }

    static void extrasShareARowAndTheRemovedHaveNone() {
        QCOMPARE(seatsOf(heroFirst()).back().figures.size(), 2U);
        const TrackedFight fight = after(heroFirst(), {SetFate{1, Fate::Removed}, SetFate{2, Fate::Fled}});
        QCOMPARE(seatsOf(fight).back().figures.size(), 1U);
        QVERIFY(fight.winner() == Side::Heroes && spoilsOf(fight).empty());
    }

    static void theFallenLeaveWhatTheyHaveNotThrown() {
        const TrackedFight fight = after(heroFirst(having({StatBonus{Stat::Toughness, 500}}),
                                                   having({}, false, {AddItem{ItemId("throwing-knife"), 3}})),
                                         {RollAttack{.who = 1, .strike = 1}, EnterDamage{1, 20}, EnterDamage{2, 20}});
        QStringList spoils;
        for (const Spoil& each : spoilsOf(fight)) {
            spoils << QString::number(each.quantity) + u' ' + QString::fromStdString(each.item.name.en);
        }
        spoils.sort();
        QCOMPARE(spoils.join(", "), "2 Blade, 2 Coat, 5 Throwing Knife");
    }

    static void openedPacksArePouredTogether_data() {
        QTest::addColumn<int>("shotByEach");
        QTest::addColumn<int>("packs");
        QTest::addColumn<int>("lacks");
        QTest::newRow("none") << 0 << 2 << 0;
        QTest::newRow("a few") << 3 << 2 << 6;
        QTest::newRow("half") << 10 << 1 << 0;
        QTest::newRow("most") << 19 << 1 << 18;
        QTest::newRow("all") << 20 << 0 << 0;
    }

    static void openedPacksArePouredTogether() {
        QFETCH(const int, shotByEach);
        const Participant archer = having({}, false, {AddItem{ItemId("bow")}, AddItem{ItemId("arrows-20")}});
        TrackedFight fight = after(heroFirst(swordsman(true), archer), {EnterDamage{1, 20}, EnterDamage{2, 20}});
        fight.combatants[1].drawn = fight.combatants[2].drawn = {shotByEach};
        const std::vector<Spoil> spoils = spoilsOf(fight);
        const Spoil* arrows = findIf(spoils, [](const Spoil& each) { return each.item.id == ItemId("arrows-20"); });
        QTEST(arrows != nullptr ? arrows->quantity : 0, "packs");
        QTEST(arrows != nullptr ? arrows->lacks : 0, "lacks");
    }

    static void theFirstOfThoseWhoShareGetsTheOpenedPack() {
        const std::vector<SpoilShare> shares =
            sharesOf({.quantity = 2, .lacks = 5}, std::array<std::size_t, 3>{4, 1, 2});
        QCOMPARE(shares.size(), 2U);
        QVERIFY(shares[0].taker == 4 && shares[0].part.quantity == 1 && shares[0].part.lacks == 5);
        QVERIFY(shares[1].taker == 1 && shares[1].part.quantity == 1 && shares[1].part.lacks == 0);
    }
};

const bool isTableTestRegistered = registerTest<TableTest>();

} // namespace heldenhaus::tests

#include "table_test.moc"
