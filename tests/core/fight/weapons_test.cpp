#include "core/fight/forecast/advice.h"
#include "core/import/foreign_character.h"
#include "tests/core/fight/duels.h"
#include "tests/core/support/hero.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {
namespace {

constexpr int secondStrike = 1;

Participant carrying(const std::string& item, bool wildCard = false) {
    return having({}, wildCard, {raising("shooting"), raising("shooting"), raising("shooting"), AddItem{ItemId(item)}});
}

FightNote shotNote(const TrackedFight& fight, RangeBand range = RangeBand::Short, int dice = 1) {
    return lastNote(
        after(fight, {RollAttack{.strike = secondStrike, .target = 1, .how = {.dice = dice, .range = range}}}),
        Deed::Attack);
}

Participant behindAShield(const std::vector<Effect::What>& effects = {}) {
    return having(effects, false, {AddItem{ItemId("medium-shield"), 1, Placement::Equipped}});
}

FightForecast forecastFrom(const Lineup& lineup, Tactics tactics, int distance = 0) {
    return forecastFight(lineup, {.plan = {.tactics = {{tactics, tactics}}, .distance = distance}, .fights = 2'000},
                         usualFightRules());
}

/// A sure shot that always fells an Extra, from a weapon that holds one.
Participant marksman(int reload) {
    NaturalWeapon gun = weaponOf({.count = 1, .sides = 4, .bonus = 50}, "100");
    gun.rules = {.toHit = 50, .reload = reload};
    return having({gun, StatBonus{Stat::Toughness, 500}}, true);
}

} // namespace

class WeaponsTest : public QObject {
    Q_OBJECT

private slots:
    static void aShotgunHitsBetterAndWeakensWithRange() {
        const TrackedFight fight = facing(carrying("pump-action-shotgun"), having({StatBonus{Stat::Toughness, 500}}));
        QList<int> modifiers;
        QList<int> dice;
        for (const RangeBand range : {RangeBand::Short, RangeBand::Medium, RangeBand::Long}) {
            modifiers << shotNote(fight, range).modifier;
            const RollAttack sureShot{.strike = secondStrike, .target = 1, .how = {.modifier = 30, .range = range}};
            // One of them is for the raise.
            dice << static_cast<int>(lastNote(after(fight, {sureShot, sureShot}), Deed::Damage).dice.size()) - 1;
        }
        QCOMPARE(modifiers, (QList{2, 0, -2}));
        QCOMPARE(dice, (QList{3, 2, 1}));
    }

    static void whatHasOneRangeHasNoPenaltyForIt() {
        QCOMPARE(
            shotNote(facing(having({weaponOf({.count = 2, .sides = 6}, "10")}), having({})), RangeBand::Long).modifier,
            0);
    }

    static void aLaserHasNoRecoil() {
        const auto recoilOfThe = [](const std::string& gun) {
            const TrackedFight fight = facing(carrying(gun), having({}));
            return shotNote(fight, RangeBand::Short, 2).modifier - shotNote(fight).modifier;
        };
        QCOMPARE(recoilOfThe("submachine-gun"), -2);
        QCOMPARE(recoilOfThe("laser-submachine-gun"), 0);
    }

    static void aGrenadeCatchesSeveralWhoCannotEvade() {
        const RollAttack sureThrow{.strike = secondStrike, .target = 1, .how = {.modifier = 30}, .others = {2}};
        const Lineup lineup = against(carrying("fragmentation-grenade", true), 1, having({}), 2);
        const TrackedFight fight = after(startFight("Trench", lineup, {1}, usualFightRules()), {sureThrow});
        QCOMPARE(std::ranges::count(fight.log, Deed::Damage, &FightNote::deed), 2);
        QCOMPARE(std::ranges::count(fight.log, Deed::Evasion, &FightNote::deed), 0);
    }

    static void aBreathCanBeEvadedAndABurstCannot() {
        const Participant mage = having({weaponOf({.count = 2, .sides = 6}, {}, AreaOfEffect::Cone)}, false,
                                        {addingEdge("arcane-background-magic"), addingPower("burst")});
        QVERIFY(canBeEvaded(mage.fighter().strikes.at(1)));
        QVERIFY(mage.fighter().strikes.at(2).isPower && !canBeEvaded(mage.fighter().strikes.at(2)));
    }

