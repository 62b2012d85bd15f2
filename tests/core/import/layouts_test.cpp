#include "core/base/algorithms.h"
#include "tests/core/import/imported.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {

class LayoutsTest : public QObject {
    Q_OBJECT

    static ImportedHero blockWith(const std::string& lines) {
        return ImportedHero("Bog Imp\nAttributes: Agility d8, Smarts d6, Spirit d6, Strength d8, Vigor d10\n" + lines);
    }

private slots:
    static void everyLayoutGivesTheSameCreature_data() {
        QTest::addColumn<QString>("source");
        const QString dice = "Agility d8, Smarts d6, Spirit d6, Strength d8, Vigor d10";
        const QString rest = "Skills: Fighting d6, Notice d8\nPace: 5; Parry: 5; Toughness: 7\n";
        const QString plain = "Attributes: " + dice + '\n' + rest;
        QTest::newRow("vertical tabs") << QString("Bog Imp\n" + plain).replace(u'\n', u'\v');
        QTest::newRow("fence") << "```text\nBog Imp\n" + plain + "```";
        QTest::newRow("BBCode") << "[CENTER][SIZE=5][B]Bog Imp[/B][/SIZE][/CENTER]\n[b]Attributes:[/b] [color=red]" +
                                       dice + "[/color]\n" + rest;
        QTest::newRow("and") << "Bog Imp\nAttributes: " + QString(dice).replace(", Vigor", " and Vigor") + '\n' +
                                    QString(rest).replace(", Notice", " and Notice");
        QTest::newRow("subtitle") << "# Swamp folk\n\n## Bog Imp\n\n*Terror Of The Reeds*\n\n### Statistics\n" + plain;
        QTest::newRow("wiki") << "== Bog Imp ==\n" + plain;
        QTest::newRow("entity and picture") << "## Bog&nbsp;Imp ![sketch](imp.png)\n" + plain;
        QTest::newRow("labelled")
            << "Bog Imp\n\n**Agility:** d8\n**Smarts:** d6\n**Spirit:** d6\n**Strength:** d8\n**Vigor:** d10\n\n" +
                   rest;
        QTest::newRow("labelled in a line")
            << "Bog Imp\nAgility: d8 | Smarts: d6 | Spirit: d6 | Strength: d8 | Vigor: d10\n" + rest;
        QTest::newRow("columns") << "# Bog Imp\n\n| Agility | Smarts | Spirit | Strength | Vigor |\n|-|-|-|-|-|\n| d8 "
                                    "| d6 | d6 | d8 | d10 |\n\n| Pace | Parry | Toughness |\n|-|-|-|\n| 5 | 5 | 7 "
                                    "|\n\n| Skill | Die |\n|-|-|\n| Fighting | d6 |\n| Notice | d8 |\n";
        QTest::newRow("rows")
            << "# Bog Imp\n| What | Value |\n|:-|:-|\n| Attributes | " + dice +
                   " |\n| Skills | Fighting d6, Notice d8 |\n| Pace | 5 | Parry | 5 |\n| Toughness | 7 |\n";
        QTest::newRow("HTML table") << "<h2>Bog Imp</h2><table>\n<tr>\n<th>Attributes</th>\n<td>" + dice +
                                           "</td>\n</tr>\n<tr><th>Skills</th><td>Fighting d6, Notice "
                                           "d8</td></tr><tr><th>Pace</th><td>5</td></tr></table>";
        QTest::newRow("journal")
            << QString(R"({"name": "Foes", "pages": [{"name": "Bog Imp", "text": {"content": "<p>%1</p>"}}]})")
                   .arg(QString(plain).replace(u'\n', "</p><p>"));
    }
    static void everyLayoutGivesTheSameCreature() {
        QFETCH(const QString, source);
        const ImportedHero imp(source.toStdString());
        QCOMPARE(imp.import.characters.size(), 1U);
        QCOMPARE(imp.field(ProfileField::Name), "Bog Imp");
        QCOMPARE(QStringList({imp.die("agility"), imp.die("vigor"), imp.die("fighting"), imp.die("notice"),
                              imp.die("stealth")}),
                 QStringList({"d8", "d10", "d6", "d8", "d4-2"}));
        QCOMPARE(imp.values(), QList({5, 5, 7, 0, 0}));
        QVERIFY(imp.hero.character().creature() != nullptr && imp.hero.character().abilities.empty());
        QCOMPARE(imp.hero.derived().cash.total, Money{});
    }

