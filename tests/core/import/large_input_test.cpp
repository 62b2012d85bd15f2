#include "core/import/import_limits.h"
#include "tests/core/import/imported.h"
#include "tests/large_texts.h"

namespace heldenhaus::tests {

class LargeInputTest : public QObject {
    Q_OBJECT

    static ReadProblem problemOf(const std::string& bytes) { return builtInImporter().read(bytes).error().problem; }

private slots:
    static void paddingChangesNoValue() {
        for (const PaddedBlock& block : paddedBlocks()) {
            const ImportedHero read(block.withPieces(100'000 / block.piece.size()));
            QVERIFY2(read.import.characters.size() == 1 && read.hero.die("vigor") == "d10" &&
                         read.hero.derived().toughness.total == 9,
                     block.name);
        }
    }

    static void blankLinesStillEndAList() {
        const ImportedHero read("Ogre\nAttributes: Vigor d10\nEdges: Block," + repeated("\n", 100'000) + "Brawny" +
                                repeated("\n", 100'000) + "He is met at dusk.");
        QCOMPARE(read.hero.edges(), "block brawny");
        QCOMPARE(read.field(ProfileField::Notes), "He is met at dusk");
    }

    static void aKeyOfALargeObjectIsFoundInAnyCase() {
        std::string file = R"({"appVersion": 1, "attributes": [], )";
        for (int number = 0; number < 100; ++number) {
            file += "\"key" + std::to_string(number) + "\": 0, ";
        }
        QCOMPARE(ImportedHero(file + "\"NAME\": \"Ada\"}").field(ProfileField::Name), "Ada");
    }

    static void refusesPastTheLimits() {
        const std::string block = "Attributes: Vigor d10\n";
        QCOMPARE(problemOf(block + std::string(mostTextBytes, 'a')), ReadProblem::TextTooLong);
        QCOMPARE(problemOf(repeated(block, mostImportedDocuments + 1)), ReadProblem::TooManyDocuments);
        QCOMPARE(problemOf(block + "Edges: " + repeated("20x Block, ", mostImportedEntries / 20)),
                 ReadProblem::TooMuchToImport);
        QCOMPARE(
            problemOf("{\"system\": {\"attributes\": {\"agility\": {}}}}\n" + repeated("{}\n", mostImportedDocuments)),
            ReadProblem::TooManyDocuments);
        const std::string list = '[' + repeated("0,", 999) + "0],";
        QCOMPARE(problemOf('[' + repeated(list, mostImportedValues / 1000) + "0]"), ReadProblem::TooMuchToImport);
    }
};

const bool isLargeInputTestRegistered = registerTest<LargeInputTest>();

} // namespace heldenhaus::tests

#include "large_input_test.moc"
