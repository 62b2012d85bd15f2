#include "core/bundled/bundled.h"
#include "core/campaign/state/players_fight.h"
#include "core/files/campaign/campaign_file.h"
#include "core/floor_plan/plan_key.h"
#include "tests/core/campaign/town.h"
#include "tests/core/fight/duels.h"
#include "tests/test_registry.h"

#include <QTest>

#include <set>

namespace heldenhaus::tests {

class PartyStateTest : public QObject {
    Q_OBJECT

    static Character mara() {
        Character own =
            mageOf({"smite", "healing"}, {AddItem{ItemId("bow")}, AddItem{ItemId("arrows-20")}}).character();
        own.profile[ProfileField::Name] = "Mara";
        return own;
    }

    static Town started(Town town) {
        return town.take(StartFight{EncounterId("Lane"), {contingentOf(town.campaign(), 0, mara())}});
    }

    static Town inTheLane() {
        return started(
            Town()
                .take(SetParty{{{.name = "Mara", .archetype = "mara.hero"}}})
                .take(
                    R"({"do": "add_encounter", "name": "Lane", "foes": [{"creature": "wolf", "count": 2, "name": "Cur"}, {"creature": "vampire"}]})"));
    }

    static TrackedFight fightOf(const Town& town) { return town.campaign().fight.value_or(TrackedFight()); }
    static const HeroState& stateIn(const Town& town) { return town.campaign().party.front().state; }

    static Town afterAHardFight() {
        Town town = inTheLane();
        for (const char* step :
             {R"({"do": "cast", "who": "Mara", "power": "smite", "total": 4, "modifiers": ["range", "range"]})",
              R"({"do": "attack", "who": "Mara", "with": "bow", "target": "Cur 2", "total": 2})",
              R"({"do": "damage", "who": "Mara", "amount": 22})", R"({"do": "take_hit"})",
              R"({"do": "vigor_roll", "who": "Mara", "total": 5, "injury": 11})"}) {
            town.take(step);
        }
        return town;
    }

private slots:
    static void healingBetweenFightsGoesByTheRulesOfAFight() {
        const Town hurt = Town().take(SetParty{{{.name = "Mara", .archetype = "mara.hero", .state = {.wounds = 2}}}});
        const Lineup party{contingentOf(hurt.campaign(), 0, mara())};
        const std::vector<Cure> cures = curesIn(party, builtInLibrary().rulesOf({}).fight);
        const Cure& power = cures.front();
        const auto after = [&](Town town, const Cure& cure, int total, bool isCritical) {
            const HeroState state = stateIn(town.take(TendHero{party, cure, 0, total, isCritical}));
            return std::array{state.wounds, state.fatigue, state.pointsSpent};
        };
        QCOMPARE(after(hurt, power, 8, false), (std::array{0, 0, 3}));
        QCOMPARE(after(hurt, power, 3, false), (std::array{2, 0, 1}));
        QCOMPARE(after(hurt, power, 1, true), (std::array{2, 1, 1}));
        QCOMPARE(after(hurt, cures.back(), 1, true), (std::array{3, 0, 0}));
        std::set<std::array<int, 3>> backlashes;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Campaign dynamic = hurt.campaign();
            dynamic.settingRules = {HouseRule::DynamicBacklash};
            dynamic.random = {seed};
            backlashes.insert(after(Town(dynamic), power, 1, true));
        }
        QVERIFY(backlashes.size() > 2);
    }

    static void theNextFightBeginsWhereTheLastEnded() {
        const Town town = started(afterAHardFight().take(EndFight()).take(HealHero{"Mara", {8}}));
        const TrackedFight fight = fightOf(town);
        QCOMPARE(fight.at(0).vitals.wounds, 2);
        QCOMPARE(fight.at(0).vitals.powerPoints, 60 - 4);
        QCOMPARE(fight.at(0).drawn, std::vector{1});
        QCOMPARE(fight.fighter(0).pace, 5);
        QVERIFY(!fight.at(0).vitals.is(Status::Shaken) && fight.markers.size() == 1);
    }

