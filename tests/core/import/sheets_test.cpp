#include "tests/core/import/imported.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {

class SheetsTest : public QObject {
    Q_OBJECT

    static constexpr auto dice = "Attributes: Agility d8, Smarts d6, Spirit d6, Strength d8, Vigor d10\n";

    static QStringList namesIn(const ImportedHero& read) {
        QStringList names;
        for (const ImportedCharacter& each : read.import.characters) {
            names << text(each.character.profile[ProfileField::Name]);
        }
        return names;
    }

    static QString actor(const char* id, const char* name, const QString& more = R"("items": [])") {
        return QString(
                   R"({"_id": "%1", "name": "%2", "type": "npc", "data": {"attributes": {"agility": {"die": {"sides": 6}}, )"
                   R"("strength": {"die": {"sides": 6}}}}, %3})")
                   .arg(id, name, more) +
               u'\n';
    }

private slots:
    static void theNameIsFound_data() {
        QTest::addColumn<QString>("source");
        const auto row = [](const char* name, const char* head) { QTest::newRow(name) << text(head) + dice; };
        row("credit", "## Bog Imp\n\nIt sulks.\n\nPainted by Ada Reed\n\n");
        row("scene", "## Foes at the weir\n\n**Bog Imp** — Extra\n");
        row("phrase", "Bog Imp\nA Monster Of Mine\n");
        row("subtitle", "Bog Imp (Extra)\nKeeper Of Reeds\n");
        row("callout", "> [!monster]+ Bog Imp\n> ");
        row("box", "<h3>Bog Imp</h3><aside><h2>Mud Magic</h2><ul><li>Power Points: 5</li></ul></aside><p>");
        row("template above", "## Elder\nAttributes: one step more\nSkills: two to d12\n\n## Bog Imp\n");
        QTest::newRow("template") << "{{Creature\n|name=Bog Imp\n|agility=d8\n|strength=d8\n|vigor=d10\n}}";
        QTest::newRow("sides") << "name: Bog Imp\nattributes: {agility: 8, strength: 8, vigor: 10}";
        QTest::newRow("definitions")
            << "<h2>Bog Imp</h2><dl><dt>Attributes</dt>\n<dd>Agility d8, Strength d8, Vigor d10</dd></dl>";
        QTest::newRow("skills beside")
            << "# Bog "
               "Imp\n|Attribute|Die|Skill|Die|\n|-|-|-|-|\n|Agility|d8|Notice|d4|\n|Strength|d8|||\n|Vigor|d10|||";
        QTest::newRow("two letters") << "Bog Imp\nAg d8, Sm d6, Sp d6, St d8, Vi d10";
        QTest::newRow("alternating") << "Bog Imp\nAgility\nd8\nSmarts\nd6\nSpirit\nd6\nStrength\nd8\nVigor\nd10\n";
        QTest::newRow("names over dice") << "Bog Imp\nAGI SMA SPI STR VIG\nd8 d6 d6 d8 d10\n";
        QTest::newRow("names before dice")
            << "Bog Imp\nAgility\nSmarts\nSpirit\nStrength\nVigor\n\nd8\nd6\nd6\nd8\nd10\n";
        QTest::newRow("points")
            << "Bog Imp\n" + text(dice) +
                   "Points spent: Attribute: 12; Edge: 2\nAdvances:\n- Attribute: Vigor d10\n- Skills: Notice";
    }

    static void theNameIsFound() {
        QFETCH(const QString, source);
        const ImportedHero imp(source.toStdString());
        QCOMPARE(namesIn(imp), QStringList("Bog Imp"));
        QCOMPARE(imp.die("agility") + imp.die("strength") + imp.die("vigor"), "d8d8d10");
        QCOMPARE(imp.hero.derived().powerPoints.total, 0);
    }

    static void aLaterBlockKeepsWhatStandsAboveItsAttributes() {
        const std::string table = "| Field | Value |\n|-|-|\n| Size | 2 |\n| " + replaced(dice, ":", " |");
        const ImportedHero read("## Imp\n" + std::string(dice) + "Special Abilities:\n- Hardy\n\n## Ox\n" + table);
        QCOMPARE(namesIn(read), QStringList({"Imp", "Ox"}));
        QCOMPARE(read.hero.derived().size.total, 0);
        QCOMPARE(evaluate(read.import.characters.at(1).character).derived.size.total, 2);
    }

