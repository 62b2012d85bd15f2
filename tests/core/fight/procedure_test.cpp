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
    const Battlefield* field = nullptr;
    TrackedFight fight;
    /// The order in which the hero considers the foes.
    std::span<const std::size_t> drawn;

    bool tries(const FightAction& action) {
        const auto next = act(fight, action, *field->rules);
        if (next) {
            fight = *next;
        }
        while (!fight.pending.empty()) {
            fight = act(fight, DecideSoak(), *field->rules).value();
        }
        return next.has_value();
    }

    void attack(int who) {
        std::vector<int> foes;
        for (const std::size_t each : drawn) {
            if (who == 0 && fight.stands(static_cast<int>(each))) {
                foes.push_back(static_cast<int>(each));
            }
        }
        if (who != 0) {
            foes = {0};
        }
        // The hero against the foes, or they against the hero.
        const Approach& approach = field->approaches.at(who == 0 ? 1 : 2);
        for (const Gambit& gambit : approach.free) {
            const auto strike = static_cast<int>(gambit.strike - fight.fighter(who).strikes.data());
            if (tries(RollAttack{who, strike, foes.front(), 0, gambit.wildGain > approach.wildRisk, gambit.dice})) {
                foes.resize(std::min(foes.size(), static_cast<std::size_t>(gambit.caught)));
                for (const int caught : std::span(foes).subspan(1)) {
                    tries(CatchInArea{caught});
                }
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
            if (fight.winner() || (tries(NextTurn()) && fight.round > field->rules->mostRounds)) {
                return last;
            }
        }
    }
};

/// Without what the end of a turn changes.
Vitals lasting(Vitals vitals) {
    vitals.statuses[Status::Vulnerable] = 0;
    return vitals;
}

/// The fights must do each of `deeds` at least once.
void compareBoth(const Lineup& lineup, Tactics tactics, std::set<Deed> deeds) {
    FightRules rules = usualFightRules();
    rules.mostActions = 1;
    rules.mostGangUp = 0;
    rules.mostRounds = 8;
    const Battlefield field(lineup, {.tactics = {{tactics, tactics}}}, rules);
    Battle battle(field);
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Battle::Result result = battle.fight({seed});
        const TrackedFight fight =
            Imitator{&field, startFight("Twin", lineup, {seed}, rules), battle.drawnOrder(Side::Foes)}.play();
        QVERIFY(fight.winner() == result.winner);
        QCOMPARE(fight.round, result.rounds);
        for (const Battle::Unit& unit : battle.units()) {
            QVERIFY(lasting(fight.at(unit.place).vitals) == lasting(unit.vitals));
            QVERIFY(std::ranges::equal(fight.at(unit.place).shotsUsed, unit.shotsUsed));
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
        compareBoth(against(having({breath(), StatBonus{Stat::Wounds, 2}}), 1, having({}), 5), Tactics::Canny,
                    {Deed::Evasion, Deed::Out});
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
        const Battlefield field(lineup, {.tactics = {}}, usualFightRules());
        Battle battle(field);
        battle.fight({1});
        QVERIFY(std::ranges::equal(battle.units().front().shotsUsed, std::array{0, 2, 2, 0}));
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
