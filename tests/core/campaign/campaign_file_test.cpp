#include "core/files/campaign/campaign_file.h"
#include "core/scripts/campaign_script.h"
#include "core/scripts/csv.h"
#include "tests/core/campaign/town.h"
#include "tests/core/floor_plan/plan_rules.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace heldenhaus::tests {

class CampaignFileTest : public QObject {
    Q_OBJECT

    static std::string sampleWith(const QString& before, const QString& after) {
        return text(sample("version-1.campaign")).replace(before, after).toStdString();
    }

private slots:
    static void theVersion1SampleReadsAndGoesOn() {
        Town town(readCampaign(sample("version-1.campaign")).value());
        QCOMPARE(text(town.campaign().name), "Mühlbach");
        QCOMPARE(town.campaign().day, 400);
        QCOMPARE(town.campaign().random.state, std::numeric_limits<std::uint64_t>::max());
        QCOMPARE(text(town.campaign().fallen.at(0).name), "Wen");
        QCOMPARE(town.campaign().buildings.at(1).condition, 60);
        QCOMPARE(town.campaign().chronicle.at(0).hpLost, 70);
        QCOMPARE(town.rating("Ulf", Rating::Attack), 16.1);
        QCOMPARE(town.profile("Ulf").hp, 110 * 1.8);
        QCOMPARE(town.profile("Ulf").bonuses[Bonus::Armor], 17.0);
        QCOMPARE(town.lodgers(), QStringList{"Ida"});

        town.take(PassDays{1});
        QCOMPARE(inWholes(town.who("Ulf").gold), 212.5);
        QCOMPARE(town.who("Ida").hp, 12);
        QCOMPARE(town.state("Gus"), "patrolling");
    }

    static void storedRoomsKeepTheirPlacesLabelsAndDoors() {
        QJsonObject root = QJsonDocument::fromJson(QByteArray::fromStdString(sample("version-2.campaign"))).object();
        QJsonObject house = root["houses"].toArray().first().toObject();
        QJsonArray rooms = house["rooms"].toArray();
        // Its north door and the south door of the hall want the same square.
        rooms[4] = QJsonObject{{"id", "parlour"},
                               {"type", "parlour"},
                               {"name", "Snug"},
                               {"hidden", true},
                               {"x", 2},
                               {"y", 3},
                               {"width", 2},
                               {"height", 3},
                               {"doors", QJsonArray{"east", "north"}},
                               {"damaged", true},
                               {"colour", "green"}};
        house["rooms"] = rooms;
        house["plan"] = "my own key";
        root["houses"] = QJsonArray{house};
        Town town(readCampaign(QJsonDocument(root).toJson().toStdString()).value());
        const auto listed = [&] {
            return QJsonDocument::fromJson(
                       QByteArray::fromStdString(writeCampaignSummary(town.campaign(), nullptr)))["houses"][0]["rooms"]
                .toArray();
        };
        // Land had a grid of its own, and now lies south of the house.
        for (const int index : {9, 10}) {
            QJsonObject land = rooms[index].toObject();
            land["y"] = 8;
            rooms[index] = land;
        }
        QCOMPARE(listed(), rooms);
        QVERIFY(writeCampaign(town.campaign()).contains(R"("own_plan": "my own key")"));

        const House& proper =
            town.take(LayOutPlan{PlanId(house["id"].toString().toStdString())}).campaign().houses.front();
        QCOMPARE(brokenWaysOf(*proper.plan), QStringList());
        QCOMPARE(listed().size(), rooms.size());
        QVERIFY(listed().at(4)["name"] == "Snug" && listed().at(4)["hidden"] == true);
    }

