#include "core/campaign/state/heroes.h"
#include "core/campaign/state/players_view.h"
#include "core/files/campaign/campaign_file.h"
#include "tests/core/fight/duels.h"
#include "tests/core/household/home.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {

class StakesTest : public QObject {
    Q_OBJECT

    static Character mara() { return mageOf({"bolt"}, {}).character(); }

    /// Mara's manor, in which no event comes by chance.
    static Town home() {
        Campaign campaign = manor().campaign();
        campaign.events = true;
        campaign.rules = changedRules([](TownRules& rules) {
            rules.household.eventChance = rules.household.smallEventChance = rules.raidChance = 0;
        });
        return Town(campaign)
            .take(SetParty{{{.name = "Mara", .archetype = "mara.hero"}}})
            .take(PutHouse{.house = homeId(), .archetype = "mara.hero"});
    }

    static Town withFoes(const std::string& event = "the-invented-countess") {
        return home().take(OpenMatter{homeId(), EventId(event)}).take(Decide{homeId(), 0, 1});
    }

    static void fightOut(Town& town, const EncounterId& encounter, FightEnding ending) {
        town.take(StartFight{encounter, {contingentOf(town.campaign(), 0, mara())}}).take(EndFight{ending});
    }

    static bool survivesAFile(const Town& town) {
        return readCampaign(writeCampaign(town.campaign())) == town.campaign();
    }

private slots:
    static void aHomeGivesItsHeroABennyAndAName() {
        Town town = home();
        const auto hero = [&] { return contingentOf(town.campaign(), 0, mara()).who; };
        QCOMPARE(hero().fighter().bennies, 3);
        town.take(PutHouse{.house = homeId(), .reputation = 85, .quality = 80, .order = 80});
        QCOMPARE(hero().fighter().bennies, 4);
        QCOMPARE(std::get<SituationalBonus>(hero().character().abilities.back().effects.back().what).amount, 2);
        town.take(SetCampaignOptions{.events = false});
        QCOMPARE(hero().fighter().bennies, 3);
    }

    static void aHomeFollowsItsHerosFile() {
        const Town town = home().take(SetParty{{{.name = "Mara", .archetype = "moved.hero"}}});
        QCOMPARE(homeIn(town).archetype, "moved.hero");
    }

    static void aKeepsakeGoesToWhoeverRolled() {
        Town town = home().take(OpenMatter{homeId(), EventId("the-healing-well")});
        town.take(Decide{homeId(), 0, 1, {.total = 1, .hero = "odo.hero"}});
        QCOMPARE(town.campaign().deliveries.at(0).hero, "odo.hero");
        QCOMPARE(town.campaign().deliveries.at(0).keepsake.kind, KeepsakeKind::Injury);
        QVERIFY(survivesAFile(town));
        QVERIFY(town.take(DropDelivery{0}).campaign().deliveries.empty());
    }

    static void everyKeepsakeCanBeWrittenOntoASheet() {
        const Character hero = mara();
        const Setting& rules = *builtInLibrary().find(defaultSettingId());
        int count = 0;
        const auto write = [&](const Fallout& fallout) {
            if (fallout.keepsake) {
                const Step step = stepFor({.keepsake = *fallout.keepsake}, rules, Language::German);
                const Outcome after = apply(hero, step, rules, Confirmed::Yes);
                QVERIFY2(after && *after != hero, fallout.keepsake->name.en.c_str());
                QCOMPARE(evaluate(*after).derived.cash.total, evaluate(hero).derived.cash.total);
                QCOMPARE(std::holds_alternative<AddHindrance>(step), fallout.keepsake->kind == KeepsakeKind::Hindrance);
                ++count;
            }
        };
        for (const auto& event : household().events) {
            for (const EventChoice& choice : event->choices) {
                for (const Consequence* result : {&choice.success, &choice.failure}) {
                    write(*result);
                    for (const auto& outcome : result->foes.value_or(EventFoes()).outcomes.values) {
                        QVERIFY(outcome || !result->foes);
                        write(outcome.value_or(Fallout()));
                    }
                }
            }
        }
        QCOMPARE(count, 28);
    }

