#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "tests/core/import/imported.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {

class OtherProgramsTest : public QObject {
    Q_OBJECT

    static ImportedHero actorWith(const std::string& items, const std::string& system = {}) {
        return ImportedHero(
            R"({"name": "Ada", "type": "character", "system": {)" + system +
            R"("attributes": {"agility": {"die": {"sides": 10}}, "strength": {"die": {"sides": 6}}, "vigor": {"die": {"sides": 6}}}}, "items": [)" +
            items + "]}");
    }

    /// A human with Agility d8, who has spent two attribute points at creation.
    static ImportedHero generatorWith(const std::string& members) {
        return ImportedHero(
            R"({"profil_daten": {"Name": "Ada"}, "char_gen_completed": true, "attribute": {"Geschicklichkeit": {"wert": 8}}, "verbleibende_attributsteigerungen": 3, "verbleibende_fertigkeitssteigerungen": 12, )" +
            members + "}");
    }

    static Setting settingWith(const std::string& members) {
        std::vector<SettingSource> sources = builtInSettings();
        sources.push_back(builtInImporter()
                              .read(R"({"name": "Moor", )" + members + "}")
                              .value()
                              .setting.value_or(ImportedSetting())
                              .source);
        return *SettingLibrary(sources).find(SettingId("cg-moor"));
    }

private slots:
    static void foundrysOwnMarksAreRead() {
        const ImportedHero ada = actorWith(
            R"({"name": "Elves", "type": "ancestry"}, {"name": "Push", "type": "action"}, {"name": "Trademark Weapon", "type": "edge"},
        {"name": "Whisk", "type": "weapon", "system": {"damage": "@agi+1d4", "equipStatus": 4, "trademark": 1}})");
        QCOMPARE(ada.hero.character().creation.folk.str(), "elf");
        QVERIFY(ada.hero.character().abilities.empty());
        QCOMPARE(ada.attacks().first(), "fighting d10+d4");
        QCOMPARE(ada.hero.derived().parry.total, 3);
    }

    static void effectsDoNotChangeAValueThatFoundryDoesNotCompute() {
        const ImportedHero ada = actorWith(
            R"({"name": "Block", "type": "edge", "effects": [{"changes": [{"key": "system.stats.parry.value", "value": "1"}]}]})",
            R"("details": {"autoCalcParry": false}, "stats": {"parry": {"value": 6}},)");
        QCOMPARE(ada.hero.derived().parry.total, 6);
    }

    static void whatAJournalLeavesOutIsPriced() {
        const ImportedHero ada = generatorWith(
            R"("voelker_selected": {"Zwerg": true}, "selected_talente": ["Glück", "Schnell"], "aufstiege_gesamt": 2, "verbleibende_aufstiege": 0,
        "steigerungs_journal": {"entries": [{"type": "talent_hinzugefuegt", "details": {"name": "Glück", "kosten": 1}}]})");
        QCOMPARE(ada.subjectsOf(Remark::Priced), QStringList({"Geschicklichkeit", "Schnell"}));
        QCOMPARE(ada.hero.character().advances.size(), 2U);
        QCOMPARE(evaluate(ada.hero.character()).budgets.attribute.total, 3);
        QVERIFY(ada.hero.character().abilities.empty());
    }

    static void theWebVersionKeepsFolkGearCashAndSuperPowers() {
        const ImportedHero ada = generatorWith(
            R"("voelker_selected": {"Zwerg": {"name": "Zwerg"}}, "ausruestung_selected": {"Kettenhemd": {"anzahl": 1, "angelegt": false}},
        "ausruestung_ausgegeben": 300, "startgeld_bonus_punkte": 0, "selected_superkraefte": {"Nebel": {"punkte": 4, "modifikatoren": {"Kalt": 1}}})");
        QCOMPARE(ada.hero.character().creation.folk.str(), "dwarf");
        QCOMPARE(ada.hero.character().gear.at(0).placement, Placement::Carried);
        QCOMPARE(ada.hero.derived().cash.total, whole<Money>(200));
        QCOMPARE(ada.hero.character().abilities.at(0).summary.de, "Superkraft, 4 Punkte; Kalt (1)");
    }

    static void eachPieceOfCyberwareCounts() {
        const std::string piece = R"({"name": "Rippe", "effekte": {"robustheit_bonus": 1}})";
        const ImportedHero ada = generatorWith(
            R"("selected_cyberware": ["Rippe"], "selected_allgemeine_ausruestung": ["Rippe"], "selected_elements": {"cyberware": {"a": )" +
            piece + R"(, "b": )" + piece + "}}");
        QCOMPARE(ada.hero.derived().toughness.total, 6);
        QVERIFY(ada.hero.character().gear.empty());
    }

    static void aSettingMakesNoKnownFolkWorse() {
        const Setting setting = settingWith(
            R"("voelker": {"Zwerg": {"effects": {"bewegungsweite_bonus": -1, "parade_bonus": 1, "spezielle_effekte": {"hoerner": "W6"}}}})");
        const Sheet sheet = evaluate(
            heldenhaus::apply(newCharacter(setting), SetFolk{FolkId("dwarf")}, setting, Confirmed::Yes).value());
        QCOMPARE(QList({sheet.derived.pace.total, sheet.derived.runningDie.sides(), sheet.derived.parry.total,
                        sheet.die(TraitId("vigor")).sides()}),
                 QList({5, 4, 3, 6}));
        QCOMPARE(toString(sheet.attacks.at(0).damage.value_or(Damage())), "Str+d6");
    }

    static void whatDiffersInAKnownFolkIsReported() {
        const Import import =
            builtInImporter()
                .read(
                    R"j({"voelker": {"Rakashaner": {"besonderheiten": ["Klauen (Stä+W4 Schaden, PB 2)"], "effects": {"spezielle_effekte": {"klauen": true, "biss": true}}}}})j")
                .value();
        const ImportNotes notes = import.setting.value_or(ImportedSetting()).notes;
        QVERIFY(notes ==
                ImportNotes({{.remark = Remark::OursKept, .subject = "Klauen", .other = "Rakashaner", .stat = {}}}));
    }

    static void aFolksPowerComesWithItsBackground() {
        const Setting setting = settingWith(
            R"("voelker": {"Funke": {"effects": {"spezielle_effekte": [{"typ": "macht_volk", "wert": "Geschoss"}]}}})");
        Hero hero(setting);
        hero.folk("funke");
        QCOMPARE(hero.edges(), "arcane-background-gifted");
        QCOMPARE(hero.powers(), "bolt");
    }
};

const bool isOtherProgramsTestRegistered = registerTest<OtherProgramsTest>();

} // namespace heldenhaus::tests

#include "other_programs_test.moc"
