#include "core/fight/tracker/tracker.h"
#include "core/files/campaign/campaign_file.h"
#include "core/files/file_limits.h"
#include "tests/core/campaign/town.h"
#include "tests/core/fight/duels.h"
#include "tests/core/support/hero.h"
#include "tests/core/support/settings.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {

namespace {

TrackedFight duel(const Participant& hero = swordsman(true), std::uint64_t seed = 1) {
    return startFight("Duel", against(hero, 1, swordsman(false), 2), {seed}, usualFightRules());
}

} // namespace

class TrackerTest : public QObject {
    Q_OBJECT

private slots:
    static void damageShakesWoundsAndOffersTheSoak() {
        QVERIFY(!after(duel(), {EnterDamage{0, 5}}).at(0).vitals.is(Status::Shaken));
        QVERIFY(after(duel(), {EnterDamage{0, 5, 4}}).at(0).vitals.is(Status::Shaken));
        QCOMPARE(after(duel(), {EnterDamage{0, 6}, EnterDamage{0, 6}}).woundsToSoak(), 1);
        const TrackedFight hit = after(duel(), {SetCounter{0, Counter::Bennies, 1}, EnterDamage{0, 14}});
        QCOMPARE(hit.woundsToSoak(), 2);
        QCOMPARE(refusalOf(hit, NextTurn()), "soak_first");
        const Vitals soaked = given(hit, DecideSoak(), {{0, {8}}}).at(0).vitals;
        QVERIFY(soaked.wounds == 0 && soaked.bennies == 0 && !soaked.is(Status::Shaken));
        QCOMPARE(given(hit, DecideSoak(), {{0, {7}}}).at(0).vitals.wounds, 1);
        QCOMPARE(after(hit, {DecideSoak{.soaks = false}}).at(0).vitals.wounds, 2);
        QVERIFY(after(duel(), {EnterDamage{1, 10}, EnterDamage{2, 10}}).winner() == Side::Heroes);
    }

    static void distractedLastsThroughTheNextTurn() {
        const TrackedFight inOwnTurn = after(atTurnOf(duel(), 0), {SetStatus{0, Status::Distracted}, NextTurn()});
        QVERIFY(atTurnOf(inOwnTurn, 0).at(0).vitals.is(Status::Distracted));
        QVERIFY(!after(atTurnOf(inOwnTurn, 0), {NextTurn()}).at(0).vitals.is(Status::Distracted));
        const TrackedFight inAnothers = after(atTurnOf(duel(), 1), {SetStatus{0, Status::Distracted}});
        QVERIFY(!after(atTurnOf(inAnothers, 0), {NextTurn()}).at(0).vitals.is(Status::Distracted));
    }

    static void cardsHonourEdgesAndHindrances() {
        const auto cardsOf = [](const std::vector<Step>& steps) {
            const Participant who = swordsman(true, 0, steps);
            Deck deck;
            Dice dice{.random = {3}};
            std::vector<int> ranks;
            for (int round = 0; round < 2'000; ++round) {
                deck.startRound();
                ranks.push_back(deck.dealTo(who.fighter(), dice).rank());
            }
            std::ranges::sort(ranks);
            return std::pair(ranks.front(), ranks[ranks.size() / 2]);
        };
        QCOMPARE(cardsOf({}).first, 2);
        QCOMPARE(cardsOf({addingEdge("quick")}).first, 6);
        QCOMPARE(cardsOf({addingEdge("level-headed")}).second, 11);
        QVERIFY(cardsOf({AddHindrance{HindranceId("hesitant")}}).second <= 6);
    }

    static void aJokerActsFirstAndBringsABenny() {
        std::uint64_t seed = 0;
        const Participant hero = swordsman(true);
        while (!duel(hero, seed).at(0).vitals.hasJoker) {
            ++seed;
        }
        const TrackedFight fight = after(duel(hero, seed), {RollTrait{0, TraitId("vigor")}});
        QCOMPARE(fight.acting(), 0);
        QCOMPARE(fight.at(0).vitals.bennies, 4);
        QCOMPARE(fight.log.back().modifier, 2);
        QVERIFY(fight.at(1).card == fight.at(2).card);
    }

    static void shotsAreCountedAndReloaded() {
        TrackedFight fight = duel(swordsman(true, 0, {AddItem{ItemId("double-barrel-shotgun")}}));
        const RollAttack shot{.who = 0, .strike = 1, .target = 1};
        fight = after(fight, {shot, shot});
        QCOMPARE(refusalOf(fight, shot), "no_ammunition");
        QCOMPARE(after(fight, {Reload{0}, shot}).at(0).shotsUsed[1], 1);
    }