    static void allOfItSurvivesTheFile() {
        Town town = afterAHardFight().take(
            R"({"do": "add_marker", "who": "Cur 1", "name": "Oiled", "rounds": 2, "effects": [{"type": "stat", "stat": "parry", "amount": -1}]})");
        town.take(R"({"do": "hold", "who": "Vampire", "overrule": true})")
            .take(SetTable{2, {{{{true, false}}, true}}, {{HouseRule::WoundCap}}});
        const Campaign read = readCampaign(writeCampaign(town.campaign())).value();
        QVERIFY(read == town.campaign());
        QCOMPARE(read.fight.value_or(TrackedFight()).fighter(1).parry, fightOf(town).fighter(2).parry - 1);
    }

    static void timeHealsAndRecharges() {
        Town town = afterAHardFight().take(EndFight());
        QCOMPARE(stateIn(Town(town).take(PassDays{4})).wounds, 4);
        QCOMPARE(stateIn(Town(town).take(Rest{1})).pointsSpent, 0);
        QVERIFY(stateIn(Town(town).take(PassDays{20})) == stateIn(Town(town).take(PassDays{7}).take(PassDays{13})));
        town.take(PassDays{300});
        QVERIFY(stateIn(town).wounds == 0 && stateIn(town).injuries.empty());
    }

    static void anInjuryForADayCountsItsOwnHours() {
        Town town =
            started(inTheLane().take(ActInFight{SetCounter{0, Counter::Wounds, 1}}).take(EndFight()).take(Rest{30}));
        town.take(ActInFight{SetCounter{0, Counter::Wounds, 4}})
            .take(R"({"do": "vigor_roll", "who": "Mara", "total": 9})")
            .take(EndFight());
        QCOMPARE(stateIn(town.take(Rest{23})).injuries.size(), 1U);
        QVERIFY(stateIn(town.take(Rest{1})).injuries.empty());
    }

    static void theDeadStayDead() {
        Town town = started(inTheLane().take(ActInFight{SetFate{0, Fate::Dead}}))
                        .take(ActInFight{SetFate{0, Fate::Removed}})
                        .take(EndFight());
        QCOMPARE(town.answer(HealHero{"Mara", {8}}), "dead");
    }

    static void eachHeroBringsTheGameMasterABenny() {
        Town town = inTheLane();
        QCOMPARE(fightOf(town).pool, 1);
        town.take(SetTable{.pool = 0});
        town.take(SetParty{{{.name = "Odo", .archetype = "odo.hero"}, {.name = "Mara", .archetype = "mara.hero"}}});
        QVERIFY(fightOf(town).pool == 1 && town.campaign().pool == 1);
    }

    static void withoutAPartyTheEncountersHeroesBringThem() {
        Town town =
            Town().take(PutEncounter{{.name = "Lane", .members = against(swordsman(true), 3, swordsman(true), 1)}});
        QCOMPARE(fightOf(town.take(StartFight{EncounterId("Lane")})).pool, 3);
        town.take(SetTable{.pool = 1}).take(EndFight());
        town.take(SetParty{{{.name = "Odo", .archetype = "odo.hero"}, {.name = "Mara", .archetype = "mara.hero"}}});
        QCOMPARE(town.campaign().pool, 2);
    }

    static void aNewSessionDealsAllBennies() {
        const Town town = inTheLane()
                              .take(R"({"do": "set_counter", "who": "Mara", "counter": "bennies", "value": 0})")
                              .take(NewSession());
        QVERIFY(fightOf(town).at(0).vitals.bennies == 3 && stateIn(town).benniesSpent == 0 && fightOf(town).pool == 1);
    }

    static void theStateFollowsItsHeroThroughTheList() {
        Town town =
            inTheLane()
                .take(ActInFight{RollTrait{0, TraitId("vigor")}})
                .take(SetParty{{{.name = "Odo", .archetype = "odo.hero"}, {.name = "Mara", .archetype = "mara.hero"}}});
        QCOMPARE(town.answer(ActInFight{Reroll()}), "nothing_to_reroll");
        town.take(ActInFight{SetCounter{0, Counter::Wounds, 1}});
        QVERIFY(stateIn(town).wounds == 0 && town.campaign().party.back().state.wounds == 1);
        QCOMPARE(town.answer(ChangeHero{"Mara", 0}), "fight_under_way");
        QCOMPARE(town.answer(Rest()), "fight_under_way");
    }