    static void aTableMayHaveACreatureInEachRowOrColumn() {
        for (const char* table :
             {"|Name|Agility|Smarts|Vigor|Pace|\n|-|-|-|-|-|\n|Imp|d8|d4|d6|5|\n|Ox|d4|d4|d12|7|",
              "# Fen folk\n||Imp|Ox|\n|-|-|-|\n|Agility|d8|d4|\n|Smarts|d4|d4|\n|Vigor|d6|d12|\n|Pace|5|7|"}) {
            const ImportedHero read(table);
            QCOMPARE(namesIn(read), QStringList({"Imp", "Ox"}));
            QCOMPARE(read.die("agility"), "d8");
            QCOMPARE(evaluate(read.import.characters.at(1).character).derived.pace.total, 7);
        }
    }

    static void aKeyMayMarkAWildCard() {
        QVERIFY(ImportedHero("name: Imp\nwildcard: true\n" + std::string(dice)).hero.sheet().wildCard);
        QVERIFY(!ImportedHero("Imp\nWild Card: no\n" + std::string(dice)).hero.sheet().wildCard);
    }

    static void listsAreReadInEachForm_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("entries");
        const auto row = [](const char* lines, const char* entries) { QTest::newRow(lines) << text(lines) << entries; };
        row("Edges and Hindrances: Quick, Mean; Greedy (Major)", "quick mean:minor greedy:major");
        row("Talente: Keine Gnade, Schnell", "no-mercy quick");
        row("Edges: [[Edges#Dodge|Dodge]]\nHindrances: Enemy (the Guild, Major)", "dodge enemy:major");
        row("Edges:\n- Block\n  - +1 Parry, and less Gang Up\n- Quick", "block quick");
        row("Hindrances: none to speak of\nEdges: None, really", "");
        row("Edges: Block: 1; Power Points: 2; Imp. Block\nHindrances: Greedy+",
            "block power-points power-points improved-block greedy:major");
        row("Edges: Brave Elf Abilities: Low Light Vision", "brave");
        row("Combat Edges: Block\nHindrances: Major: Greedy, Habit (M)", "block greedy:major habit:major");
        row("## Edges\n\nNote: one is free.\n\n| Edge | Effect |\n|-|-|\n| Quick | Draws again, if need be. Power "
            "Points: 1 |",
            "quick");
        row("edges: [\"Quick\", 'Brave']", "quick brave");
    }

    static void listsAreReadInEachForm() {
        QFETCH(const QString, lines);
        const ImportedHero imp("Imp\n" + std::string(dice) + lines.toStdString());
        QTEST((imp.hero.edges() + ' ' + imp.hero.hindrances()).trimmed(), "entries");
    }

    static void theGeneratorsPrintedSheetIsOneWildCard() {
        const auto table = [](const char* heading, const QString& titles, const QString& rows) {
            const QString head =
                titles.isEmpty() ? "" : "<tr><th>" + QString(titles).replace("|", "</th><th>") + "</th></tr>";
            return QString("<h2>%1</h2><table>%2<tr><td>%3</td></tr></table>")
                .arg(text(heading), head,
                     QString(rows)
                         .replace("|", "</td><td>")
                         .replace("\n>", "</td></tr><tr><td colspan=2>")
                         .replace("\n", "</td></tr><tr><td>"));
        };
        const ImportedHero read(
            ("<h1>Imke Schilf</h1><div>Charakterbogen · SWAE</div>" +
             table("Profil", "", "Name|Imke Schilf\nAlter|31\nKonzept|Fährfrau") +
             table("Attribute", "", "Geschicklichkeit|W8\nVerstand|W6\nWillenskraft|W6\nStärke|W8\nKonstitution|W6") +
             table("Fertigkeiten", "", "Kämpfen|W6\nZaubern|W8") +
             table("Abstammung: Zwerg", "Besonderheit", "Nachtsicht") +
             table(
                 "Abgeleitete Werte", "",
                 "Bewegungsweite|5\nParade|6\nGröße|0\nRobustheit|7 (2)\nWunden|0\nMachtpunkte|10\nBennys|3\nMaximale "
                 "Traglast|9 / 30 kg\nRang|Fortgeschritten (5 Aufstiege)") +
             table("Handicaps", "Handicap|Stufe", "Gierig|schwer\n>Sie zählt, was andere haben.") +
             table("Talente", "Talent|Rang", "AH (Magie)|A\n>Sie zaubert.\nSchnell|A") +
             table("Mächte", "Name|Rang|MP|Reichweite|Dauer", "Geschoss|A|1|Verstand x2|Sofort\n>Ein Funke.") +
             table("Allgemeine Ausrüstung", "Name|Menge|Beschreibung", "Aalreuse|3|Aus Weide, gut gebunden") +
             table("Waffen", "Name|Schaden|Reichweite|FR|Schuss|PB", "Stake|Stä+W6|-|-|-|1") +
             table("Rüstungen", "Name|Torso|Arme|Beine|Kopf", "Ölzeug|2|2|0|0\nGesamt|2|2|0|0") +
             table("Schilde", "Name|Parade|Deckung|Mindeststärke", "Fassdeckel|1|0|W4") +
             table("Steigerungen", "Rang|Typ|Name|Kosten", "Anfänger|Attribut|Stärke: W6 → W8|1 Aufstieg"))
                .toStdString());
        QCOMPARE(namesIn(read), QStringList("Imke Schilf"));
        QCOMPARE(read.field(ProfileField::Age) + read.field(ProfileField::Concept), text("31Fährfrau"));
        QCOMPARE(read.hero.edges() + ' ' + read.hero.hindrances() + ' ' + read.hero.powers(),
                 "arcane-background-magic quick greedy:major bolt");
        QCOMPARE(read.values(), QList({5, 6, 7, 2, 0}));
        QCOMPARE(read.subjectsOf(Remark::Adjusted), QStringList());
        QCOMPARE(read.subjectsOf(Remark::CustomEntry),
                 QStringList({"Aalreuse", "Stake", text("Ölzeug"), "Fassdeckel"}));
        QCOMPARE(read.attacks().front(), "fighting d8+d6");
        QCOMPARE(read.hero.character().gear.front().quantity, 3);
        QVERIFY(read.hero.sheet().wildCard && read.hero.sheet().rank == Rank::Seasoned);
    }

    static void aPackGivesTheActorsThatStillStand() {
        const ImportedHero read((actor("a", "Draft") + actor("b", "Imp") + actor("c", "#[CF_tempEntity]") +
                                 "{\"$$deleted\": true, \"_id\": \"a\"}\n" + actor("b", "Bog Imp"))
                                    .toStdString());
        QCOMPARE(namesIn(read), QStringList("Bog Imp"));
        QVERIFY(read.import.skipped.empty());
    }

    static void theActorsCopyOfAnEffectSaysWhetherItIsOn() {
        const QString rage =
            R"([{"label": "%1", "disabled": %2, "origin": "Actor.a.OwnedItem.e", "changes": [{"key": "data.attributes.strength.die.sides", "value": 2}]}])";
        for (const bool isOn : {true, false}) {
            const QString parts =
                QString(R"("items": [{"_id": "e", "name": "Rage", "type": "edge", "effects": %1}], "effects": %2)")
                    .arg(rage.arg("Rage", isOn ? "true" : "false"), rage.arg("Fury", isOn ? "false" : "true"));
            QCOMPARE(ImportedHero(actor("a", "Imp", parts).toStdString()).die("strength"), isOn ? "d8" : "d6");
        }
    }

    static void anActorsAbilitiesStateValuesAndItsStockActionsAreNone() {
        const ImportedHero imp(
            actor(
                "a", "Imp",
                R"json("items": [{"name": "Network (Intimidation)", "type": "action"}, {"name": "Natural Healing", "type": "action"},)json"
                R"({"name": "Fins", "type": "ability", "data": {"description": "Swims at Pace 8."}}])")
                .toStdString());
        QCOMPARE(text(imp.hero.character().abilities.front().name.en), "Fins");
        QCOMPARE(imp.hero.derived().swimmingPace.total, 8);
    }
};

const bool isSheetsTestRegistered = registerTest<SheetsTest>();

} // namespace heldenhaus::tests

#include "sheets_test.moc"