    static void everyStateOfAFightSurvivesItsFile() {
        Town town;
        town.take(PutEncounter{{.name = "Ford", .members = against(swordsman(true), 2, swordsman(false), 3)}})
            .take(StartFight{EncounterId("Ford")});
        int steps = 0;
        for (TrackedFight fight = town.campaign().fight.value_or(duel()); !fight.winner() && steps < 300;
             fight = town.campaign().fight.value_or(duel())) {
            const int who = fight.acting();
            const int target = *std::ranges::find_if(fight.order, [&](int each) {
                return fight.stands(each) && fight.at(each).contingent != fight.at(who).contingent;
            });
            const FightAction next = ++steps % 2 == 0
                                         ? FightAction(NextTurn())
                                         : RollAttack{.who = who, .target = target, .how = {.twists = {{true}}}};
            const bool mustRecover = steps % 2 != 0 && fight.at(who).vitals.is(Status::Shaken);
            const FightAction possible = mustRecover ? Recover{who} : next;
            town.take(ActInFight{fight.pending.empty() ? possible : DecideSoak()});
            QVERIFY(steps % 5 != 0 || readCampaign(writeCampaign(town.campaign())) == town.campaign());
        }
        QVERIFY(steps > 10 && steps < 300);
        QVERIFY(extentOf(town.campaign()).bytes >= writeCampaign(town.campaign()).size());
    }

    static void aStoredFightPlaysOn() {
        TrackedFight fight = readCampaign(sample("version-2.campaign")).value().fight.value_or(duel());
        QVERIFY(fight.at(0).card == ActionCard{14} && fight.at(2).card == ActionCard{43});
        QCOMPARE(fight.acting(), 2);
        fight = after(fight, {NextTurn(), RollAttack{.who = 0, .target = 1, .how = {.modifier = 30}},
                              EnterDamage{2, 40}, NextTurn()});
        QCOMPARE(lastNote(fight, Deed::Out).who, 2);
        QCOMPARE(fight.round, 2);
        QVERIFY(fight.isConsistent());
    }

    static void impossibleLineupsAreRefused() {
        Town town;
        QCOMPARE(town.answer(PutEncounter{{.name = "A", .members = against(swordsman(true), 1, swordsman(false), 0)}}),
                 "out_of_range");
        QCOMPARE(
            town.answer(PutEncounter{{.name = "A", .members = against(swordsman(true), 1, swordsman(false), 200)}}),
            "too_many_combatants");
        QCOMPARE(town.answer(
                     std::string("{\"do\": \"add_encounter\", \"name\": \"A\", \"foes\": [{\"creature\": \"wolf\"}]}")),
                 "ok");
        QCOMPARE(town.answer(StartFight{EncounterId("A")}), "no_heroes");
    }

    static void theShakenCannotAttack() {
        QCOMPARE(refusalOf(after(duel(), {SetStatus{0}}), RollAttack{.target = 1}), "cannot_act");
    }

    static void aBreathCatchesSeveralWhoMayEvade() {
        const Participant dragon =
            swordsman(true, 0, {PutAbility{.ability = {.pick = {.ability = AbilityId("breath-weapon")}}}});
        const RollAttack atBoth{.strike = 1, .target = 1, .how = {.modifier = 20}, .others = {2, 1, 2}};
        const TrackedFight fight = given(duel(dragon), atBoth, {{0, {9}}});
        QCOMPARE(std::ranges::count(fight.log, Deed::Evasion, &FightNote::deed), 2);
        const TrackedFight byBlade = given(duel(), RollAttack{.target = 1, .others = {2}}, {{0, {9}}});
        QCOMPARE(std::ranges::count(byBlade.log, Deed::Damage, &FightNote::deed), 1);
    }

    static void reinforcementsJoinTheOrder() {
        const TrackedFight fight = after(duel(), {Reinforce{{{.who = swordsman(false), .count = 3}}}});
        QCOMPARE(fight.order.size(), 6U);
        QVERIFY(fight.isConsistent());
        QVERIFY(!fight.at(3).card);
        QCOMPARE(fight.at(5).number, 6);
        const TrackedFight later = after(atTurnOf(fight, 5), {NextTurn()});
        QCOMPARE(later.round, 2);
        QVERIFY(later.at(3).card);
    }

    static void whoWasOutAtTheDealHasNoCard() {
        TrackedFight fight = after(duel(), {SetCounter{0, Counter::Wounds, 4}});
        while (fight.round == 1) {
            fight = after(fight, {NextTurn()});
        }
        QVERIFY(!after(fight, {SetCounter{0, Counter::Wounds, 0}}).at(0).card);
    }

    static void theTwoOfClubsAndNoCardBothSurviveTheFile() {
        TrackedFight fight = after(duel(), {Reinforce{{{.who = swordsman(false)}}}});
        fight.combatants[0].card = ActionCard();
        Campaign campaign = Town().campaign();
        campaign.fight = fight;
        QVERIFY(readCampaign(writeCampaign(campaign)) == campaign);
    }

    static void nobodyAttacksThemselves() {
        QVERIFY(!act(duel(), RollAttack{.who = 0, .target = 0}, usualFightRules()));
    }
};

const bool isTrackerTestRegistered = registerTest<TrackerTest>();

} // namespace heldenhaus::tests

#include "tracker_test.moc"
