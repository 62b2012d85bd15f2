#include "app/cli/command_line.h"
#include "tests/ui/support/fixtures.h"
#include "ui/storage/system.h"
#include "ui/wording/language.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace heldenhaus::tests {
namespace {

struct Printed {
    int status = 0;
    QString out;
    QString err;

    [[nodiscard]] QJsonValue json(const QString& key) const { return QJsonDocument::fromJson(out.toUtf8())[key]; }
};

Printed cli(const QStringList& arguments) {
    Printed printed;
    QTextStream out(&printed.out);
    QTextStream err(&printed.err);
    printed.status = static_cast<int>(runCommandLine(QStringList{"heldenhaus-cli"} + arguments, out, err));
    return printed;
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString path(const QString& name) const {
        return m_folder.filePath(QString(QTest::currentTestFunction()) + u'/' + name);
    }
    [[nodiscard]] QString script(const QByteArray& steps) const {
        return written(path("script.json"), R"({"steps": [)" + steps + "]}");
    }
    [[nodiscard]] QString hero(const QString& name) const {
        return written(path(name + ".hero"), built({naming(name.toStdString()), raising("strength")}));
    }

    QTemporaryDir m_folder;

private slots:
    static void cleanup() { setLanguage(Language::English); }

    void runBuildsACharacterAndGoesOnFromItsFile() const {
        const QString raise = script(R"({"do": "raise", "trait": "vigor"})");
        const Printed first = cli({"run", raise, "-o", path("one.hero")});
        QCOMPARE(first.status, 0);
        QCOMPARE(first.err, "");
        QCOMPARE(first.json("summary")["attributes"]["vigor"].toString(), "d6");
        QCOMPARE(cli({"run", raise, "--on", path("one.hero"), "-o", path("two.hero")}).status, 0);
        QVERIFY(characterIn(path("one.hero")) == built({raising("vigor")}));
        QVERIFY(characterIn(path("two.hero")) == built({raising("vigor"), raising("vigor")}));
    }

    void runAnswersEachStep() const {
        const Printed run =
            cli({"run", script(R"({"do": "raise", "trait": "notice"}, {"do": "lower", "trait": "vigor"},)"
                               R"({"do": "raise", "trait": "notice", "confirm": true})")});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json("steps")[0]["result"].toString(), "needs_confirmation");
        QCOMPARE(run.json("steps")[0]["reason"].toString(), "double_cost");
        QCOMPARE(run.json("steps")[1]["result"].toString(), "refused");
        QCOMPARE(run.json("steps")[1]["text"].toString(), "Vigor is at its starting die.");
        QCOMPARE(run.json("steps")[2]["result"].toString(), "ok");
        QCOMPARE(run.json("summary")["points"]["skill"].toInt(), 10);
    }

