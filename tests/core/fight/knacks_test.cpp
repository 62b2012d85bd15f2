#include "core/fight/forecast/forecast.h"
#include "tests/core/fight/duels.h"
#include "tests/core/support/hero.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {

namespace {

// The strikes of `armed`.
constexpr int inMelee = 0;
constexpr int byGun = 1;
constexpr int byMusket = 2;
constexpr int byBlast = 3;
constexpr int byBolt = 4;

/// Each of its attacks is rolled with a d6 and no modifier, and does two d6 of damage.
Participant armed(std::vector<Effect::What> effects = {}) {
    constexpr Damage twoDice{.count = 2, .sides = 6};
    Item gun{.type = ItemType::Weapon, .damage = twoDice, .range = "12/24/48", .rateOfFire = 2, .shots = 30};
    Item musket{.type = ItemType::Weapon, .damage = twoDice, .range = "10/20/40", .rateOfFire = 1, .shots = 1};
    gun.name = sameInBoth("Gun");
    musket.name = sameInBoth("Musket");
    effects.emplace_back(weaponOf(twoDice, "10", AreaOfEffect::Medium));
    return having(effects, false,
                  {AddItem{gun}, AddItem{musket}, addingEdge("arcane-background-magic"), raising("spellcasting"),
                   raising("spellcasting"), addingPower("bolt")});
}

/// So that each attack hits with a raise, unless it fails critically.
constexpr int sureHit = 30;

/// What the rules add to the attack roll.
int modifierOf(const Participant& hero, int strike, const Participant& foe, int dice = 1) {
    return lastNote(after(facing(hero, foe), {RollAttack{.strike = strike, .target = 1, .how = {.dice = dice}}}),
                    Deed::Attack)
        .modifier;
}

int mostDice(const Participant& hero, int strike) {
    const TrackedFight fight =
        after(facing(hero, having({})), {RollAttack{.strike = strike, .target = 1, .how = {.dice = 8}}});
    return static_cast<int>(lastNote(fight, Deed::Attack).totals.size());
}

/// The damage of the next hit. Attacks again after a critical failure.
FightNote nextDamage(TrackedFight& fight, int strike) {
    do {
        fight = after(fight, {RollAttack{.strike = strike, .target = 1, .how = {.modifier = sureHit}}});
    } while (lastNote(fight, Deed::Attack).isCritical);
    return lastNote(fight, Deed::Damage);
}

FightNote damageOf(const Participant& hero, int strike, const Participant& foe) {
    TrackedFight fight = facing(hero, foe);
    return nextDamage(fight, strike);
}

QList<int> sidesIn(const FightNote& note) {
    QList<int> sides;
    std::ranges::transform(note.dice, std::back_inserter(sides), &RolledDie::sides);
    std::ranges::sort(sides);
    return sides;
}

/// For two hits in a round with a Joker and one in a round without: the total, in multiples of what was rolled.
QList<int> damageFactors(const Participant& hero, int strike) {
    const Participant wall = having({StatBonus{Stat::Toughness, 500}});
    TrackedFight lucky = facing(hero, wall, true);
    TrackedFight usual = facing(hero, wall);
    QList<int> factors;
    for (TrackedFight* fight : {&lucky, &lucky, &usual}) {
        const FightNote note = nextDamage(*fight, strike);
        int rolled = fight == &lucky ? 2 : 0;
        for (const RolledDie& die : note.dice) {
            rolled += die.total;
        }
        factors << (note.totals.front() % rolled == 0 ? note.totals.front() / rolled : -1);
    }
    return factors;
}

/// For many first rounds, calls `check` with the hero's card and all that it drew, in that order.
void forEachDeal(FightKnack knack, const std::function<void(ActionCard, const std::vector<ActionCard>&)>& check) {
    const Lineup lineup = against(having({knack}), 1, having({}), 1);
    for (std::uint64_t seed = 0; seed < 300 && !QTest::currentTestFailed(); ++seed) {
        const TrackedFight fight = startFight("Deal", lineup, {seed}, usualFightRules());
        // The foe drew the last one.
        check(fight.at(0).card.value_or(ActionCard()),
              {fight.deck.cards.rbegin(), fight.deck.cards.rend() - fight.deck.left - 1});
    }
}

/// Forecast fights against dummies that never hit. A hit does exactly one Wound, so Wounds count hits.
struct Drill {
    std::vector<Effect::What> hero;
    std::vector<Effect::What> dummy;
    int heroes = 1;
    int dummies = 1;
    int parry = 4;
    int woundsOfHit = 1;
    Tactics tactics = Tactics::Canny;
    Tactics dummyTactics = Tactics::Plain;
    int rounds = 1;
    int mostActions = 1;
    int furtherAction = -2;

