#include "tests/core/import/imported.h"
#include "tests/test_registry.h"

#include <QRegularExpression>

namespace heldenhaus::tests {

class StatBlockTest : public QObject {
    Q_OBJECT

    static QString ferryman() { return text(sample("foreign/ferryman.txt")); }

private slots:
    static void readsEveryPart() {
        const ImportedHero read(ferryman().toStdString());
        QCOMPARE(read.field(ProfileField::Name), "Reed Ferryman");
        QCOMPARE(read.hero.die("strength") + read.hero.die("language-marsh"), "d12+1d8");
        QCOMPARE(read.values(), QList({7, 8, 11, 3, 1}));
        QCOMPARE(read.hero.edges(), "block improved-block eel-whisperer");
        QCOMPARE(read.hero.hindrances(), "vow:major greedy:minor");
        QCOMPARE(text(read.hero.sheet().hindrances.front().detail), "ferry all who pay, friend or foe");
        QCOMPARE(read.hero.attacks(), "d12+d8+1 at 0, d12+d4+1 at 0, d12+1 at 0");
        QCOMPARE(read.hero.character().gear.back().quantity, 3);
        QCOMPARE(read.subjectsOf(Remark::Adjusted).size(), 0);
        QCOMPARE(read.hero.character().creature()->pace, 7);
    }

