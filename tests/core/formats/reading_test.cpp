#include "core/files/archetype_file.h"
#include "core/files/file_header.h"
#include "core/scripts/character_script.h"
#include "tests/core/support/hero.h"

namespace heldenhaus::tests {
namespace {

std::string zeros(std::size_t count) {
    std::string list = "[0";
    for (std::size_t index = 1; index < count; ++index) {
        list += ",0";
    }
    return list + "]";
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    static void problems_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("problem");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* name, const std::string& bytes, ReadProblem problem, const char* place = "") {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << static_cast<int>(problem) << text(place);
        };
        using enum ReadProblem;
        row("large", std::string(mostFileBytes + 1, ' '), TooLarge);
        row("empty", " \r\n", Empty);
        row("deep", std::string(65, '['), TooDeep);
        row("list", "[]", ExpectedObject);
        row("other format", R"({"format": "heldenhaus-archetype", "version": 1})", OtherFormat);
        row("newer", R"({"format": "heldenhaus-setting", "version": 4, "edges": 7})", NewerVersion, "version");
        row("cut off", sample("version-1.setting").substr(0, 500), CutOff);
        row("long", homeFile(R"("x": )" + zeros(mostListEntries + 1)), TooManyEntries, "x");
        row("key twice", homeFile(R"("constants": {"currency": "a", "currency": "b"})"), DuplicateKey,
            "constants.currency");
        row("id twice", homeFile(R"("edges": [{"name": "A"}, {"name": "a"}])"), DuplicateId, "edges[2]");
        row("missing", homeFile(R"("skills": [{"id": "cooking", "name": "Cooking"}])"), MissingKey, "skills[cooking]");
        row("an Extra's role with weights",
            homeFile(R"("roles": [{"id": "cook", "name": "Cook", "extra": true, "traits": {}}])"), MissingKey,
            "roles[cook]");
        row("no list", homeFile(R"("edges": {})"), ExpectedList, "edges");
        row("no text", homeFile(R"("summary": true)"), ExpectedText, "summary");
        row("no flag", homeFile(R"("edges": [{"name": "A", "custom": 1}])"), ExpectedFlag, "edges[1].custom");
        row("no number", homeFile(R"("items": [{"name": "A", "price": "5"}])"), ExpectedNumber, "items[1].price");
        row("fraction", homeFile(R"("constants": {"base_pace": 2.7})"), ExpectedWholeNumber, "constants.base_pace");
        row("past 32 bits", homeFile(R"("constants": {"base_pace": 4294967297})"), OutOfRange, "constants.base_pace");
        row("past 64 bits", homeFile(R"("revision": 1e300)"), OutOfRange, "revision");
        row("infinite", homeFile(R"("revision": 1e999)"), Syntax);
        row("zero divisor", homeFile(R"("constants": {"size_per_wound": 0})"), OutOfRange, "constants.size_per_wound");
        row("negative", homeFile(R"("items": [{"name": "A", "weight_kg": -1}])"), OutOfRange, "items[1].weight_kg");
        row("too precise", homeFile(R"("items": [{"name": "A", "price": 0.001}])"), TooPrecise, "items[1].price");
        row("no die", homeFile(R"("constants": {"running_die": "d7"})"), ExpectedDie, "constants.running_die");
        row("no damage", homeFile(R"("items": [{"name": "A", "damage": "much"}])"), ExpectedDamage, "items[1].damage");
        row("no rank", homeFile(R"("edges": [{"name": "A", "rank": "king"}])"), ExpectedOneOf, "edges[1].rank");
    }

    static void problems() {
        QFETCH(const QByteArray, bytes);
        const auto source = readSetting(bytes.toStdString());
        QVERIFY(!source);
        QTEST(static_cast<int>(source.error().problem), "problem");
        QTEST(text(source.error().place), "place");
    }

