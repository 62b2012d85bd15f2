#include "core/bundled/bundled.h"
#include "core/campaign/state/chronicle.h"
#include "core/campaign/town/hirelings.h"
#include "core/evaluation/sheet.h"
#include "core/files/campaign/campaign_file.h"
#include "core/files/campaign/town_layers.h"
#include "core/steps/apply.h"
#include "tests/core/household/home.h"

#include <QTest>

namespace heldenhaus::tests {

class OwnTownTest : public QObject {
    Q_OBJECT

    static ReadResult<SharedTownRules> rulesWith(const std::string& layer) {
        return townRulesOf({.extends = SettingId("heldenhaus"), .town = {layer}}, builtInLibrary());
    }

private slots:
    static void aSettingsCalendarDatesTheCampaign() {
        const SharedTownRules edited = changedRules(
            [](TownRules& rules) { rules.calendar.months = {{sameInBoth("Light"), 200}, {sameInBoth("Dark"), 165}}; });
        const SharedTownRules read = rulesWith(townLayersBetween(builtInTownRules(), *edited).at(0)).value();
        QVERIFY(read == edited);
        Town town = Town()
                        .take(AdoptTownRules{read})
                        .take(houseOf("manor", "noble", 8))
                        .take(personOf("Ada", 18))
                        .take(SetDate{{812, 2, 165}});
        QCOMPARE(town.campaign().family.people.at(0).ageOn(town.campaign().day, 365), 18);
        const Date next = read->calendar.dateOf(town.take(PassDays{1}).campaign().day);
        QVERIFY(next.year == 813 && next.month == 1 && next.day == 1);
        QCOMPARE(town.answer(SetDate{{812, 2, 166}}), "out_of_range");
        QVERIFY(readCampaign(writeCampaign(town.campaign())).value() == town.campaign());
    }

    static void aCalendarWithoutMonthsOrWithAShortYearIsRefused() {
        QVERIFY(!rulesWith(R"({"months": []})"));
        QVERIFY(!rulesWith(R"({"months": [{"name": "Only", "days": 30}]})"));
    }

    static void theChronicleKeepsWhatMattersAndCountsTheRest() {
        Town town = homeWith(30, 30)
                        .take(SetCampaignOptions{.events = true, .hasEconomy = true})
                        .take(Recruit{.vocation = ClassId("ranger"), .count = 20})
                        .build("Inn", "inn");
        town.take(between(MatchAction::Arrange))
            .take(between(MatchAction::ForceWedding))
            .take(PutEntry{.text = "The bridge burned."})
            .take(PutEntry{.index = 0, .isPinned = true});
        const Campaign& campaign = town.take(PassDays{3600}).campaign();
        QVERIFY(campaign.chronicle.front().isPinned && campaign.chronicle.front().day == 0);
        QVERIFY(findBy(campaign.chronicle, &ChronicleEntry::occasion, Occasion::MarriedByDecree) != nullptr);
        QCOMPARE(findBy(campaign.chronicle, &ChronicleEntry::occasion, Occasion::Own)->text.in(Language::German),
                 "The bridge burned.");
        QVERIFY(!campaign.digests.empty());
        QCOMPARE_LE(std::ranges::count_if(campaign.chronicle,
                                          [&](const ChronicleEntry& entry) { return !isKept(entry, *campaign.rules); }),
                    2 * campaign.rules->chronicleLength);
        QCOMPARE(sumOf(digestsAfter(-1, campaign)).counts.at(Occasion::Recruited), 19);
    }

    static void theTownPaysForWhatItOrders() {
        Town town = Town()
                        .take(SetCampaignOptions{.hasEconomy = true, .treasury = whole<Money>(260)})
                        .build("Inn", "inn")
                        .recruit("Ada");
        QCOMPARE(town.campaign().treasury, whole<Money>(10));
        QCOMPARE(town.answer(Recruit{.vocation = ClassId("warrior")}, Confirmed::Yes), "town_cannot_pay");
    }

    static void aBountyThatIsUnderWayIsNotKeptForThePlayers() {
        Bounty bounty = bountyFor("Wolves", 900);
        bounty.distance = 10;
        Town town = Town().recruit("Ada").take(PutBounty{bounty}).take(PassDays{1});
        bounty.isForPlayers = true;
        for (const BountyId& name : {BountyId("Wolves"), town.campaign().bounties.at(0).id}) {
            bounty.id = name;
            QCOMPARE(town.answer(PutBounty{bounty}), "away");
        }
    }

    static void aBountyForThePlayersWaitsForThemAndBecomesAnEncounter() {
        Bounty bounty = bountyFor("Wolves", 900);
        bounty.creature = CreatureId("town-guard");
        bounty.count = 4;
        bounty.isForPlayers = true;
        Town town =
            Town().recruit("Ada").take(PutBounty{bounty}).take(PassDays{10}).take(OpenAsEncounter{BountyId("Wolves")});
        QCOMPARE(town.state("Ada"), "idle");
        QCOMPARE(town.campaign().encounters.at(0).members.at(0).count, 4);
        QVERIFY(town.take(SolveBounty{BountyId("Wolves")}).campaign().bounties.empty());
        QCOMPARE(town.campaign().chronicle.back().occasion, Occasion::BountySolved);
    }

    static void aBountyIsAsDangerousAsItsFoe() {
        Bounty bounty = bountyFor("Dragon", 10);
        bounty.danger = 0;
        bounty.enemy = EnemyId("ember-dragon");
        QCOMPARE_GE(Town().take(PutBounty{bounty}).campaign().bounties.at(0).danger, 0.9);
    }

    static void anAdventurerBecomesANamedGuard() {
        const Town town = manor().recruit("Ada").take(HireAsGuard{AdventurerId("Ada"), homeId()});
        QVERIFY(town.campaign().adventurers.empty());
        QCOMPARE(homeIn(town).notables.at(0).name, "Ada");
        QCOMPARE(homeIn(town).servants, 11);
        QCOMPARE(homeIn(town).roles[StaffRole::Guards], 1);
    }

    static void anUpdateKeepsWhatWasEditedByHand() {
        const Setting& setting = builtIn("heldenhaus");
        Town town = Town().recruit("Ada").take(EditAdventurer{.who = AdventurerId("Ada"), .personality = {{0.99}}});
        Character character =
            characterOf(town.who("Ada"), town.campaign(), setting, {.folk = FolkId("dwarf"), .wildCard = false});
        QCOMPARE(std::ranges::count(evaluate(character).hindrances, HindranceId("greedy"), &HeldHindrance::hindrance),
                 1);
        character = heldenhaus::apply(character, RaiseTrait{TraitId("boating")}, setting).value();
        const Sheet before = evaluate(character);
        town.raiseTo("Ada", 9);
        const Character updated = updatedFrom(town.who("Ada"), character, town.campaign(), setting, Language::English);
        QCOMPARE(evaluate(updated).die(TraitId("boating")).level, before.die(TraitId("boating")).level);
        QCOMPARE_GT(evaluate(updated).die(TraitId("fighting")).level, before.die(TraitId("fighting")).level);
        QVERIFY(updatedFrom(town.who("Ada"), updated, town.campaign(), setting, Language::English) == updated);
        QCOMPARE(recruitFrom(updated, ClassId("warrior"), builtInTownRules()).level, 9);
    }
};

const bool isOwnTownTestRegistered = registerTest<OwnTownTest>();

} // namespace heldenhaus::tests

#include "own_town_test.moc"