    /// The mean of all dummies' Wounds together.
    [[nodiscard]] double wounds() const {
        constexpr int fights = 3'000;
        FightRules rules = usualFightRules();
        rules.mostRounds = rounds;
        rules.mostActions = mostActions;
        rules.furtherAction = furtherAction;
        rules.jokerBonus = rules.wildAttack = rules.raiseDieSides = 0;
        std::vector<Effect::What> own = hero;
        own.insert(own.end(), {weaponOf({.bonus = 100 + (4 * woundsOfHit)}), StatBonus{Stat::Parry, 100}});
        std::vector<Effect::What> theirs = dummy;
        theirs.insert(theirs.end(),
                      {StatBonus{Stat::Toughness, 94}, StatBonus{Stat::Wounds, 90}, StatBonus{Stat::Parry, parry - 5}});
        const Lineup lineup = against(having(own), heroes, having(theirs), dummies);
        Battle battle(lineup, {.tactics = {{tactics, dummyTactics}}}, rules);
        Random seeds;
        double sum = 0;
        for (int fight = 0; fight < fights; ++fight) {
            battle.fight({seeds.next()}, Playbook(lineup.size()));
            for (const Actor& unit : battle.actors()) {
                sum += unit.vitals.wounds;
            }
        }
        return sum / fights;
    }
};

/// What is wrong, or nothing. The tolerance is three standard errors of the widest drill.
QString offBy(const Drill& drill, double expected) {
    const double mean = drill.wounds();
    return std::abs(mean - expected) < 0.07 ? QString() : QString("%1 in place of %2").arg(mean).arg(expected);
}

} // namespace

class KnacksTest : public QObject {
    Q_OBJECT

private slots:
    static void extraCardsKeepTheBest() {
        forEachDeal({Knack::ExtraCards, 2}, [](ActionCard kept, const std::vector<ActionCard>& drawn) {
            QCOMPARE(drawn.size(), 3U);
            QVERIFY(kept == std::ranges::max(drawn));
        });
    }

    static void worseCardsKeepTheWorstOrAJoker() {
        forEachDeal({Knack::WorseCards}, [](ActionCard kept, const std::vector<ActionCard>& drawn) {
            QCOMPARE(drawn.size(), 2U);
            const auto [worst, best] = std::ranges::minmax(drawn);
            QVERIFY(kept == (best.isJoker() ? best : worst));
        });
    }

    static void lowCardsAreDrawnAgain() {
        forEachDeal({Knack::RedrawsUpTo, 5}, [](ActionCard kept, const std::vector<ActionCard>& drawn) {
            QVERIFY(kept == drawn.back() && kept.rank() > 5);
            QCOMPARE(std::ranges::count_if(drawn, [](ActionCard card) { return card.rank() > 5; }), 1);
        });
    }

    static void theHardyTakeNoWoundFromBeingShakenTwice() {
        const auto woundsAfter = [](const Participant& foe, int second) {
            return after(facing(having({}), foe), {EnterDamage{1, 6}, EnterDamage{1, second}}).at(1).vitals.wounds;
        };
        QCOMPARE(woundsAfter(having({}), 9), 1);
        QCOMPARE(woundsAfter(having({FightKnack{Knack::Hardy}}), 9), 0);
        QCOMPARE(woundsAfter(having({FightKnack{Knack::Hardy}}), 10), 1);
    }

    static void frenzyAddsDiceInMeleeWithoutRecoil() {
        const Participant frenzied = armed({FightKnack{Knack::FrenzyDice, 2}});
        QCOMPARE(mostDice(armed(), inMelee), 1);
        QCOMPARE(mostDice(frenzied, inMelee), 3);
        QCOMPARE(mostDice(frenzied, byGun), 2);
        QCOMPARE(modifierOf(frenzied, inMelee, having({}), 3), 0);
    }

    static void frenzyServesOneAttackOfATurnOrMore() {
        // Three attacks without a penalty, of which each d6 hits Parry 4 half the time.
        Drill drill{.mostActions = 3, .furtherAction = 0};
        QCOMPARE(offBy(drill, 3 * 0.5), "");
        drill.hero.emplace_back(FightKnack{Knack::FrenzyDice});
        QCOMPARE(offBy(drill, 4 * 0.5), "");
        drill.hero.emplace_back(FightKnack{Knack::FrenzyAttacks});
        QCOMPARE(offBy(drill, 5 * 0.5), "");
    }