    static void onlyTheBestCoverCounts() {
        const auto modifierAgainst = [](const Participant& foe, bool isProne) {
            return shotNote(after(facing(carrying("revolver"), foe), {SetStatus{1, Status::Prone, isProne}})).modifier;
        };
        QCOMPARE(modifierAgainst(behindAShield(), false), -2);
        QCOMPARE(modifierAgainst(behindAShield({FightKnack{Knack::RangedDefence, 2}}), false), -2);
        QCOMPARE(modifierAgainst(behindAShield({FightKnack{Knack::RangedDefence, 3}}), false), -3);
        QCOMPARE(modifierAgainst(behindAShield(), true), -4);
        QCOMPARE(modifierAgainst(having({}, false, {AddItem{ItemId("medium-shield"), 1, Placement::Carried}}), false),
                 0);
    }

    static void inMeleeOnlyOneHandFiresAndAgainstParry() {
        const FightNote shot = shotNote(facing(carrying("revolver"), behindAShield()), RangeBand::Melee);
        QCOMPARE(shot.against, behindAShield().fighter().parry);
        QCOMPARE(shot.modifier, 0);
        QCOMPARE(refusalOf(facing(carrying("bow"), having({})),
                           RollAttack{.strike = secondStrike, .target = 1, .how = {.range = RangeBand::Melee}}),
                 "needs_both_hands");
        const Participant archer = carrying("bow");
        const Approach approach = approachOf(archer.fighter(), archer.fighter(), 1, Tactics::Canny, usualFightRules());
        QCOMPARE(approach.free.size(), 3U);
        QVERIFY(std::ranges::all_of(approach.engaged, [](const Gambit& gambit) { return gambit.strike->isMelee; }));
    }

    static void reloadingTakesWholeTurns() {
        const auto roundsWith = [](int reload, Tactics tactics) {
            return qRound(
                forecastFrom(against(marksman(reload), 1,
                                     having({StatBonus{Stat::Parry, 100}, StatBonus{Stat::Toughness, 30}}), 3),
                             tactics)
                    .meanRounds());
        };
        QCOMPARE(roundsWith(0, Tactics::Plain), 3);
        QCOMPARE(roundsWith(1, Tactics::Plain), 5);
        QCOMPARE(roundsWith(2, Tactics::Plain), 7);
    }

    static void theCannyLoadAndFireInOneTurnIfItTakesOneAction() {
        const Participant post = having({StatBonus{Stat::Pace, -100}});
        const auto roundsWith = [&](int reload) {
            return qRound(forecastFrom(against(marksman(reload), 1, post, 3), Tactics::Canny, 90).meanRounds());
        };
        QCOMPARE(roundsWith(1), 3);
        QCOMPARE(roundsWith(2), 7);
    }

    static void anArmedAttackerGainsOnAnUnarmedDefender() {
        const auto modifierOf = [](int strike, const Participant& foe) {
            return lastNote(after(facing(having({}), foe), {RollAttack{.strike = strike, .target = 1}}), Deed::Attack)
                .modifier;
        };
        const Participant bare(Hero(builtIn("core")).character());
        QCOMPARE(modifierOf(0, bare), 2);
        QCOMPARE(modifierOf(1, bare), 0);
        QCOMPARE(modifierOf(0, Participant(Hero(builtIn("core")).freeBuild().edge("martial-artist").character())), 0);
    }

    static void swatServesOnlyTheAttacksThatItNames() {
        for (const auto& [detail, expected] :
             {std::pair("tail", QList{0, 0, 4, 0}), {"Biss und Blade", {4, 4, 0, 0}}, {"", {4, 4, 4, 4}}}) {
            const Participant dragon =
                swordsman(true, 0, {ability("bite"), ability("tail-lash"), ability("swat", {}, detail)});
            QList<int> swats;
            std::ranges::transform(dragon.fighter().strikes, std::back_inserter(swats), &Strike::swat);
            QCOMPARE(swats, expected);
        }
    }