    static void theTrackerHandsItsResultBack() {
        const Town before = withFoes();
        const HouseFight fight = before.campaign().houseFights.at(0);
        QVERIFY(survivesAFile(before));
        for (const auto& [ending, issue] :
             {std::pair(FightEnding::Won, FightIssue::Won), {FightEnding::Lost, FightIssue::Lost}}) {
            Town town = before;
            fightOut(town, fight.encounter, ending);
            QVERIFY(town.campaign().houseFights.empty());
            QCOMPARE(town.campaign().chronicle.back().changes, fight.foes.outcomes[issue].value_or(Fallout()).changes);
            QVERIFY(homeIn(town) != homeIn(before));
        }
        Town town = before;
        fightOut(town, fight.encounter, FightEnding::Fled);
        QCOMPARE(town.campaign().houseFights.size(), 1U);
    }

    static void anIgnoredFightHasItsOutcomeAndLeavesTheBoard() {
        Town town = withFoes("silver-on-a-strange-table");
        const Fallout ignored =
            town.campaign().houseFights.at(0).foes.outcomes[FightIssue::Ignored].value_or(Fallout());
        QCOMPARE(town.take(PassDays{29}).campaign().bounties.size(), 1U);
        town.take(PassDays{1});
        QVERIFY(town.campaign().houseFights.empty() && town.campaign().bounties.empty());
        QCOMPARE(findBy(town.campaign().chronicle, &ChronicleEntry::occasion, Occasion::LeftAlone)->changes,
                 ignored.changes);
    }

    static void aHousesBountyPaysTheHeroesOnce() {
        Town town = withFoes("silver-on-a-strange-table");
        town.take(OpenAsEncounter{town.campaign().bounties.front().id});
        fightOut(town, town.campaign().encounters.back().id, FightEnding::Won);
        QVERIFY(town.campaign().houseFights.empty() && town.campaign().bounties.empty());
        QCOMPARE(town.campaign().deliveries.size(), 1U);
        QCOMPARE(town.campaign().deliveries.front().keepsake.cash, whole<Money>(100));
    }

    static void aRemovedEncounterIsNotMistakenForTheNextOfItsName() {
        Town town = withFoes();
        const Encounter old = town.campaign().encounters.back();
        town.take(RemoveEncounter{old.id}).take(PutEncounter{{.name = old.name, .members = old.members}});
        fightOut(town, town.campaign().encounters.back().id, FightEnding::Won);
        QCOMPARE(town.campaign().houseFights.size(), 1U);
    }