    static void rateOfFireRisesForAWeaponWithSeveralShots() {
        const Participant rapid = armed({FightKnack{Knack::RateOfFire}});
        QCOMPARE(mostDice(armed(), byGun), 2);
        QCOMPARE(mostDice(rapid, byGun), 3);
        for (const int strike : {inMelee, byMusket, byBolt}) {
            QCOMPARE(mostDice(rapid, strike), 1);
        }
        const RollAttack burst{.strike = byGun, .target = 1, .how = {.dice = 3}};
        QCOMPARE(after(facing(rapid, having({})), {burst}).at(0).shotsUsed.at(byGun), 10);
    }

    static void recoilCanBeIgnored() {
        QCOMPARE(modifierOf(armed(), byGun, having({}), 1), 0);
        QCOMPARE(modifierOf(armed(), byGun, having({}), 2), -2);
        QCOMPARE(modifierOf(armed({FightKnack{Knack::NoRecoil}}), byGun, having({}), 2), 0);
    }

    static void defencesHinderTheAttacksTheyName() {
        const auto modifiersAgainst = [hero = armed()](Knack knack) {
            const Participant foe = having({FightKnack{knack, 2}});
            return QList{modifierOf(hero, inMelee, foe), modifierOf(hero, byGun, foe), modifierOf(hero, byBolt, foe),
                         modifierOf(hero, byBlast, foe)};
        };
        QCOMPARE(modifiersAgainst(Knack::Defence), (QList{-2, -2, -2, 0}));
        QCOMPARE(modifiersAgainst(Knack::RangedDefence), (QList{0, -2, -2, 0}));
        QCOMPARE(modifiersAgainst(Knack::ArcaneResistance), (QList{0, 0, -2, 0}));
    }

    static void arcaneResistanceLowersThePowersDamage() {
        const Participant foe = having({FightKnack{Knack::ArcaneResistance, 2}});
        const FightNote bolt = damageOf(armed(), byBolt, foe);
        QCOMPARE(bolt.totals.front(), bolt.dice.at(0).total + bolt.dice.at(1).total + bolt.dice.at(2).total - 2);
        QCOMPARE(damageOf(armed(), byGun, foe).modifier, 0);
    }

    static void gangUpDefenceLowersGangUpButNotBelowNothing() {
        // Three in turn, at +0, +1 and +2, each with a d6 against Parry 6.
        Drill drill{.heroes = 3, .parry = 6, .tactics = Tactics::Plain};
        QCOMPARE(offBy(drill, (1 + 2 + 3) / 6.0), "");
        drill.tactics = Tactics::Canny;
        QCOMPARE(offBy(drill, (1 + 2 + 3) / 6.0), "");
        drill.dummy = {FightKnack{Knack::GangUpDefence}};
        QCOMPARE(offBy(drill, (1 + 1 + 2) / 6.0), "");
        drill.parry = 4;
        drill.dummy = {FightKnack{Knack::GangUpDefence, 4}};
        QCOMPARE(offBy(drill, 3 * 0.5), "");
    }

    static void aJokerDoublesTheFirstHitOfTheRightKind() {
        const Participant mighty = armed({FightKnack{Knack::JokerMeleeDamage}});
        const Participant deadShot = armed({FightKnack{Knack::JokerRangedDamage}});
        QCOMPARE(damageFactors(mighty, inMelee), (QList{2, 1, 1}));
        QCOMPARE(damageFactors(mighty, byGun), (QList{1, 1, 1}));
        QCOMPARE(damageFactors(deadShot, byGun), (QList{2, 1, 1}));
        QCOMPARE(damageFactors(deadShot, inMelee), (QList{1, 1, 1}));
        QCOMPARE(damageFactors(deadShot, byBolt), (QList{1, 1, 1}));
    }

    static void eachRoundsJokerDoublesAnew() {
        // Who draws the whole deck always has a Joker.
        const std::vector<Effect::What> lucky{FightKnack{Knack::ExtraCards, 53}, FightKnack{Knack::JokerMeleeDamage}};
        TrackedFight fight = facing(having(lucky), having({StatBonus{Stat::Toughness, 500}}), true);
        QVERIFY(nextDamage(fight, inMelee).isDoubled);
        fight = after(fight, {NextTurn(), NextTurn()});
        QVERIFY(nextDamage(fight, inMelee).isDoubled);

        // Twice 104 against Toughness 100 is 27 Wounds. Both attacks hit in a quarter of the rounds, and one in half.
        const Drill drill{.hero = lucky, .rounds = 2, .mostActions = 2, .furtherAction = 0};
        QVERIFY(std::abs(drill.wounds() - (2 * ((0.25 * 28) + (0.5 * 27)))) < 1);
    }

    static void theRaiseDieGrowsInMeleeUpToADTwelve() {
        const auto sidesWith = [](int steps, int strike) {
            return sidesIn(damageOf(armed({FightKnack{Knack::RaiseDie, steps}}), strike, having({})));
        };
        QCOMPARE(sidesWith(1, inMelee), (QList{6, 6, 8}));
        QCOMPARE(sidesWith(5, inMelee), (QList{6, 6, 12}));
        QCOMPARE(sidesWith(1, byGun), (QList{6, 6, 6}));
    }