    static void theCannySaveBulletsThatTakeLongToReplace() {
        const auto diceWith = [](int reload) {
            Item gun{.type = ItemType::Weapon,
                     .damage = Damage{.count = 2, .sides = 8},
                     .range = "12/24/48",
                     .rateOfFire = 2,
                     .shots = 6,
                     .rules = {.reload = reload, .noRecoil = true}};
            gun.name = sameInBoth("Gun");
            const Participant shooter = having({}, true, {AddItem{gun}});
            return approachOf(shooter.fighter(), shooter.fighter(), 1, Tactics::Canny, usualFightRules())
                .free.front()
                .dice;
        };
        QCOMPARE(diceWith(0), 2);
        QCOMPARE(diceWith(3), 1);
    }

    static void ammunitionRunsOutIfAnyIsListed() {
        const RollAttack shot{.strike = secondStrike, .target = 1};
        const Participant wall = having({StatBonus{Stat::Toughness, 500}});
        TrackedFight counted = facing(having({}, true, {AddItem{ItemId("bow")}, AddItem{ItemId("arrows-20")}}), wall);
        TrackedFight uncounted = facing(carrying("bow"), wall);
        for (int arrow = 0; arrow < 20; ++arrow) {
            counted = after(counted, {shot});
            uncounted = after(uncounted, {shot});
        }
        QCOMPARE(refusalOf(counted, shot), "used_up");
        QCOMPARE(refusalOf(uncounted, shot), "ok");
    }

    static void eachDieHasItsOwnTargetWithItsOwnDefences() {
        const Lineup lineup{{.who = having({FightKnack{Knack::FrenzyDice}}), .side = Side::Heroes},
                            {.who = having({})},
                            {.who = having({StatBonus{Stat::Parry, 3}})}};
        const TrackedFight fight = startFight("Pair", lineup, {1}, usualFightRules());
        const auto hitBy = [&](std::vector<int> totals) {
            const RollAttack both{.target = 1, .how = {.dice = 2}, .others = {2}};
            QList<int> victims;
            const TrackedFight done =
                act(fight, both, usualFightRules(), {.rolls = {{.totals = std::move(totals)}}}).value();
            for (const FightNote& note : done.log) {
                victims.insert(victims.size(), note.deed == Deed::Damage ? 1 : 0, note.target);
            }
            return victims;
        };
        QCOMPARE(hitBy({7, 7}), QList{1});
        QCOMPARE(hitBy({4, 8}), QList{2});
        QCOMPARE(hitBy({5, 8}), (QList{1, 2}));
    }

    static void aWeaponsNotesAreReadFromAStatBlock() {
        const WeaponRules expected{.toHit = 2,
                                   .fartherDamage = {{Damage{.count = 2, .sides = 6}, Damage{.count = 1, .sides = 6}}},
                                   .reload = 2,
                                   .noRecoil = true,
                                   .isHeavy = true,
                                   .kinds = {DamageKind::Silver, DamageKind::Fire}};
        for (const std::string_view notes : {"Damage 3d6, Large blast, +2 to hit, medium/long 2d6/d6, silver, fire, "
                                             "Heavy Weapon, Reload 2, no Recoil, old",
                                             "Schaden 3W6, Große Schablone, Angriff +2, mittel/weit 2W6/W6, Silber, "
                                             "Feuer, Schwere Waffe, Nachladen 2, "
                                             "kein Rückstoß, old"}) {
            ForeignItem gun;
            QCOMPARE(readItemValues(notes, gun), "old");
            QVERIFY(gun.rules == expected && gun.area == AreaOfEffect::Large);
        }
        ForeignItem ring;
        QCOMPARE(readItemValues("silver", ring), "silver");
    }

    static void damageByRangeTakesThree() {
        const auto setting = [](const std::string& list) {
            return readSetting(
                R"({"format": "heldenhaus-setting", "version": 3, "id": "own", "name": "Own", "items": [)"
                R"({"id": "gun", "name": "Gun", "type": "weapon", "damage_by_range": )" +
                list + "}]}");
        };
        QVERIFY(setting(R"(["3d6", "2d6"])").error().problem == ReadProblem::ExpectedThreeDamages);
        const SettingSource source = setting(R"(["3d8", "2d8", "d8"])").value();
        QVERIFY(source.own.items.find(ItemId("gun"))->damage == parseDamage("3d8"));
        QVERIFY(readSetting(writeSetting(source)).value() == source);
    }
};

const bool isWeaponsTestRegistered = registerTest<WeaponsTest>();

} // namespace heldenhaus::tests

#include "weapons_test.moc"