    static void aBountyThatNobodyTakesGrowsAndStrikes() {
        Town town =
            home()
                .build("Inn", "inn")
                .take(
                    R"({"do": "add_bounty", "name": "Wolves", "kind": "hunt", "reward": 50, "creature": "wolf", "count": 3,
                "deadline": 10, "patron": "The miller", "complication": "They are his"})");
        QCOMPARE(PlayersView(town.campaign()).known().bounties.front().complication, "");
        QCOMPARE(town.take(PassDays{100, true}).campaign().day, 10);
        const Bounty threat = town.campaign().bounties.front();
        QVERIFY(threat.isThreat && survivesAFile(town));
        QCOMPARE(std::pair(threat.count, threat.reward), std::pair(5, whole<Money>(100)));
        QVERIFY(town.take(PassDays{30}).campaign().bounties.empty());
        QCOMPARE(town.campaign().buildings.front().condition, 75);
    }

    static void aBountyTakesAnyCreature() {
        Town town = home().take(PutBounty{bountyFor("Witch", 80), {{.who = Participant(mara()), .count = 2}}});
        const Bounty bounty = town.campaign().bounties.front();
        QCOMPARE(town.take(OpenAsEncounter{bounty.id}).campaign().encounters.size(), 1U);
        fightOut(town, bounty.encounter, FightEnding::Lost);
        QVERIFY(town.campaign().bounties.front().isThreat);
    }

    static void aBountyGoesToWhomItAttractsMost() {
        Town town = home().recruit("First").recruit("Greedy");
        town.take(R"({"do": "edit_adventurer", "who": "Greedy", "personality": {"greed": 1}})");
        town.take(PutBounty{bountyFor("Gold", 500)}).take(PassDays{1});
        QCOMPARE(takerOf(town.campaign(), town.campaign().bounties.front().id)->name, "Greedy");
    }

    static void loyaltyStaysAServantsOwnAndASecretStartsEvents() {
        Town town = home().take(PutNotable{.house = homeId(), .name = "Cook", .loyalty = 80});
        QCOMPARE(town.answer(OpenMatter{homeId(), EventId("a-confession-by-night")}), "not_now");
        town.take(PutNotable{.house = homeId(), .name = "Groom", .secret = "Cannot ride.", .loyalty = 30})
            .take(PassDays{720});
        QCOMPARE(homeIn(town).notables[0].loyalty - homeIn(town).notables[1].loyalty, 50);
        town.take(OpenMatter{homeId(), EventId("a-confession-by-night")});
        QCOMPARE(std::pair(homeIn(town).matters.at(0).servant, homeIn(town).matters.at(0).secret),
                 (std::pair<std::string, std::string>("Groom", "Cannot ride.")));
        town.take(Decide{homeId(), 0, 2});
        QVERIFY(!isKnownToPlayers(town.campaign().chronicle.back(), town.campaign()));
    }

    static void courtingTakesTimeAndARollAndEndsInAFeast() {
        Town town = home().take(personOf("Ada", 25)).take(AddSuitors{PersonId("Ada")});
        const Person suitor = town.campaign().family.people.back();
        QVERIFY(!suitor.trait.text.empty() && survivesAFile(town));
        town.take(RefuseSuitor{town.campaign().family.people[1].id});
        QCOMPARE(town.campaign().family.people.size(), 3U);
        town.take(between(MatchAction::Propose, "Ada", suitor.name))
            .take(between(MatchAction::Accept, "Ada", suitor.name));
        QCOMPARE(town.campaign().family.people.size(), 2U);
        const auto woo = [&](int total) { return town.answer(Woo{PersonId("Ada"), suitor.id, {.total = total}}); };
        QCOMPARE(woo(3), "ok");
        QCOMPARE(woo(8), "visit_too_soon");
        for (const auto& [total, left] : {std::pair(8, 1), {4, 0}}) {
            town.take(PassDays{14});
            QCOMPARE(woo(total), "ok");
            QCOMPARE(town.campaign().family.matches.at(0).stepsLeft, left);
        }
        Town raised = Town(town).take(SetAgeLimits{{{18, 60, 18}}});
        QCOMPARE(raised.answer(HoldWedding{PersonId("Ada"), suitor.id}), "too_young");
        town.take(HoldWedding{PersonId("Ada"), suitor.id, 1, {.total = 8}});
        QCOMPARE(town.campaign().family.matches.at(0).stage, Stage::Married);
        QCOMPARE(town.campaign().family.matches.at(0).satisfaction, 60 + suitor.trait.satisfaction);
        QCOMPARE(findBy(town.campaign().chronicle, &ChronicleEntry::occasion, Occasion::WeddingGuests)->other, "Mara");
        town.take(MatchStep{MatchAction::PlanBirth, PersonId("Ada"), suitor.id, 50});
        QCOMPARE(town.take(PassDays{300, true}).campaign().day, 78);
    }

    static void aHerosFileFollowsHerBirthday() {
        Town town = home().take(PutPerson{.name = "Mara", .age = 30, .archetype = "mara.hero"}).take(PassDays{400});
        QCOMPARE(town.take(PassDays{400}).campaign().deliveries.size(), 1U);
        QCOMPARE(town.campaign().deliveries.front().age, 32);
    }

    static void ownCalendarCurrencyAndEventsSurviveAdoption() {
        Town town = home().take(personOf("Ada", 17));
        QCOMPARE(town.answer(R"({"do": "set_world", "months": [{"name": "Short", "days": 100}]})"), "rules_broken");
        town.take(R"({"do": "set_world", "currency": "Shells", "weekdays": ["One", "Two"], "months": [
            {"name": "Dry", "days": 200, "feasts": [{"day": 2, "name": "Dust"}]}, {"name": "Wet", "days": 200}]})");
        town.take(R"({"do": "put_event", "event": {"id": "flood", "title": "Flood", "text": "Water.", "choices": [
            {"label": "Bail", "success": {"condition": -5, "next": "eleven-spoons"}}]}})");
        town.take(AdoptTownRules());
        QCOMPARE(town.campaign().rules->calendar.namesOf(401), (std::vector{sameInBoth("Two"), sameInBoth("Dust")}));
        QCOMPARE(town.campaign().currency, "Shells");
        QCOMPARE(town.campaign().family.people.front().ageOn(town.campaign().day, 400), 17);
        QVERIFY(survivesAFile(town));
        QCOMPARE(homeIn(town.take(OpenMatter{homeId(), EventId("flood")}).take(Decide{homeId()})).condition, 45);
        QCOMPARE(town.answer(RemoveEvent{EventId("eleven-spoons")}), "rules_broken");
        QVERIFY(town.take(RemoveEvent{EventId("flood")}).campaign().own.events.empty());
    }
};

const bool isStakesTestRegistered = registerTest<StakesTest>();

} // namespace heldenhaus::tests

#include "stakes_test.moc"