    static void aHitThatWaitsIsTakenAtTheEnd() {
        QCOMPARE(stateIn(inTheLane().take(ActInFight{EnterDamage{0, 14}}).take(EndFight())).wounds, 2);
    }

    static void aCampaignsSettingRuleHoldsForEveryone() {
        const TrackedFight fight =
            fightOf(started(inTheLane().take(R"({"do": "set_table", "setting_rules": ["wound_cap"]})")));
        QVERIFY(fight.fighter(0).rules[HouseRule::WoundCap] && fight.fighter(3).rules[HouseRule::WoundCap]);
    }

    static void companionsComeAlong() {
        Character hunter = mara();
        hunter.companions.push_back({std::make_shared<const Character>(swordsman(false).character()), 2});
        const Lineup lineup =
            lineupOf({.members = {{.who = swordsman(false)}}}, {{.who = Participant(hunter), .side = Side::Heroes}});
        QVERIFY(headCount(lineup) == 4 && lineup.back().side == Side::Heroes);
    }

    static void aWrongNameIsRefused() {
        for (const char* step :
             {R"({"do": "hold", "who": "Cur"})", R"({"do": "attack", "who": "Mara", "with": "axe", "target": "Cur 1"})",
              R"({"do": "cast", "who": "Mara", "power": "bolt"})",
              R"({"do": "cast", "who": "Mara", "power": "smite", "modifiers": ["damage"]})",
              R"({"do": "roll", "who": "Mara", "trait": "luck"})", R"({"do": "next_round", "cards": {"Odo": "KH"}})"}) {
            QCOMPARE(inTheLane().answer(step), "unknown_name");
        }
    }

    static void thePlayersSeeNoNumberOfAFoe() {
        const Town town = inTheLane()
                              .take(ActInFight{SetCounter{3, Counter::Wounds, 2}})
                              .take(ActInFight{AddMarker{3, sameInBoth("Secret")}})
                              .take(ActInFight{SetCounter{0, Counter::Wounds, 1}});
        for (const Seat& seat : playersFightOf(town.campaign()).seats) {
            const Vitals& vitals = seat.figures.front().vitals;
            QCOMPARE(vitals.wounds, seat.side == Side::Heroes ? 1 : 0);
            QVERIFY(seat.side == Side::Heroes || (vitals.bennies == 0 && seat.mostWounds == 0 && seat.markers.empty()));
        }
    }

    static void hidingASpaceChangesNoTextToReadAloud() {
        FloorPlan plan = *Town().take(R"({"do": "add_plan", "name": "Inn", "kind": "inn"})").campaign().places[0].plan;
        const auto tellings = [&] {
            std::map<SpaceId, std::size_t> all;
            for (const KeyEntry& entry : planKeyOf(plan)) {
                all[entry.space->id] = entry.telling;
            }
            return all;
        };
        const auto before = tellings();
        QVERIFY(std::ranges::any_of(before, [](const auto& each) { return each.second > 0; }));
        for (Space& space : plan.spaces) {
            space.isHidden = true;
            QVERIFY(tellings() == before);
        }
    }

    static void thePlayersSeeOnlyTheSpacesThatAreRevealed() {
        Town town = inTheLane().take(R"({"do": "add_plan", "name": "Inn", "kind": "inn"})");
        const Place inn = town.campaign().places.front();
        Encounter encounter = town.campaign().encounters.front();
        encounter.plan = inn.id;
        encounter.space = inn.plan->spaces.at(1).id;
        town = started(town.take(PutEncounter{encounter}));
        QCOMPARE(playersFightOf(town.campaign()).plan.spaces.size(), 1U);
        QVERIFY(std::ranges::any_of(playersFightOf(town.campaign()).plan.openings, &Opening::isWay));
        QCOMPARE(playersFightOf(town.take(ActInFight{Reveal{inn.plan->spaces.at(2).id}}).campaign()).plan.spaces.size(),
                 2U);
    }
};

const bool isPartyStateTestRegistered = registerTest<PartyStateTest>();

} // namespace heldenhaus::tests

#include "party_state_test.moc"
