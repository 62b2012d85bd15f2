#include "core/bundled/bundled.h"
#include "core/files/setting_file.h"
#include "tests/core/campaign/town.h"
#include "tests/fighters.h"

#include <QTest>

namespace heldenhaus::tests {

class LibraryTest : public QObject {
    Q_OBJECT

    static SettingSource world(const std::string& members, int version = 3) {
        return readSetting(R"({"format": "heldenhaus-setting", "name": "World", "extends": "core", "version": )" +
                           std::to_string(version) + ", " + members + '}')
            .value();
    }
    static Campaign after(const Library& library, const std::vector<CampaignStep>& steps) {
        Campaign campaign = newCampaign(library, SettingId("world"));
        for (const CampaignStep& step : steps) {
            campaign = heldenhaus::apply(campaign, step, library).value();
        }
        return campaign;
    }

private slots:
    static void aSettingAddsACreatureThatEncountersAndBountiesTake() {
        const SettingSource source = world(
            R"("creatures": [{"name": "Mud Eel", "dice": {"Vigor": "d10"}, "abilities": [{"ability": "size", "rating": 2}]}])");
        QVERIFY(readSetting(writeSetting(source)).value() == source);
        const LoadedLibrary loaded = libraryWith({source});
        QVERIFY(loaded.faults.empty() && builtInLibrary().findCreature("mud-eel") == nullptr);
        const Campaign campaign =
            after(loaded.library, {AddEncounter{{.name = "Ford"}, {{.creature = "Mud Eel"}}},
                                   PutBounty{{.name = "Eels", .creature = CreatureId("mud-eel"), .count = 20}}});
        QCOMPARE(campaign.encounters.front().members.front().who.fighter().toughness, 9);
        QVERIFY(campaign.bounties.front().danger > 0);
    }

    static void aSettingChangesTheNumbersOfAFight() {
        const Library library = libraryWith({world(R"("fight": {"distracted": -5})")}).library;
        const Campaign campaign =
            after(library, {PutEncounter{{.name = "Duel", .members = {{.who = swordsman(false)}}}},
                            StartFight{EncounterId("Duel"), {{.who = swordsman(false), .side = Side::Heroes}}},
                            ActInFight{SetStatus{.status = Status::Distracted}},
                            ActInFight{RollTrait{.trait = TraitId("vigor")}}});
        QCOMPARE(campaign.fight.value_or(TrackedFight()).log.back().modifier, -5);
        QCOMPARE(library.rulesOf(SettingId("world")).fight.vulnerable, 2);
        QCOMPARE(library.rulesOf(SettingId("core")).fight.distracted, -2);
    }

    static void aFaultIsNamedAndTheRestLoads() {
        const LoadedLibrary loaded = libraryWith({world(
            R"("fight": {"most_rounds": 0}, "creatures": [{"id": "eel", "name": "Eel", "dice": {}, "edges": [{"edge": "slimy"}]},)"
            R"({"id": "wolf", "name": "Wolf", "dice": {}}, {"id": "newt", "name": "Newt", "dice": 4}, {"name": "Toad", "dice": {}}])")});
        QStringList places;
        for (const auto& [setting, part, fault] : loaded.faults) {
            places << text(fault.place);
        }
        QCOMPARE(places,
                 QStringList({"fight.most_rounds", "creatures[eel]", "creatures[wolf]", "creatures[newt].dice"}));
        QCOMPARE(loaded.library.creatures().size(), builtInLibrary().creatures().size() + 1);
        QCOMPARE(loaded.library.rulesOf(SettingId("world")).fight.mostRounds, 30);
    }

    static void anOlderSettingKeepsItsOwnKeysOfThoseNames() {
        const SettingSource source = world(R"("fight": "fair", "creatures": 3)", 2);
        QVERIFY(source.fight.empty() && source.creatures.empty());
        QCOMPARE(text(*source.own.unknown.json), R"({"own_creatures":3,"own_fight":"fair"})");
    }
};

const bool isLibraryTestRegistered = registerTest<LibraryTest>();

} // namespace heldenhaus::tests

#include "library_test.moc"