    static void eachSignOfAWildCardCounts() {
        for (const std::string head :
             {"✪ Bog Imp", "## Bog Imp ☠", "Bog Imp\nWild Card", "<h1><img alt='Wild Card'>Bog Imp</h1>"}) {
            const ImportedHero imp(head + "\nAttributes: Agility d8, Smarts d6, Spirit d6, Strength d8, Vigor d10");
            QCOMPARE(imp.field(ProfileField::Name), "Bog Imp");
            QVERIFY(imp.hero.character().isWildCard());
        }
    }

    static void abilitiesComeFromTheCatalogueAndCountOnce() {
        const ImportedHero imp =
            blockWith("Pace: 6; Parry: 2; Toughness: 12 (2)\nSpecial Abilities:\n- Armor +2: Mud.\n- Undead: It "
                      "drowned long ago.\n- Size 1: Tall.\n- Resilient: Stubborn.\n- Flight: Pace 9.\n- Claws: Str+d6 "
                      "damage, AP 1.\n- Speed: d8 running die.\n\nIt hates lanterns.\n\n## Lairs\nUnder roots.");
        QCOMPARE(imp.values(), QList({6, 2, 12, 2, 1}));
        QCOMPARE(imp.subjectsOf(Remark::Adjusted), QStringList());
        const Derived& derived = imp.hero.derived();
        QCOMPARE(QList({derived.flyingPace.total, derived.recovery.total, derived.runningDie.sides()}),
                 QList({9, 2, 8}));
        QCOMPARE(imp.attacks().first(), "fighting d8+d6");
        QCOMPARE(imp.hero.character().abilities.at(1).summary.en, "It drowned long ago.");
        QCOMPARE(imp.subjectsOf(Remark::Unread), QStringList({"It hates lanterns", "Lairs Under roots"}));
    }

    static void attacksKeepTheirSkillAndDice() {
        QCOMPARE(blockWith("Special Abilities:\n- Thorns: Range 3/6/12, 2d4.").attacks().first(), "shooting 2d4");
        QCOMPARE(blockWith("Skills: Throwing d8\nGear: Peat brick (Throwing, Range 3/6/12, Str+d4)").attacks().first(),
                 "throwing d8+d4");
        QCOMPARE(blockWith("Gear:\n- Paddle: d10+d6, Reach 1").attacks().first(), "fighting d10+d6");
        QCOMPARE(blockWith("Gear: Unarmed (Damage Str), Sword, Long (Damage Str+d8)").attacks(),
                 QStringList({"fighting d8+d8", "fighting d8"}));
    }

    static void namesAreMended() {
        const ImportedHero imp = blockWith(
            "Skills: Lockpicking d8, Notice d8+2\nEdges: Noble | Alertness and Quick\nPowers: Lower Trait, Darkness");
        QCOMPARE(imp.subjectsOf(Remark::CustomEntry), QStringList());
        QCOMPARE(imp.hero.character().creation.edges.size(), 3U);
        QCOMPARE(imp.hero.character().powers.at(0).trapping, "Lower Trait");
        QCOMPARE(QStringList({imp.die("thievery"), imp.die("notice")}), QStringList({"d8", "d8"}));
    }

    static void noDieIsLostInSilence() {
        const ImportedHero imp =
            blockWith("Skills: Fighting – (always hits for 2d4), Notice d6\nToughness: 7\nToughness: 9\nGear: Bomb (a "
                      "burst of 3d6)\nSpecial Abilities:\n- Stench: Those near it take 2d6 each round.");
        QCOMPARE(imp.subjectsOf(Remark::OnlyText),
                 QStringList({"Stench: Those near it take 2d6 each round.", "Bomb: a burst of 3d6"}));
        QCOMPARE(imp.subjectsOf(Remark::Unread),
                 QStringList({"Skills: Fighting - (always hits for 2d4)", "Toughness: 9"}));
        QCOMPARE(blockWith("Pace: –").values().first(), 0);
    }

    static void aLevelDbPackIsNamed() {
        QCOMPARE(builtInImporter().read("\x01!actors!x\x57\xFB\x80\x8B\x24\x75\x47\xDB").error().problem,
                 ReadProblem::LevelDbPack);
    }

    static void aTerminalsColoursAreNoText() {
        const ImportedHero ogre("\x1B[1mOgre\x1B[0m\nAttributes: Agility d6, Smarts d4, Spirit d6, Strength d12, Vigor "
                                "\x1B[1;31md10\x1B[0m\n");
        QCOMPARE(ogre.field(ProfileField::Name), "Ogre");
        QCOMPARE(ogre.die("vigor"), "d10");
    }
};

const bool isLayoutsTestRegistered = registerTest<LayoutsTest>();

} // namespace heldenhaus::tests

#include "layouts_test.moc"