    static void theVersion2SampleReadsWholeAndGoesOn() {
        Town town(readCampaign(sample("version-2.campaign")).value());
        // All that the sample holds is written again. What version 3 adds or moves has tests of its own.
        const auto tree = [](const std::string& bytes) {
            QJsonObject root = QJsonDocument::fromJson(QByteArray::fromStdString(bytes)).object();
            QJsonArray chronicle;
            for (const auto each : root["chronicle"].toArray()) {
                QJsonObject entry = each.toObject();
                entry.remove("public");
                entry.remove("rewritten");
                chronicle << entry;
            }
            root["chronicle"] = chronicle;
            QJsonObject house = root["houses"].toArray().first().toObject();
            house.remove("rooms");
            house.remove("plan");
            root["houses"] = QJsonArray{house};
            QJsonObject fight = root["fight"].toObject();
            QJsonArray combatants;
            for (const auto each : fight["combatants"].toArray()) {
                QJsonObject combatant = each.toObject();
                combatant.remove("stage");
                combatants << combatant;
            }
            fight["combatants"] = combatants;
            root["fight"] = fight;
            // It gains the phrasings of newer occasions.
            constexpr int phrasings = 65;
            QJsonObject rules = root["rules"].toObject();
            rules["events"] = QJsonArray::fromVariantList(rules["events"].toArray().toVariantList().first(phrasings));
            root["rules"] = rules;
            // Its lineups hold their characters, which version 3 lists apart.
            for (const char* key : {"version", "encounters", "fight_lineup", "characters"}) {
                root.remove(key);
            }
            return root;
        };
        QCOMPARE(tree(writeCampaign(town.campaign())), tree(sample("version-2.campaign")));
        QVERIFY(!town.campaign().encounters.empty() &&
                readCampaign(writeCampaign(town.campaign())).value() == town.campaign());
        const House house = town.campaign().houses.at(0);
        QCOMPARE(text(house.rooms->back().type.str()), "salt-pan");
        QCOMPARE(house.matters.size(), 2U);
        QCOMPARE(house.aftermath.order, -5);
        QCOMPARE(inWholes(house.debt), 400.0);
        QCOMPARE(town.campaign().fight.value_or(TrackedFight()).combatants.size(), 3U);

        town.take(PassDays{110});
        QCOMPARE(town.campaign().houses.at(0).history.back().day, 220);
    }

    static void aCampaignSurvivesTheRoundTrip() {
        const Campaign campaign = readCampaign(sample("version-1.campaign")).value();
        const std::string bytes = writeCampaign(campaign);
        QVERIFY(readCampaign(bytes).value() == campaign);
        QCOMPARE(text(writeCampaign(readCampaign(bytes).value())), text(bytes));
    }

    static void unknownKeysAreKept_data() {
        QTest::addColumn<QString>("beside");
        QTest::newRow("campaign") << R"("last_number": 9)";
        QTest::newRow("adventurer") << R"("name": "Ulf")";
        QTest::newRow("loadout") << R"("stars": 2)";
        QTest::newRow("building") << R"("name": "Gate")";
        QTest::newRow("bounty") << R"("name": "Wolves")";
        QTest::newRow("chronicle") << R"("event": "died")";
    }

    static void unknownKeysAreKept() {
        QFETCH(const QString, beside);
        Town town(readCampaign(sampleWith(beside, beside + R"(, "motto": ["onward"])")).value());
        town.take(EditAdventurer{.who = AdventurerId("Ulf"), .hp = 50, .loadout = Loadout{.stars = 3}});
        QCOMPARE(text(writeCampaign(town.campaign())).count("onward"), 1);
    }

    static void otherVersionsAndFormatsAreRefused() {
        const auto newer = readCampaign(sampleWith(R"("version": 1)", R"("version": 4)"));
        QVERIFY(!newer);
        QCOMPARE(newer.error().problem, ReadProblem::NewerVersion);
        const auto hero = readCampaign(sample("version-1.hero"));
        QVERIFY(!hero);
        QCOMPARE(hero.error().problem, ReadProblem::OtherFormat);
    }

