#include "core/base/algorithms.h"
#include "tests/ui/support/fixtures.h"
#include "ui/storage/system.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/files/file_words.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>
#include <QXmlStreamReader>

namespace heldenhaus::tests {
namespace {

constexpr const char* germanFile = SOURCE_FOLDER "/translations/heldenhaus_de.ts";

QStringList placeholdersIn(const QString& text) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression("%L?[0-9n]").globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

struct Message {
    QString source;
    QString translation;
    /// Such as "unfinished" or "vanished".
    QString state;
};

std::vector<Message> messagesIn(const QString& path) {
    std::vector<Message> messages;
    QXmlStreamReader xml(bytesOf(path));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
            messages.push_back({.source = xml.readElementText()});
        } else if (xml.isStartElement() && xml.name() == u"translation") {
            messages.back().state = xml.attributes().value("type").toString();
            messages.back().translation = xml.readElementText(QXmlStreamReader::IncludeChildElements);
        }
    }
    if (xml.hasError() || messages.empty()) {
        giveUp(path + " has no messages: " + xml.errorString());
    }
    return messages;
}

/// Each value needs a whole text of its own in both languages.
template <class Values, class Word> void verifyWorded(const Values& values, const Word& word) {
    for (const Language language : allOf<Language>()) {
        setLanguage(language);
        QStringList texts;
        for (const auto& value : values) {
            const QString text = word(value);
            QVERIFY2(!text.isEmpty() && placeholdersIn(text).isEmpty() && !texts.contains(text),
                     qPrintable(QString("value %1: “%2”").arg(QString::number(texts.size()), text)));
            texts << text;
        }
    }
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { setLanguage(Language::English); }

    static void everyFindingAndReasonHasItsText() {
        const Character character = built({FinishCreation{}, GrantAdvances{whole<Halves>(1)}, raising("vigor")});
        const Sheet sheet = evaluate(character);
        const CharacterWords words(character, sheet, usualSetting());
        const EntryRef subject = refTo(EdgeId("luck"));
        for (const Pool pool : allOf<Pool>()) {
            for (const auto advance : {std::optional<std::size_t>(), std::optional<std::size_t>(0)}) {
                verifyWorded(allOf<FindingCode>(), [&](FindingCode code) {
                    return words.finding(
                        {.code = code, .subject = subject, .pool = pool, .amount = 3, .advance = advance});
                });
            }
            verifyWorded(allOf<Reason>(), [&](Reason reason) {
                return words.objection({.reason = reason, .subject = subject, .pool = pool, .lacking = 1});
            });
        }
    }

    static void everyReadProblemHasItsText() {
        const auto textOf = [](ReadProblem problem) {
            return readErrorText("file", {.problem = problem, .found = "this", .expected = "that"}).section(": ", 1);
        };
        // The compiler demands a case for each value, so the first without a text lies past the end.
        std::vector<ReadProblem> problems;
        for (std::uint8_t value = 0; value < 255 && !textOf(ReadProblem{value}).isEmpty(); ++value) {
            problems.push_back(ReadProblem{value});
        }
        QVERIFY(contains(problems, ReadProblem::SavagedBackup));
        verifyWorded(problems, textOf);
    }

    static void everySettingFaultHasItsText() {
        verifyWorded(allOf<SettingFault>(), [](SettingFault fault) {
            return settingFindingText({.fault = fault, .key = "key", .others = {refTo(EdgeId("luck"))}},
                                      RuleWords(usualSetting()));
        });
    }

    static void everyConstantHasItsLabel() {
        verifyWorded(constantFields(), [](const ConstantField& field) { return term(field); });
    }

    static void theGermanTextsAreFinishedAndKeepTheirPlaceholders() {
        for (const Message& message : messagesIn(germanFile)) {
            QVERIFY2(message.state.isEmpty() && !message.translation.isEmpty(), qPrintable(message.source));
            QVERIFY2(placeholdersIn(message.translation) == placeholdersIn(message.source), qPrintable(message.source));
        }
    }

    static void theGermanTextsAreBuiltIn() {
        setLanguage(Language::German);
        QCOMPARE(term(Stat::Toughness), "Robustheit");
    }

    static void everyTextOfTheCodeIsInTheGermanFile() {
        if (isWindows) {
            QSKIP("The build for Windows has no lupdate.");
        }

        const QTemporaryDir folder;
        const QString copy = written(folder.filePath("copy_de.ts"), bytesOf(germanFile));
        const QString source = SOURCE_FOLDER;
        outputOf(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                 {"-silent", "-locations", "none", "-I", source, source + "/ui", source + "/app", "-ts", copy});
        QStringList outOfStep;
        for (const Message& message : messagesIn(copy)) {
            if (!message.state.isEmpty()) {
                outOfStep << message.state + ": " + message.source;
            }
        }
        QVERIFY2(outOfStep.isEmpty(), qPrintable(outOfStep.join(u'\n')));
    }

    static void pluralsFollowTheLanguage() {
        QCOMPARE(pointsText(Pool::Skill, 1), "1 skill point");
        QCOMPARE(pointsText(Pool::Skill, -2), "−2 skill points");
        QCOMPARE(pointsText(Pool::Advances, 1), "½ advance");
        QCOMPARE(pointsText(Pool::Advances, 3), "1½ advances");
        setLanguage(Language::German);
        QCOMPARE(pointsText(Pool::Skill, 1), "1 Fertigkeitspunkt");
        QCOMPARE(pointsText(Pool::Skill, 0), "0 Fertigkeitspunkte");
    }

    static void everyPluralHasItsEnglishForms() {
        QStringList english;
        for (const Message& message : messagesIn(SOURCE_FOLDER "/translations/heldenhaus_en.ts")) {
            QVERIFY2(message.state.isEmpty(), qPrintable(message.source));
            english << message.source;
        }
        for (const Message& message : messagesIn(germanFile)) {
            QVERIFY2(english.contains(message.source) == message.source.contains("(s)"), qPrintable(message.source));
        }
    }

    static void oneThreadsLanguageIsNotAnothers() {
        const auto sample = [] { return term(Stat::Toughness) + u' ' + moneyText(Money{150}, {}); };
        {
            const InLanguage german(Language::German);
            QCOMPARE(sample(), "Robustheit 1,50");
            QString elsewhere;
            const std::unique_ptr<QThread> other(QThread::create([&] { elsewhere = sample(); }));
            other->start();
            other->wait();
            QCOMPARE(elsewhere, "Toughness 1.50");
        }
        QCOMPARE(sample(), "Toughness 1.50");
    }

    static void anExclusionReadsRightFromEitherSide() {
        const Character lucky = built({FillSlot{{.edge = EdgePick{EdgeId("luck")}}}});
        const Sheet sheet = evaluate(lucky);
        const Outcome asked = heldenhaus::apply(lucky, AddHindrance{HindranceId("bad-luck")}, usualSetting());
        QCOMPARE(CharacterWords(lucky, sheet, usualSetting()).objection(asked.error()),
                 "Luck and Bad Luck rule each other out.");
    }
};

const bool isWordingRegistered = registerTest<WordingTest>();

} // namespace heldenhaus::tests

#include "wording_test.moc"