    void anUnreadableScriptWritesNothing() const {
        const Printed run = cli({"run", script(R"({"do": "raise"})"), "-o", path("out.hero")});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, "script.json: steps[1]: The key “trait” is missing.");
        QVERIFY(!QFileInfo::exists(path("out.hero")));
    }

    void showPrintsWordsOrJson() const {
        const Printed words = cli({"show", hero("Ada")});
        QCOMPARE(words.status, 0);
        QVERIFY(words.out.startsWith("Ada\n"));
        VERIFY_CONTAINS(words.out, "Strength d6");
        VERIFY_CONTAINS(cli({"show", hero("Ada"), "--lang", "de"}).out, "Stärke W6");
        const Printed json = cli({"show", hero("Ada"), "--json", "--lang", "de"});
        QCOMPARE(json.status, 0);
        QCOMPARE(json.json("name").toString(), "Ada");
        QCOMPARE(json.json("attributes")["strength"].toString(), "d6");
    }

    void checkWalksFoldersAndItsStatusIsTheWorst() const {
        QCOMPARE(cli({"check", hero("Ada")}).status, 0);
        Character greedy = built();
        greedy.creation.edges = built({SetFreeBuild{.on = true}, addingEdge("luck")}).creation.edges;
        greedy.rules.edges.put(usualSetting().edges.share("luck"));
        written(path("deep/greedy.hero"), greedy);
        written(path("deep/readme.txt"), "Not a character");
        const Printed faults = cli({"check", path({})});
        QCOMPARE(faults.status, 1);
        VERIFY_CONTAINS(faults.out, "greedy.hero: error: 2 hindrance points too many");
        VERIFY_CONTAINS(faults.out, "Files: 2, errors: 1");

        written(path("cut.hero"), "{");
        const Printed failure = cli({"check", path({})});
        QCOMPARE(failure.status, 2);
        VERIFY_CONTAINS(failure.err, "cut.hero");
        VERIFY_CONTAINS(failure.out, "[overspent]");
        VERIFY_CONTAINS(failure.out, "Files: 3, errors: 2");
    }

    void checkCountsEveryKindOfUnreadableFile() const {
        const Printed check = cli({"check", path("absent.hero"), written(path("cut.hero"), "{"),
                                   written(path("cut.campaign"), "{"), written(path("cut.setting"), "{")});
        QCOMPARE(check.status, 2);
        VERIFY_CONTAINS(check.out, "Files: 4, errors: 4");
    }

    void checkNamesOnlyTheFileOfAMemberWithoutAName() const {
        const QString campaign = path("party.campaign");
        const QString steps = written(path("steps.json"), R"({"kind": "campaign", "steps": []})");
        QCOMPARE(cli({"run", steps, "-o", campaign}).status, 0);
        QJsonObject file = QJsonDocument::fromJson(bytesOf(campaign)).object();
        file["party"] = QJsonArray{QJsonObject{{"archetype", path("gone.hero")}}};
        const Printed check = cli({"check", written(campaign, QJsonDocument(file).toJson())});
        VERIFY_CONTAINS(check.out + check.err, "warning: " + path("gone.hero"));
    }

    void exportWarnsOfCharactersThatNoFontHas() const {
        const QString odd = written(path("odd.hero"), built({naming("Ada \U0010FFFD")}));
        for (const char* format : {"pdf", "cards"}) {
            const Printed warned = cli({"export", odd, "--format", format, "-o", path("odd.pdf")});
            QCOMPARE(warned.status, 0);
            VERIFY_CONTAINS(warned.err, "odd.pdf: warning: ");
            VERIFY_CONTAINS(warned.err, "U+10FFFD");
            QCOMPARE(cli({"export", hero("Zoë"), "--format", format, "-o", path("plain.pdf")}).err, "");
        }
    }

    void theProgramIsQuietWithoutARuntimeFolder() const {
        if (isWindows) {
            QSKIP("Only Linux has such a folder.");
        }

        const QString file = hero("Ada");
        const auto complaints = [&](const QString& variable, const QString& value) {
            // With no variable at all, the process would inherit ours.
            QProcessEnvironment environment;
            environment.insert("LC_ALL", "C.UTF-8");
            environment.insert(variable, value);
            QProcess process;
            process.setProcessEnvironment(environment);
            process.start(QCoreApplication::applicationDirPath() + "/heldenhaus-cli", {"check", file});
            if (!process.waitForFinished() || process.exitCode() != 0) {
                giveUp(process.errorString() + process.readAllStandardError());
            }
            return QString::fromUtf8(process.readAllStandardError());
        };
        QCOMPARE(complaints("SHELL", "/bin/sh"), "");
        QVERIFY(QFile::setPermissions(path({}), QFile::permissions(path({})) | QFile::ReadOther));
        for (const QString& unusable : {path("no/such/folder"), file, path({})}) {
            QCOMPARE(complaints("XDG_RUNTIME_DIR", unusable), "");
        }
        VERIFY_CONTAINS(complaints("QT_QPA_GENERIC_PLUGINS", "nonesuch"), "nonesuch");
    }

    void checkNamesTheFaultsOfASetting() const {
        QCOMPARE(cli({"check", SOURCE_FOLDER "/tests/samples/version-1.setting"}).status, 0);
        const QByteArray edges = R"("edges": [{"name": "Odd", "requires": [{"type": "edge", "edge": "ghost"}]}])";
        const Printed check = cli({"check", written(path("odd.setting"), settingFile("Home", edges))});
        QCOMPARE(check.status, 1);
        VERIFY_CONTAINS(check.out, "odd.setting: error: Odd (Edge): It refers to “ghost”");
    }

    void exportPutsAllSheetsIntoOnePdf() const {
        QCOMPARE(cli({"export", hero("Ada"), hero("Bea"), "--format", "pdf", "-o", path("party.pdf")}).status, 0);
        const QStringList pages = pdfText(path("party.pdf")).split(u'\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 2);
        VERIFY_CONTAINS(pages.at(0), "Ada");
        VERIFY_CONTAINS(pages.at(1), "Bea");
    }

    void optionsMayComeBeforeTheCommand() const {
        VERIFY_CONTAINS(cli({"--lang", "de", "show", hero("Ada")}).out, "Stärke W6");
        QCOMPARE(cli({"--json", "show", hero("Ada")}).json("name").toString(), "Ada");
        QCOMPARE(cli({"-o", path("wolf.hero"), "--force", "creature", "wolf"}).status, 0);
        VERIFY_CONTAINS(cli({"--setting", "run", "--role=mage", "generate", "-o", path("out")}).err,
                        "no setting “run”");
        VERIFY_CONTAINS(cli({"--paper", "a4", "show", hero("Ada")}).err, "show has no option “paper”");
        VERIFY_CONTAINS(cli({"fly", "-o", path("out")}).err, "no command “fly”");
    }

    static void helpAndVersionStandAlone() {
        const Printed help = cli({"--help"});
        QCOMPARE(help.status, 0);
        for (const char* command : {"run SCRIPT", "show FILE", "check FILE", "export FILE"}) {
            VERIFY_CONTAINS(help.out, command);
        }
        QCOMPARE(cli({"--version"}).status, 0);
        QCOMPARE(cli({"--version"}).out, "heldenhaus-cli " HELDENHAUS_VERSION "\n");
    }

    void badUsageAndBadFilesNameTheirCause() const {
        const QString ada = hero("Ada");
        const std::vector<std::pair<QStringList, QString>> cases{
            {{}, "Usage:"},
            {{"fly"}, "no command “fly”"},
            {{"show"}, "Usage: heldenhaus-cli show"},
            {{"show", ada, "--colour"}, "colour"},
            {{"show", ada, "--paper", "a4"}, "no option “paper”"},
            {{"show", ada, "--lang", "fr"}, "fr is none of: en, de"},
            {{"show", path("gone.hero")}, "gone.hero: There is no such file."},
            {{"show", written(path("empty.hero"), "")}, "empty.hero: The file is empty."},
            {{"show", written(path("odd.hero"), "{\n\n!}")}, "odd.hero: line 3: This is not valid JSON"},
            {{"run", written(path("mars.json"), R"({"setting": "mars", "steps": []})")}, "no setting “mars”"},
            {{"run", script({}), "-o", path("gone/out.hero")}, "out.hero: The file cannot be written"},
            {{"run", script({}), "-o", script({})}, "overwrite"},
            {{"export", ada}, "Usage: heldenhaus-cli export"},
            {{"export", ada, "--format", "doc", "-o", path("out")},
             "doc is none of: pdf, fillable, cards, small-cards"},
            {{"export", ada, "--count", "2", "-o", path("out")}, "only with --format cards"},
            {{"export", ada, "--format", "cards", "--count", "31", "-o", path("out")}, "from 1 to 30"},
            {{"export", ada, "-o", ada}, "overwrite its own source"}};
        for (const auto& [arguments, cause] : cases) {
            const Printed printed = cli(arguments);
            VERIFY_CONTAINS(printed.err, cause);
            QCOMPARE(printed.status, 2);
            QCOMPARE(printed.out, "");
        }
    }

    void aDocumentThatWasNotReadIsReplacedOnlyByForce() const {
        const QString week = written(path("week.json"), R"({"kind": "campaign", "steps": []})");
        const QString played = path("played.campaign");
        const QString named = written(path("named.json"), R"({"kind": "campaign", "name": "Played", "steps": []})");
        QCOMPARE(cli({"run", named, "-o", played}).status, 0);
        const QString foreign = SOURCE_FOLDER "/tests/samples/foreign/";
        const std::vector<QStringList> commands{
            {"run", week, "-o", played},
            {"run", script({}), "-o", hero("Ada")},
            {"run", script({}), "--on", hero("Ida"), "-o", hero("Bea")},
            {"generate", "--role", "mage", "-o", hero("Cai")},
            {"creature", "wolf", "-o", written(path("no-suffix"), built())},
            {"plan", written(path("target.json"), R"({"edges": ["luck"]})"), "-o", written(path("cut.hero"), "{")},
            {"import", foreign + "ferryman.txt", "-o", hero("Eve")},
            {"import", foreign + "nebelland.json", "-o",
             written(path("my.setting"), settingFile("Home", R"("x": 1)"))}};
        for (const QStringList& command : commands) {
            const QByteArray old = bytesOf(command.back());
            const Printed refused = cli(command);
            VERIFY_CONTAINS(refused.err, "--force");
            QCOMPARE(refused.status, 2);
            QCOMPARE(bytesOf(command.back()), old);
            QVERIFY(!QFile::exists(command.back() + ".bak"));
            QCOMPARE(cli(command + QStringList{"--force"}).status, 0);
            QCOMPARE(bytesOf(command.back() + ".bak"), old);
        }
        QCOMPARE(cli({"run", named, "--on", played, "-o", path("./played.campaign")}).status, 0);
        VERIFY_CONTAINS(cli({"show", played}).out, "Played");
        VERIFY_CONTAINS(cli({"creature", "wolf", "-o", played, "--force"}).err, "would be lost");
    }

    void noInputIsReplacedAndNoLayout() const {
        const QByteArray layout = R"({"format": "heldenhaus-layout", "version": 1})";
        const QString own = written(path("s.layout"), layout);
        const QString broken = written(path("broken"), "{");
        const QString pet = hero("Pet");
        const std::vector<QStringList> commands{
            {"export", hero("Ada"), "--layout", own, "-o", own},
            {"export", hero("Ada"), "--layout", broken, "-o", broken},
            {"export", hero("Ada"), "-o", written(path("layout.json"), layout)},
            {"creature", "wolf", "--force", "-o", own},
            {"run", script(R"({"do": "add_companion", "archetype": "Pet.hero"})"), "--force", "-o", pet}};
        for (const QStringList& command : commands) {
            const QByteArray old = bytesOf(command.back());
            const Printed refused = cli(command);
            QVERIFY2(refused.err.contains("own source") || refused.err.contains("would be lost"),
                     qPrintable(refused.err));
            QCOMPARE(refused.status, 2);
            QCOMPARE(bytesOf(command.back()), old);
        }
    }

    void textIsUnicodeOrHasItsEncodingNamed() const {
        const QString block = "Łucja Wałęsa\nAttributes: Agility d8, Smarts d6, Spirit d6, Strength d6, Vigor d6\n";
        const auto encoded = [](const QString& text, const char* name) -> QByteArray {
            // Qt for Windows could not write it.
            if (std::string_view(name) == "windows-1250") {
                return text.toUtf8().replace("Ł", "\xA3").replace("ł", "\xB3").replace("ę", "\xEA");
            }
            return QStringEncoder(name)(text);
        };
        const auto imported = [&](const QByteArray& bytes, const QStringList& options = {}) {
            const Printed printed =
                cli(QStringList{"import", written(path("in.txt"), bytes), "-o", path("in.hero"), "--force"} + options);
            return printed.status == 0 ? cli({"show", path("in.hero"), "--json"}).json("name").toString() : printed.err;
        };
        const QString page = QString(block).replace("\n", "<br>").prepend(R"(<meta charset="windows-1250">)");
        for (const QByteArray& bytes :
             {block.toUtf8(), QByteArray("\xEF\xBB\xBF" + block.toUtf8()),
              QByteArray("\xFF\xFE" + encoded(block, "UTF-16LE")), QByteArray("\xFE\xFF" + encoded(block, "UTF-16BE")),
              encoded(page, "windows-1250"), QString(block + R"(Gear: <meta charset="koi8-r">)").toUtf8()}) {
            QCOMPARE(imported(bytes), "Łucja Wałęsa");
        }
        for (const char* name : {"windows-1250", "UTF-16LE", "UTF-16BE"}) {
            VERIFY_CONTAINS(imported(encoded(block, name)), "--encoding");
            QCOMPARE(imported(encoded(block, name), {"--encoding", name}), "Łucja Wałęsa");
        }
        QCOMPARE(imported(block.toUtf8(), {"--encoding", "windows-1250"}), "Łucja Wałęsa");
        VERIFY_CONTAINS(imported(block.toUtf8() + "Gear: Caf\xE9"), "--encoding");
        VERIFY_CONTAINS(imported(block.toUtf8() + "\xFF\xFF", {"--encoding", "Shift_JIS"}), "not text in Shift_JIS");
        VERIFY_CONTAINS(imported(R"(<meta charset="runes">)"), "--encoding");
        VERIFY_CONTAINS(imported({}, {"--encoding", "runes"}), "no encoding “runes”");
        VERIFY_CONTAINS(imported("\x01!actors!x\x57\xFB\x80\x8B\x24\x75\x47\xDB"), "LevelDB");
    }

    void anOwnFileInAnotherEncodingIsBackedUpAsItWas() const {
        const QByteArray old = bytesOf(hero("Kate")).replace("Kate", "K\xE4the");
        const QString file = written(path("Kate.hero"), old);
        for (const char* command : {"show", "check"}) {
            VERIFY_CONTAINS(cli({command, file}).err, "--encoding");
            QCOMPARE(cli({command, file, "--encoding", "windows-1252"}).status, 0);
        }
        QCOMPARE(cli({"run", script({}), "--on", file, "-o", file, "--encoding", "windows-1252"}).status, 0);
        QCOMPARE(cli({"show", file, "--json"}).json("name").toString(), "Käthe");
        QCOMPARE(bytesOf(file + ".bak"), old);
    }

    void companionsBecomeFoundryActorsBesideTheirOwner() const {
        const QString owner = hero("Ada");
        const QString steps = script(R"({"do": "add_companion", "creature": "wolf", "name": "Grey"},)"
                                     R"({"do": "add_companion", "creature": "wolf", "name": "a/b"})");
        QCOMPARE(cli({"run", steps, "--on", owner, "-o", owner}).status, 0);
        for (int round = 0; round < 2; ++round) {
            const Printed printed = cli({"export", owner, "--format", "foundry", "-o", path("ada.json")});
            VERIFY_CONTAINS(printed.out, "ada-companion-1-Grey.json");
        }
        QStringList names;
        for (const QString& file : QDir(path({})).entryList({"ada*.json"})) {
            names << QJsonDocument::fromJson(bytesOf(path(file)))["name"].toString();
        }
        QCOMPARE(names, QStringList({"Grey", "a/b", "Ada"}));
    }

    void aNewerFileIsNeitherReadNorOverwritten() const {
        const QString newer = written(path("newer.hero"), newerArchetype());
        for (const QStringList& arguments :
             {QStringList{"show", newer}, QStringList{"check", newer}, QStringList{"run", script({}), "--on", newer},
              QStringList{"run", script({}), "-o", newer}}) {
            const Printed printed = cli(arguments);
            QCOMPARE(printed.status, 2);
            VERIFY_CONTAINS(printed.err, "newer.hero: The file has format version 99");
            QCOMPARE(bytesOf(newer), newerArchetype());
        }
    }
};

const bool isCommandLineRegistered = registerTest<CommandLineTest>();

} // namespace heldenhaus::tests

#include "command_line_test.moc"