    static void inconsistentFilesAreRefused_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* place, const char* before, const char* after) {
            QTest::newRow(place) << text(before) << text(after);
        };
        row("adventurers[adventurer-3].class", "warrior", "bard");
        row("adventurers[adventurer-3].xp", R"("xp": 6)", R"("xp": 102)");
        row("adventurers[adventurer-3].loadout", R"("stars": 2)", R"("stars": 4)");
        row("adventurers[adventurer-3].errand.bounty", R"("bounty": "bounty-8")", R"("bounty": "bounty-7")");
        row("adventurers[adventurer-3].errand.enemy", "returning", "fighting");
        row("adventurers[adventurer-3].id", "adventurer-4", "adventurer-3");
        row("adventurers[adventurer-4].hp", R"("hp": 8,)", R"("hp": 41,)");
        row("adventurers[adventurer-4].personality", R"("safety": 0.9)", R"("safety": 1.1)");
        row("adventurers[adventurer-4].errand.building", R"("inn")", R"("barracks")");
        row("adventurers[adventurer-5].post", R"("condition": 60)", R"("condition": 0)");
        row("adventurers[adventurer-5].errand.state", "patrolling", "exploring");
        row("buildings[building-2].type", "guard-post", "mill");
        row("bounties[bounty-8].danger", R"("danger": 0.5)", R"("danger": 2)");
        row("bounties[bounty-8].id", R"("last_number": 9)", R"("last_number": 7)");
    }

    static void inconsistentFilesAreRefused() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const auto read = readCampaign(sampleWith(before, after));
        QVERIFY(!read);
        QCOMPARE(read.error().problem, ReadProblem::Inconsistent);
        QCOMPARE(text(read.error().place), QTest::currentDataTag());
    }

    static void aFourthItemIsRefused() {
        const auto read = readCampaign(sampleWith(R"(["pot-lid"])", R"(["pot-lid", "pot-lid", "pot-lid", "pot-lid"])"));
        QVERIFY(!read);
        QCOMPARE(text(read.error().place), "adventurers[adventurer-3].loadout");
    }

    static void aJourneyWithNoDaysLeftEndsInAReadableFile() {
        Campaign campaign = readCampaign(sample("version-1.campaign")).value();
        campaign.adventurers.edit(0).errand = {.state = Activity::MovingToBounty, .bounty = BountyId("bounty-8")};
        Town town(readCampaign(writeCampaign(campaign)).value());
        QCOMPARE(town.take(PassDays{1}).state("Ulf"), "fighting");
        QVERIFY(readCampaign(writeCampaign(town.campaign())).has_value());
    }

    static void aFourthLodgerIsRefused() {
        Town town;
        town.build("Inn", "inn").take(Recruit{.vocation = ClassId("mage"), .count = 4});
        Campaign crowded = town.campaign();
        for (Adventurer& each : crowded.adventurers.editAll()) {
            each.errand = {.state = Activity::Lodging, .building = crowded.buildings.at(0).id};
        }
        const auto read = readCampaign(writeCampaign(crowded));
        QVERIFY(!read);
        QCOMPARE(text(read.error().place),
                 text("adventurers[" + crowded.adventurers.at(3).id.str() + "].errand.building"));
    }

    static void csvQuotesTextAndDisarmsFormulas() {
        const std::string csv =
            writeCsv({{{"=1+1"}, {"Ulf \"Ox\"; Jr."}, {"-3", true}}, {{"@home"}, {"a\nb"}, {""}}}, ';');
        QCOMPARE(QByteArray::fromStdString(csv),
                 "\xEF\xBB\xBF\"'=1+1\";\"Ulf \"\"Ox\"\"; Jr.\";-3\r\n\"'@home\";\"a\nb\";\"\"\r\n");
    }
};

const bool isCampaignFileTestRegistered = registerTest<CampaignFileTest>();

} // namespace heldenhaus::tests

#include "campaign_file_test.moc"
