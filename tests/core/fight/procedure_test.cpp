#include "core/fight/forecast/battle.h"
#include "tests/core/fight/duels.h"
#include "tests/core/support/hero.h"
#include "tests/test_registry.h"

#include <QTest>

#include <set>

namespace heldenhaus::tests {

namespace {

/// A game master who decides as the forecast does, in fights of one against several in which Gang Up cannot count.
struct Imitator {
    const FightRules* rules = nullptr;
    Tactics tactics = Tactics::Plain;
    TrackedFight fight;

    bool tries(const FightAction& action) {
        const auto next = act(fight, action, *rules);
        if (next) {
            fight = *next;
        }
        // The forecast knows no Bennies of the game master's own.
        fight.pool = 0;
        while (!fight.pending.empty()) {
            const PendingHit& hit = fight.pending.front();
            fight = act(fight, DecideSoak{hit.soakTries == 0 && fight.benniesOf(hit.target) > 0}, *rules).value();
        }
        return next.has_value();
    }

    [[nodiscard]] int firstFoe() const { return fight.stands(1) ? 1 : 2; }

    void attack(int who) {
        const int foe = who == 0 ? firstFoe() : 0;
        const Approach approach = approachOf(fight.fighter(who), fight.fighter(foe), 1, tactics, *rules);
        for (const Gambit& gambit : approach.free) {
            if (tries(RollAttack{who,
                                 static_cast<int>(gambit.strike->place),
                                 foe,
                                 {.dice = gambit.dice, .twists = {{gambit.wildGain > approach.wildRisk}}}})) {
                return;
            }
        }
    }

    /// Stops within the last turn, as the end of a turn begins the next.
    TrackedFight play() {
        while (true) {
            tries(Recover{fight.acting()});
            attack(fight.acting());
            TrackedFight last = fight;
            if (fight.winner() || (tries(NextTurn()) && fight.round > rules->mostRounds)) {
                return last;
            }
        }
    }
};

/// Without what the end of a turn changes.
Vitals lasting(Vitals vitals) {
    vitals.statuses.set(Status::Vulnerable, 0);
    vitals.stage = TurnStage::Over;
    return vitals;
}

/// The fights must do each of `deeds` at least once.
void compareBoth(const Lineup& lineup, Tactics tactics, std::set<Deed> deeds) {
    FightRules rules = usualFightRules();
    rules.mostActions = 1;
    rules.mostGangUp = 0;
    rules.mostRounds = 8;
    Battle battle(lineup, {.tactics = {{tactics, tactics}}}, rules);
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Battle::Result result = battle.fight({seed}, Playbook(lineup.size()));
        const TrackedFight fight = Imitator{&rules, tactics, startFight("Twin", lineup, {seed}, rules)}.play();
        QVERIFY(fight.winner() == result.winner);
        QCOMPARE(fight.round, result.rounds);
        for (const Actor& unit : battle.actors()) {
            QVERIFY(lasting(fight.at(unit.place).vitals) == lasting(unit.vitals));
            QVERIFY(std::ranges::equal(fight.at(unit.place).shotsUsed, unit.shotsUsed));
            QVERIFY(std::ranges::equal(fight.at(unit.place).drawn, unit.drawn));
        }
        for (const FightNote& note : fight.log) {
            deeds.erase(note.deed);
        }
    }
    QVERIFY(deeds.empty());
}

/// Two of them, which do more damage than a blade.
Step thrown(const std::string& name, int sides) {
    Item item{.type = ItemType::Weapon,
              .skill = TraitId("athletics"),
              .damage = Damage{.count = 3, .sides = sides},
              .range = "3/6/12"};
    item.name = sameInBoth(name);
    return AddItem{item, 2};
}

NaturalWeapon breath() { return weaponOf({.count = 3, .sides = 6}, {}, AreaOfEffect::Cone); }

} // namespace

class ProcedureTest : public QObject {
    Q_OBJECT

private slots:
    static void theSameDiceSoakRegenerateAndDoubleAlike() {
        const Participant troll = having(
            {FightKnack{Knack::Regeneration}, FightKnack{Knack::JokerMeleeDamage}, FightKnack{Knack::ExtraCards, 2}},
            true);
        compareBoth(against(troll, 1, swordsman(true, 1), 2), Tactics::Plain,
                    {Deed::Joker, Deed::Soak, Deed::Recovery, Deed::Regeneration, Deed::Out});
    }

    static void theSameDiceSpendPointsAndShotsAlike() {
        const Participant mage =
            having({TraitBonus{TraitChange::Roll, TraitId("spellcasting"), 2}}, true,
                   {addingEdge("arcane-background-magic"), raising("spellcasting"), addingPower("burst")});
        const Participant thrower = having({}, true, {thrown("Axe", 10), thrown("Dart", 8)});
        compareBoth(against(mage, 1, thrower, 1), Tactics::Plain, {Deed::Attack, Deed::Wounded});
    }

    static void theSameDiceGiveTheSameFrenzyAndWildAttacks() {
        const Participant brute = having({FightKnack{Knack::FrenzyDice, 2}, StatBonus{Stat::Wounds, 3}});
        compareBoth(against(brute, 1, brute, 1), Tactics::Canny, {Deed::Wounded, Deed::Out});
    }

    static void theSameDiceGiveTheSameAreas() {
        compareBoth(against(having({breath(), StatBonus{Stat::Wounds, 2}}), 1, having({StatBonus{Stat::Wounds, 2}}), 1),
                    Tactics::Canny, {Deed::Evasion, Deed::Out});
    }

    static void anAreaGainsNothingFromAVulnerableTarget() {
        const TrackedFight fight = after(facing(having({breath()}), having({})), {SetStatus{1, Status::Vulnerable}});
        QCOMPARE(lastNote(after(fight, {RollAttack{.strike = 0, .target = 1}}), Deed::Attack).modifier, 2);
        QCOMPARE(lastNote(after(fight, {RollAttack{.strike = 1, .target = 1}}), Deed::Attack).modifier, 0);
    }

    static void eachThrownWeaponRunsOutByItself() {
        const Lineup lineup =
            against(having({}, false, {thrown("Axe", 10), thrown("Dart", 8)}), 1,
                    having({StatBonus{Stat::Wounds, 90}, TraitBonus{TraitChange::Roll, TraitId("fighting"), -50}}), 1);
        Battle battle(lineup, {.tactics = {}}, usualFightRules());
        battle.fight({1}, Playbook(lineup.size()));
        QVERIFY(std::ranges::equal(battle.actors().front().drawn, std::array{2, 2}));
    }

    static void theTrackerRegeneratesAsATurnBegins() {
        const Participant troll =
            having({FightKnack{Knack::Regeneration}, TraitBonus{TraitChange::Roll, TraitId("vigor"), 30}}, true);
        TrackedFight fight = after(atTurnOf(facing(troll, having({})), 1), {SetCounter{0, Counter::Wounds, 3}});
        fight = atTurnOf(fight, 0);
        QCOMPARE(fight.at(0).vitals.wounds, lastNote(fight, Deed::Regeneration).isCritical ? 3 : 1);
    }
};

const bool isProcedureTestRegistered = registerTest<ProcedureTest>();

} // namespace heldenhaus::tests

#include "procedure_test.moc"