    static void aGiantKillerAddsADieFromThreeSizesOn() {
        const Participant killer = having({FightKnack{Knack::GiantKiller}});
        const Participant giant = having({StatBonus{Stat::Size, 3}});
        QCOMPARE(sidesIn(damageOf(killer, inMelee, giant)), (QList{6, 6, 6, 6}));
        QCOMPARE(sidesIn(damageOf(killer, inMelee, having({StatBonus{Stat::Size, 2}}))), (QList{6, 6, 6}));
        QCOMPARE(sidesIn(damageOf(having({}), inMelee, giant)), (QList{6, 6, 6}));
    }

    static void swatIgnoresScaleButGivesNoBonus() {
        // Size 8 is Huge, with a Scale of 4.
        const auto huge = [](int swat) { return having({StatBonus{Stat::Size, 8}, FightKnack{Knack::Swat, swat}}); };
        QCOMPARE(modifierOf(having({StatBonus{Stat::Size, 8}}), inMelee, having({})), -4);
        QCOMPARE(modifierOf(huge(3), inMelee, having({})), -1);
        QCOMPARE(modifierOf(huge(6), inMelee, having({})), 0);
        QCOMPARE(modifierOf(having({FightKnack{Knack::Swat, 4}}), inMelee, huge(1)), 4);
    }

    static void actionReliefIgnoresThePenaltyButGivesNoBonus() {
        // Against Parry 3, a d6 hits on four faces, and at -2 on two. So a second attack gains nothing.
        Drill drill{.parry = 3, .mostActions = 2};
        QCOMPARE(offBy(drill, 4 / 6.0), "");
        drill.hero = {FightKnack{Knack::ActionRelief, 1}};
        QCOMPARE(offBy(drill, 2 * 3 / 6.0), "");
        drill.hero = {FightKnack{Knack::ActionRelief, 4}};
        QCOMPARE(offBy(drill, 2 * 4 / 6.0), "");
    }

    static void soManyMissesAreAnsweredInEachRound() {
        // Its own attack and each answer hit half the time.
        Drill drill{.dummies = 8, .rounds = 2};
        QCOMPARE(offBy(drill, 2 * 0.5), "");
        drill.hero = {FightKnack{Knack::Counterattacks, 2}};
        QCOMPARE(offBy(drill, 2 * 3 * 0.5), "");
        drill.dummyTactics = Tactics::Canny;
        QCOMPARE(offBy(drill, 2 * 3 * 0.5), "");
        // Shots that miss get no answer.
        drill.dummyTactics = Tactics::Plain;
        drill.dummy = {weaponOf({.bonus = 50}, "10"), TraitBonus{TraitChange::Roll, TraitId("fighting"), -50}};
        QCOMPARE(offBy(drill, 2 * 0.5), "");
    }

    static void theShakenDoNotAnswer() {
        // Each dummy Shakes the hero for good half the time, so on average one misses before that, and is answered.
        // Half the time, the hero's own attack comes first.
        const Drill drill{.hero = {FightKnack{Knack::Counterattacks, 8}, FightKnack{Knack::Hardy},
                                   FightKnack{Knack::GangUpDefence, 4}, StatBonus{Stat::Parry, -101},
                                   StatBonus{Stat::Toughness, 94}, StatBonus{Stat::Recovery, -50}},
                          .dummy = {weaponOf({.bonus = 100})},
                          .dummies = 8,
                          .dummyTactics = Tactics::Canny};
        QCOMPARE(offBy(drill, (1 + 0.5) * 0.5), "");
    }

    static void regenerationHealsAWoundOrTwoInItsTurn() {
        // The hero hits half the time, and acts first half the time. Of 36 Vigor rolls, one fails critically.
        const TraitId vigor("vigor");
        Drill drill{.dummy = {TraitBonus{TraitChange::Roll, vigor, 30}}, .woundsOfHit = 3};
        QCOMPARE(offBy(drill, 0.5 * 3), "");
        drill.dummy.emplace_back(FightKnack{Knack::Regeneration});
        QCOMPARE(offBy(drill, 0.5 * (3 - (0.5 * 2 * 35 / 36))), "");
        drill.dummy.front() = TraitBonus{TraitChange::Roll, vigor, -30};
        QCOMPARE(offBy(drill, 0.5 * 3), "");
    }
};

const bool isKnacksTestRegistered = registerTest<KnacksTest>();

} // namespace heldenhaus::tests

#include "knacks_test.moc"
