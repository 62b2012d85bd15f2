#include "core/fight/forecast/battle.h"
#include "tests/core/fight/duels.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {

namespace {

/// Plain tactics never counterattack, but nobody attacks one who could by routine.
Lineup withoutRoutines(Lineup lineup) {
    const Shared wary(Influence{.name = sameInBoth("Wary"), .effects = {{.what = FightKnack{Knack::Counterattacks}}}});
    for (Contingent& each : lineup) {
        each.who = influenced(each.who, {wary});
    }
    return lineup;
}

bool endsAlike(const Lineup& lineup) {
    const Lineup wary = withoutRoutines(lineup);
    Battle quick(lineup, {.tactics = {}}, usualFightRules());
    Battle full(wary, {.tactics = {}}, usualFightRules());
    const Playbook playbook(lineup.size());
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        if (quick.fight({seed}, playbook).rounds != full.fight({seed}, playbook).rounds ||
            !std::ranges::equal(quick.actors(), full.actors(), {}, &Actor::vitals, &Actor::vitals)) {
            return false;
        }
    }
    return true;
}

/// It fights beside swordsmen and against them.
Lineup meleeWith(const Participant& who, const Participant& other) {
    return {{.who = who, .side = Side::Heroes},
            {.who = swordsman(false), .count = 2, .side = Side::Heroes},
            {.who = other, .count = 2},
            {.who = swordsman(false)}};
}

} // namespace

/// A routine is a short way through a turn, and must change no fight.
class RoutineTest : public QObject {
    Q_OBJECT

private slots:
    static void swordsmenHaveOneUnlessTheirFoeIsWary() {
        const Lineup lineup = against(swordsman(true), 1, swordsman(true), 1);
        const auto hasRoutine = [](const Lineup& both) {
            return approachOf(both[0].who.fighter(), both[1].who.fighter(), 1, Tactics::Plain, usualFightRules())
                       .routine != nullptr;
        };
        QVERIFY(hasRoutine(lineup));
        QVERIFY(!hasRoutine(withoutRoutines(lineup)));
    }

    static void itOverlooksNoKnack() {
        for (const Knack knack : allOf<Knack>()) {
            QVERIFY2(endsAlike(meleeWith(having({FightKnack{knack, 2}}, true), swordsman(true))), keyOf(knack).data());
        }
    }

    static void itOverlooksNoSettingRule() {
        for (const HouseRule rule : allOf<HouseRule>()) {
            const Participant who = under(rule, swordsman(true, 2));
            QVERIFY2(endsAlike(meleeWith(who, who)) && endsAlike(against(who, 2, who, 2)), keyOf(rule).data());
        }
    }

    static void itOverlooksNothingThatACreatureHas() {
        for (const BestiaryEntry& entry : builtInLibrary().creatures()) {
            const Participant creature(creatureFrom(entry, Language::English));
            QVERIFY2(endsAlike(meleeWith(creature, swordsman(true, 2))),
                     creature.character().profile[ProfileField::Name].c_str());
        }
    }
};

const bool isRoutineTestRegistered = registerTest<RoutineTest>();

} // namespace heldenhaus::tests

#include "routine_test.moc"
