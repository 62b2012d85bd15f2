#include "core/base/algorithms.h"
#include "tests/core/household/home.h"
#include "tests/fighters.h"

#include <QTest>

namespace heldenhaus::tests {

class RefusalsTest : public QObject {
    Q_OBJECT

    /// Mara, with a pistol of one shot and two powers, against two thugs. Places 0, 1 and 2.
    static Town inAFight() {
        Item pistol{.type = ItemType::Weapon, .damage = Damage{.count = 2, .sides = 6}};
        pistol.name = sameInBoth("Pistol");
        pistol.range = "12/24/48";
        pistol.skill = TraitId("shooting");
        pistol.shots = 1;
        const Participant mara = swordsman(true, 0,
                                           {AddItem{pistol}, AddEdge{{EdgeId("arcane-background-magic")}},
                                            AddPower{.power = PowerId("bolt")}, AddPower{.power = PowerId("burst")}});
        return Town()
            .take(PutEncounter{{.name = "Alley", .members = {{.who = swordsman(false, 3), .count = 2}}}})
            .take(StartFight{EncounterId("Alley"), {{.who = mara, .side = Side::Heroes}}});
    }
    static TrackedFight fightIn(const Town& town) { return town.campaign().fight.value_or(TrackedFight()); }
    static ActInFight attackWith(const Town& town, const std::function<bool(const Strike&)>& suits) {
        const std::vector<Strike> strikes = fightIn(town).fighter(0).strikes;
        return {RollAttack{.strike = static_cast<int>(std::ranges::find_if(strikes, suits) - strikes.begin()),
                           .target = 1,
                           .how = {.modifier = 20}}};
    }

private slots:
    static void whatIsRemovedIsGoneAndTheRestStays() {
        Town town = manor();
        town.take(PutNotable{.house = homeId(), .name = "Jost"}).take(PutNotable{.house = homeId(), .name = "Anna"});
        QCOMPARE(town.answer(R"({"do": "remove_notable", "house": "Home", "notable": "Jost"})"), "ok");
        QVERIFY(homeIn(town).notables.size() == 1 && homeIn(town).notables.front().name == "Anna");
        QCOMPARE(homeIn(town).servants, 10);

        town.take(PutEncounter{{.name = "One"}}).take(PutEncounter{{.name = "Two"}});
        QCOMPARE(town.answer(R"({"do": "remove_encounter", "encounter": "One"})"), "ok");
        QVERIFY(town.campaign().encounters.size() == 1 && town.campaign().encounters.front().name == "Two");

        town.take(PutEntry{.text = "First"}).take(PutEntry{.text = "Second"});
        QCOMPARE(town.answer(R"({"do": "remove_entry", "entry": 3})"), "out_of_range");
        QCOMPARE(town.answer(R"({"do": "remove_entry", "entry": 1})"), "ok");
        QVERIFY(town.campaign().chronicle.size() == 1 && town.campaign().chronicle.front().text.en == "Second");
    }

    static void aHouseWithoutRoomsGetsTheUsualOnes() {
        Town town = manor();
        const House before = homeIn(town);
        for (std::size_t left = before.rooms->size(); const Room& room : *before.rooms) {
            QCOMPARE(homeIn(town.take(RemoveRoom{homeId(), room.id})).rooms->size(), --left);
        }
        QVERIFY(homeIn(town.take(LayOutPlan{PlanId("Home")})).rooms == before.rooms);
    }

    static void aSessionEndsToday() {
        QCOMPARE(Town().take(PassDays{9}).take(EndSession()).take(PassDays{4}).campaign().lastSession, 9);
    }

    static void theTownRefuses() {
        Town town = Town().build("Inn", "inn").build("Gate", "guard-post").recruit("Ulf").recruit("Gus", "guard");
        town.take(AssignPost{AdventurerId("Gus"), BuildingId("Gate")});
        QCOMPARE(town.answer(Lodge{AdventurerId("Gus"), BuildingId("Inn")}), "guard_stays");
        town.take(PutBounty{bountyFor("Wolves", 900)}).take(PassDays{1});
        QCOMPARE(town.answer(Lodge{AdventurerId("Ulf"), BuildingId("Inn")}), "away");
        QCOMPARE(town.answer(OpenAsEncounter{BountyId("Wolves")}), "no_creature");
    }

    static void theHouseRefuses() {
        Town town = homeWith(40, 40).take(personOf("Cy", 40));
        QCOMPARE(town.answer(personOf("Dot", 1, {"Ada", "Ben", "Cy"})), "two_parents");
        QCOMPARE(town.answer(personOf("Dot", 1, {"Ada", "Ada"})), "two_parents");
        QCOMPARE(town.answer(between(MatchAction::Propose, "Ada", "Ada")), "same_person");
        QCOMPARE(town.take(between(MatchAction::AddMarriage)).answer(between(MatchAction::Propose, "Cy", "Ada")),
                 "attached");
        QCOMPARE(town.take(HoldFeast{homeId()}).take(PassDays{89}).answer(HoldFeast{homeId()}), "too_soon");
        QCOMPARE(town.take(PassDays{1}).answer(HoldFeast{homeId()}), "ok");
    }

    static void aFightNeedsFoesAndEnds() {
        Town town = inAFight().take(EndFight());
        QVERIFY(!town.campaign().fight);
        QCOMPARE(town.answer(ActInFight{NextTurn()}), "no_fight");
        town.take(PutEncounter{{.name = "Empty"}});
        QCOMPARE(town.answer(StartFight{EncounterId("Empty"), {{.who = swordsman(true), .side = Side::Heroes}}}),
                 "no_foes");
    }

    static void theFightRefuses() {
        Town hit = inAFight().take(ActInFight{EnterDamage{.damage = 11}});
        QCOMPARE(hit.answer(ActInFight{NextTurn()}), "soak_first");
        hit.take(ActInFight{DecideSoak{.soaks = false}}).take(ActInFight{SetCounter{0, Counter::Bennies, 0}});
        QCOMPARE(hit.answer(ActInFight{Recover{.spendsBenny = true}}), "no_benny");
        QCOMPARE(hit.answer(ActInFight{RollAttack{.target = 1}}), "cannot_act");

        Town town = inAFight();
        const ActInFight burst =
            attackWith(town, [](const Strike& strike) { return strike.area != AreaOfEffect::None; });

        QCOMPARE(town.take(ActInFight{SetCounter{0, Counter::PowerPoints, 0}}).answer(burst), "no_power_points");
        const ActInFight shot = attackWith(town, [](const Strike& strike) { return strike.shots == 1; });
        QCOMPARE(town.take(shot).answer(shot), "no_ammunition");
    }
};

const bool isRefusalsTestRegistered = registerTest<RefusalsTest>();

} // namespace heldenhaus::tests

#include "refusals_test.moc"
