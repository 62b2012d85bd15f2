#include "core/base/odds.h"
#include "core/fight/forecast/forecast.h"
#include "tests/core/fight/duels.h"
#include "tests/core/support/hero.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {
namespace {

constexpr int theLeader = 0;
constexpr int theKnight = 1;
constexpr int theSoldier = 2;
constexpr int theFoe = 3;

Participant with(const std::vector<std::string>& edges, std::vector<Step> more = {}) {
    std::ranges::transform(edges, std::back_inserter(more), [](const std::string& edge) { return addingEdge(edge); });
    return swordsman(true, 0, more);
}

TrackedFight ledBy(const Participant& captain) {
    const Lineup lineup{{.who = captain, .side = Side::Heroes},
                        {.who = swordsman(true), .side = Side::Heroes},
                        {.who = swordsman(false), .side = Side::Heroes},
                        {.who = having({StatBonus{Stat::Toughness, 500}})}};
    for (std::uint64_t seed = 0;; ++seed) {
        TrackedFight fight = startFight("Line", lineup, {seed}, usualFightRules());
        if (std::ranges::none_of(fight.combatants, [](const Combatant& each) { return each.vitals.hasJoker; })) {
            return fight;
        }
    }
}

/// The modifier against Shaken, the bonus to damage in melee, and Toughness.
QList<int> numbersOf(const TrackedFight& fight, int who) {
    const RollAttack sureHit{.who = who, .target = theFoe, .how = {.modifier = 30}};
    return {lastNote(after(fight, {SetStatus{who}, Recover{who}}), Deed::Recovery).modifier,
            lastNote(after(fight, {sureHit, sureHit}), Deed::Damage).modifier,
            lastNote(after(fight, {EnterDamage{who, 1}}), Deed::Damage).against};
}

Participant mageWith(const std::string& edge) {
    return with({edge}, {addingEdge("arcane-background-magic"), addingPower("burst")});
}

} // namespace

class ActingEdgesTest : public QObject {
    Q_OBJECT

private slots:
    static void eachLeadershipEdgeHelpsAlliedExtras() {
        QCOMPARE(numbersOf(ledBy(with({})), theSoldier), (QList{0, 0, 6}));
        QCOMPARE(numbersOf(ledBy(with({"command"})), theSoldier), (QList{1, 0, 6}));
        QCOMPARE(numbersOf(ledBy(with({"fervor"})), theSoldier), (QList{0, 1, 6}));
        QCOMPARE(numbersOf(ledBy(with({"hold-the-line"})), theSoldier), (QList{0, 0, 7}));
        QCOMPARE(lastNote(after(ledBy(with({"hold-the-line"})), {EnterDamage{theFoe, 1}}), Deed::Damage).against, 506);
    }

    static void onlyANaturalLeaderHelpsWildCardsAndNobodyThemselves() {
        QCOMPARE(numbersOf(ledBy(with({"command", "fervor", "hold-the-line"})), theKnight), (QList{0, 0, 6}));
        const TrackedFight fight = ledBy(with({"command", "fervor", "hold-the-line", "natural-leader"}));
        QCOMPARE(numbersOf(fight, theKnight), (QList{1, 1, 7}));
        QCOMPARE(numbersOf(fight, theLeader), (QList{0, 0, 6}));
    }

    static void aFallenLeaderHelpsNobody() {
        const TrackedFight fight = ledBy(with({"command", "fervor", "hold-the-line"}));
        QCOMPARE(numbersOf(after(fight, {SetCounter{theLeader, Counter::Wounds, 4}}), theSoldier), (QList{0, 0, 6}));
    }

    static void theForecastCountsALeaderWhileItStands() {
        const auto winsUnder = [](int toughness) {
            Lineup lineup = against(swordsman(false), 3, swordsman(false, 2), 8);
            lineup.push_back(
                {.who = having({FightKnack{Knack::HoldTheLine, 20}, StatBonus{Stat::Toughness, toughness}}),
                 .side = Side::Heroes});
            return forecastFight(lineup, {.fights = 500}, usualFightRules()).heroesWin();
        };
        QVERIFY(winsUnder(100) > 0.5);
        QVERIFY(winsUnder(-4) < 0.1);
    }

    static void channelingSavesAPointOnARaise() {
        const auto pointsSpentBy = [](const Participant& mage) {
            const TrackedFight fight =
                after(facing(mage, having({})), {RollAttack{.strike = 1, .target = 1, .how = {.modifier = 30}}});
            return mage.fighter().powerPoints - fight.at(0).vitals.powerPoints;
        };
        QCOMPARE(pointsSpentBy(mageWith("luck")), 2);
        QCOMPARE(pointsSpentBy(mageWith("channeling")), 1);
    }

    static void aJokerBringsPointsBackWithPowerSurge() {
        const auto pointsAfterAJoker = [](const Participant& mage) {
            TrackedFight fight = after(facing(mage, having({})), {SetCounter{0, Counter::PowerPoints, 3}});
            while (!fight.at(0).vitals.hasJoker) {
                fight = after(fight, {NextTurn()});
            }
            return fight.at(0).vitals.powerPoints;
        };
        QCOMPARE(pointsAfterAJoker(mageWith("luck")), 3);
        QCOMPARE(pointsAfterAJoker(mageWith("power-surge")), 10);
    }

    static void aMasterRollsAD10AsTheWildDieOfThatTrait() {
        const TrackedFight fight = facing(swordsman(true, 0, {addingEdge("master", "fighting")}), having({}));
        QCOMPARE(lastNote(after(fight, {RollAttack{.target = 1}}), Deed::Attack).dice.back().sides, 10);
        QCOMPARE(lastNote(after(fight, {RollTrait{0, TraitId("fighting")}}), Deed::Trait).dice.back().sides, 10);
        QCOMPARE(lastNote(after(fight, {RollTrait{0, TraitId("spirit")}}), Deed::Trait).dice.back().sides, 6);
        // A d6 fails on three faces of six, and a d10 on three of ten.
        QCOMPARE(oddsOf({.level = 2}, 0, 4, true, 10).success, 0.85);
    }

    static void theLaterPrintingsEntangledAreVulnerableAndNotDistracted() {
        const auto modifiersUnder = [](const Library& library, const std::string& setting) {
            const FightRules& rules = library.rulesOf(SettingId(setting)).fight;
            const TrackedFight fight = after(facing(having({}), having({})), {SetStatus{0, Status::Entangled}});
            return QList{lastNote(act(fight, RollAttack{.who = 0, .target = 1}, rules).value(), Deed::Attack).modifier,
                         lastNote(act(fight, RollAttack{.who = 1, .target = 0}, rules).value(), Deed::Attack).modifier};
        };
        QCOMPARE(modifiersUnder(builtInLibrary(), "core"), (QList{-2, 0}));
        QCOMPARE(modifiersUnder(builtInLibrary(), "core-revised"), (QList{0, 2}));
        const Library library =
            libraryWith({{.own = {.id = SettingId("own")}, .extends = SettingId("core-revised")}}).library;
        QCOMPARE(modifiersUnder(library, "core-revised"), (QList{0, 2}));
        QCOMPARE(modifiersUnder(library, "own"), (QList{0, 2}));
    }
};

const bool isActingEdgesTestRegistered = registerTest<ActingEdgesTest>();

} // namespace heldenhaus::tests

#include "acting_edges_test.moc"