    static void variationsGiveTheSameCharacter_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QString& block) { QTest::newRow(name) << block.toUtf8(); };
        row("CRLF and BOM", QChar(0xFEFF) + ferryman().replace("\n", "\r\n"));
        row("CR", ferryman().replace("\n", "\r"));
        row("upper case", ferryman().toUpper());
        row("lower case", ferryman().toLower());
        row("spaces", ferryman().replace(" ", "  ").replace(":", " :").replace("\n", " \n  "));
        row("no spaces after commas", ferryman().replace(", ", ","));
        row("a title above", "Folk of the Fens\n\n" + ferryman());
        row("a title right above", "Folk of the Fens\n" + ferryman());
        row("blank lines", ferryman().replace("\n", "\n\n"));
        row("lost line breaks", ferryman().replace(QRegularExpression("\n(?=Sk|Sp|Pa|Hi|Ed|Ge|•)"), " "));
        row("wrapped", ferryman()
                           .replace("Common K", "Com-\nmon\nK")
                           .replace("Toughness: 11", "Toughness:\n11")
                           .replace("Vigor ", "Vigor\n")
                           .replace("Special A", "Special\nA"));
        row("a page break", ferryman().replace("Fighting ", "Fighting\n182\nBESTIARY\n"));
        row("prose below", ferryman().replace("\nGear", "\n\nHe is met at dusk.\nGear"));
        row("values first", ferryman()
                                .remove("Pace: 7; Parry: 8; Toughness: 11 (3)\n")
                                .replace("Attributes", "Pace: 7; Parry: 8; Toughness: 11 (3)\nAttributes"));
        row("values first, without colons",
            ferryman()
                .remove("Pace: 7; Parry: 8; Toughness: 11 (3)\n")
                .replace("Attributes", "Pace 7; Parry 8; Toughness 11 (3)\nAttributes"));
        row("no armour bracket", ferryman().replace("11 (3)", "11"));
        row("joined with and", ferryman().replace("(+1), ", "(+1) and ").replace(", Eel", ", and Eel"));
        row("one to a line", ferryman().replace("Edges: Block (Imp), ", "Edges\n1. Block (Imp)\n2. "));
        row("links", ferryman().replace("Eel Whisperer", "[Eel Whisperer](edges.md)"));
        row("a dice table",
            ferryman().replace(QRegularExpression("Attributes.*"),
                               "|Agility|Smarts|Spirit|Strength|Vigor|\n|-|-|-|-|-|\n|d6|d4|d8|d12+1|d10|"));
        row("PDF signs", ferryman()
                             .replace("•", QString(QChar(0x84)) + QChar(0x2002))
                             .replace("Athletics", "Ath\u00ADletics")
                             .replace("Pace: ", "Pace:\u00A0"));
        row("Markdown",
            "# " + ferryman()
                       .replace(QRegularExpression("^(\\w[\\w ]*:)", QRegularExpression::MultilineOption), "**\\1**")
                       .replace("•", "-"));
        row("HTML", "<html><title>Bestiary</title><h1>" + ferryman().replace("\n", "<br>") + "</html>");
    }

    static void variationsGiveTheSameCharacter() {
        QFETCH(const QByteArray, bytes);
        const ImportedHero clean(ferryman().toStdString());
        const ImportedHero varied(bytes.toStdString());
        QCOMPARE(varied.import.characters.size(), 1U);
        QCOMPARE(varied.field(ProfileField::Name).toLower(), "reed ferryman");
        QCOMPARE(varied.values(), clean.values());
        QCOMPARE(varied.hero.edges() + varied.hero.hindrances() + varied.hero.attacks(),
                 clean.hero.edges() + clean.hero.hindrances() + clean.hero.attacks());
        QVERIFY(varied.hero.character().creation.steps == clean.hero.character().creation.steps);
        QCOMPARE(varied.hero.character().abilities.size(), clean.hero.character().abilities.size());
    }

    static void manyBlocksKeepTheirNamesAndABadLineStopsNothing() {
        const std::string german = "Moorlicht\nEs flackert.\nAttribute: Verstand W8, Stärke W7, Konstitution "
                                   "W6\nFertigkeiten: Zaubern W10, Segeln.\n"
                                   "Talente: AH (Magie)\nMächte: Furcht, Geschoss (15 Machtpunkte)\n";
        const ImportedHero read(german + ferryman().toStdString() + "\n" + german);
        QStringList names;
        for (const ImportedCharacter& each : read.import.characters) {
            names << text(each.character.profile[ProfileField::Name]);
        }
        QCOMPARE(names, QStringList({"Moorlicht", "Reed Ferryman", "Moorlicht"}));
        QCOMPARE(read.hero.powers(), "fear bolt");
        QCOMPARE(read.hero.derived().powerPoints.total, 15);
        QCOMPARE(read.hero.die("vigor"), "d6");
        QCOMPARE(read.subjectsOf(Remark::NoDie), QStringList({"agility", "spirit", "strength"}));
        QCOMPARE(read.field(ProfileField::Notes), "Attribute: Stärke W7\nFertigkeiten: Segeln");
    }

    static void eachBlockKeepsItsOwnValuesAndMarks() {
        const ImportedHero read(
            "★ Orc\nPace: 6; Parry: 6; Toughness: 6 (9 in armor)\nAttributes: Vigor d8\nCash: $1,200\nGear: Long Sword "
            "(Str+d8, silvered)\n\nGoblin\nWild Card\nPace: 5; Parry: 5; Toughness: 4\nSkills: Fighting d6\n");
        QCOMPARE(read.values(), QList({6, 6, 6, 0, 0}));
        QCOMPARE(read.hero.cash(), 1200);
        QCOMPARE(text(read.hero.character().rules.items.find(ItemId("long-sword"))->summary.en), "silvered");
        const Hero goblin(read.import.characters.at(1).character);
        QCOMPARE(goblin.derived().pace.total, 5);
        QVERIFY(read.hero.sheet().wildCard && goblin.sheet().wildCard &&
                goblin.character().profile[ProfileField::Name] == "Goblin");
    }

    static void otherContentGetsItsCause() {
        const auto problemOf = [](const std::string& bytes) { return builtInImporter().read(bytes).error().problem; };
        QCOMPARE(problemOf("Dear diary: nothing."), ReadProblem::NotImportable);
        QCOMPARE(problemOf(R"({"name": "x"})"), ReadProblem::NotImportable);
        QCOMPARE(problemOf(R"({"attribute_assignments": {}})"), ReadProblem::SavagedBackup);
        QCOMPARE(problemOf(" \n"), ReadProblem::Empty);
        QCOMPARE(problemOf(sample("foreign/weberin.json").substr(0, 300)), ReadProblem::CutOff);
        QCOMPARE(problemOf("My hero\n" + sample("foreign/weberin.json")), ReadProblem::Syntax);
    }
};

const bool isStatBlockTestRegistered = registerTest<StatBlockTest>();

} // namespace heldenhaus::tests

#include "stat_block_test.moc"