    static void whatIsJustWithinTheLimitsIsRead() {
        QVERIFY(readSetting(homeFile(R"("x": )" + zeros(mostListEntries))));
        QVERIFY(readSetting(homeFile(R"("x": )" + std::string(63, '[') + std::string(63, ']'))));
    }

    static void aSyntaxErrorNamesItsLine() {
        const auto source = readSetting("{\r\n\"id\": 1,\r\n\"name\" 2\r\n}");
        QVERIFY(!source);
        QCOMPARE(source.error().problem, ReadProblem::Syntax);
        QCOMPARE(source.error().line, 3);
        QCOMPARE(text(source.error().found), text("\"name\" 2"));
    }

    static void aNewerArchetypeIsRefused() {
        const auto character = readArchetype(R"({"format": "heldenhaus-archetype", "version": 4294967297})");
        QVERIFY(!character);
        QCOMPARE(character.error().problem, ReadProblem::NewerVersion);
    }

    static void anArchetypeWithTooManyHindrancesIsRefused() {
        Character character = newCharacter(builtIn("core"));
        character.advances.resize(mostEdgesAndHindrances + 1, {HindrancePick{HindranceId("loyal")}});
        const auto read = readArchetype(writeArchetype(character));
        QVERIFY(!read);
        QCOMPARE(read.error().problem, ReadProblem::TooManyEntries);
        QCOMPARE(text(read.error().place), "advances");
    }

    static void onlyUtf8IsRead() {
        QCOMPARE(text(homeSource(R"("summary": "Größe € 🎲")").own.summary.de), text("Größe € 🎲"));
        QVERIFY(!readSetting(homeFile("\"summary\": \"S\xFC\xDF\"")));
    }

    static void theHeaderIsTheOutermostOneAndOutlivesDamage() {
        const FileHeader header = readHeader(R"({"a": [{"format": "heldenhaus-archetype", "version": 1}], // Mine)"
                                             "\n"
                                             R"("Version": 7, "FORMAT": "Heldenhaus-Campaign", "name": !)")
                                      .value_or(FileHeader());
        QCOMPARE(header.kind, FileKind::Campaign);
        QCOMPARE(header.version, 7U);
        for (const char* other : {"", R"([{"format": "heldenhaus-setting"}])", R"({"format": "heldenhaus-other"})",
                                  R"(Notes: "format": "heldenhaus-setting")"}) {
            QVERIFY2(!readHeader(other), other);
        }
    }

    static void commentsLineEndsAndCase() {
        const SettingSource source = homeSource("// Mine\r\n/* too */\r\n"
                                                R"("Edges": [{"NAME": "Reed Dancer", "Rank": "Heroic"}])");
        QCOMPARE(source.own.edges.size(), 1U);
        QCOMPARE(source.own.edges.find(EdgeId("reed-dancer"))->rank, Rank::Heroic);
    }

    static void aScriptNamesItsSettingAndConfirmations() {
        const auto script = readCharacterScript(R"({"kind": "character", "setting": "Core", "steps": [)"
                                                R"({"do": "raise", "trait": "Stärke"},)"
                                                R"({"do": "raise", "trait": "notice", "confirm": true}]})");
        QVERIFY(script);
        Hero hero(builtIn(script->setting.str()));
        for (const ScriptStep& step : script->steps) {
            QCOMPARE(hero.answer(step.step, step.confirmed), "ok");
        }
        QCOMPARE(hero.die("strength"), "d6");
        QCOMPARE(hero.die("notice"), "d6");
    }

    static void aMisspelledKeyMakesAScriptUnreadable() {
        const auto script =
            readCharacterScript(R"({"steps": [{"do": "buy_funds"}, {"do": "buy_funds", "confrim": true}]})");
        QVERIFY(!script);
        QCOMPARE(script.error().problem, ReadProblem::UnknownKey);
        QCOMPARE(text(script.error().place), "steps[2]");
    }
};

const bool isReadingRegistered = registerTest<ReadingTest>();

} // namespace heldenhaus::tests

#include "reading_test.moc"
