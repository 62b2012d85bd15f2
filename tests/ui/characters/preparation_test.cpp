#include "app/cli/command_line.h"
#include "core/bundled/bundled.h"
#include "core/files/campaign/town_rules_file.h"
#include "tests/ui/support/driver.h"
#include "ui/campaign/common/party_members.h"
#include "ui/storage/bundled.h"
#include "ui/storage/preferences.h"
#include "ui/wording/language.h"

#include <QDir>
#include <QPushButton>
#include <QTableWidget>

namespace heldenhaus::tests {

class PreparationTest : public QObject {
    Q_OBJECT

    static int runCli(const QStringList& arguments, QString& printed) {
        QTextStream stream(&printed);
        return static_cast<int>(runCommandLine(QStringList{"heldenhaus-cli"} + arguments, stream, stream));
    }

private slots:
    static void cleanup() { setLanguage(Language::English); }

    static void theBundledArchetypesAreCleanInBothLanguages() {
        QCOMPARE(bundledArchetypes().size(), 42);
        for (const QString& path : bundledArchetypes()) {
            QSet<QString> stories;
            for (const Language language : allOf<Language>()) {
                setLanguage(language);
                const Character character = loadAnyArchetype(path, builtInLibrary()).value();
                QVERIFY2(std::ranges::all_of(
                             evaluate(character).findings,
                             [](const Finding& finding) { return finding.code == FindingCode::DoubleCostPaid; }),
                         qPrintable(path));
                QVERIFY(!character.gear.empty() && !character.profile.tags.empty());
                stories << toQString(character.profile[ProfileField::Background]);
            }
            QCOMPARE(stories.size(), 2);
        }
    }

    static void theLibraryFollowsTheDiskAndFilters() {
        const App app;
        written(app.path("shelf/deep/odo.hero"), built({naming("Odo"), SetTags{{"Smuggler"}}}));
        written(app.path("shelf/torn.hero"), "{");
        Preferences().setLibraryFolders({app.path("shelf")});
        click(app.window(), "Library");
        QVERIFY(QTest::qWaitFor([&] { return titlesIn(app.window(), "Library").contains("Odo"); }, 60'000));
        QCOMPARE(rowIn(app.window(), "Library", "torn").detail, "This file is damaged.");
        choose(app.window(), "Any tag", "Smuggler");
        QCOMPARE(titlesIn(app.window(), "Library"), QStringList({"Odo"}));
        written(app.path("shelf/new/ida.hero"), built({naming("Ida"), SetTags{{"Smuggler"}}}));
        QFile::remove(app.path("shelf/deep/odo.hero"));
        QVERIFY(QTest::qWaitFor([&] { return titlesIn(app.window(), "Library") == QStringList({"Ida"}); }, 60'000));
        choose(app.window(), "Any tag", "Any tag");
        doubleClickRow(app.window(), "Library", "Big Grusha");
        QVERIFY(app.document().title() == "Big Grusha" && app.document().path().isEmpty());
    }

    static void generatingOpensSeveralAndCompletingIsOneUndoStep() {
        App app(built({naming("Odo"), raising("spellcasting")}));
        const Character before = app.character();
        app.expect([](QDialog& dialog) {
            click(dialog, "Complete this character");
            click(dialog, "Name");
            click(dialog, "Keep it");
        });
        app.command("Complete, draw again");
        QVERIFY(app.character().isInPlay() && !app.character().powers.empty());
        app.workspace().undoGroup().undo();
        QVERIFY(app.character() == before);
        app.expect([](QDialog& dialog) {
            type(dialog, "How many", "3");
            click(dialog, "Open");
        });
        click(app.window(), "Build for me…");
        QCOMPARE(app.workspace().documents().size(), 4U);
    }

    static void thePlannerFollowsItsTargetAndPricesAFreeBuild() {
        App app;
        app.expect([](QDialog& dialog) {
            openTab(dialog, "By dice and edges");
            clickPlus(dialog, "Traits", "Vigor");
            QVERIFY(
                QTest::qWaitFor([&] { return shown<QPushButton>(dialog, "Open as a character").isEnabled(); }, 60'000));
            VERIFY_CONTAINS(textIn(dialog), "Creation pays for all of it.");
            click(dialog, "Open as a character");
        });
        click(app.window(), "Build for me…");
        QCOMPARE(app.die("vigor"), "d6");
        app.workspace().add(built({SetFreeBuild{.on = true}, raising("fighting"), raising("fighting"),
                                   raising("fighting"), addingEdge("block")}));
        app.expect(pressing("Rebuild with the fewest advances…"));
        app.expect(pressing("Rebuild", {"4 advances", "No build takes fewer"}));
        app.command("Complete, draw again");
        QVERIFY(!app.character().freeBuild.on && app.document().sheet().rank == Rank::Seasoned);
        QVERIFY(std::ranges::any_of(app.document().sheet().findings, isLostByFinishing));
        QCOMPARE(app.die("fighting"), "d8");
    }

    static void theEditorShowsOddsAndTheWayToAnEdge() {
        const App app(built({raising("agility")}));
        openTab(app.window(), "Traits");
        type(app.window(), "Modifier", "1");
        QCOMPARE(rowIn(app.window(), "Attributes", "Agility").detail.simplified(), "88.9 % · 30.6 %");
        openTab(app.window(), "Edges");
        clickRow(app.window(), "Catalogue: Edges", "Quick");
        VERIFY_CONTAINS(textIn(app.window()), "Shortest way, in 2 advances: Agility d8 → Quick");
    }

    static void thePartyIsComparedAndAdvancedTogether() {
        App app;
        for (const char* name : {"Odo", "Ida"}) {
            app.open(written(app.path(QString(name) + ".hero"), built({naming(name), FinishCreation{}})));
            app.command("Add to the party");
        }
        app.command("Close");
        app.command("Party");
        QCOMPARE(shown<QTableWidget>(app.window(), "Party").horizontalHeaderItem(1)->text(), "Ida");
        click(app.window(), "Grant all an advance");
        QCOMPARE(app.workspace().documents().size(), 2U);
        QVERIFY(std::ranges::all_of(app.workspace().documents(), [](const auto& document) {
            return document->character().granted == whole<Halves>(1);
        }));
    }

    static void theCommandLineGeneratesPlansAndPrintsCards() {
        const QTemporaryDir folder;
        QString printed;
        QCOMPARE(runCli({"generate", "--role", "guard", "--rank", "Heroisch", "--seed", "4", "--count", "5", "-o",
                         folder.filePath("guards")},
                        printed),
                 0);
        const QStringList guards = filesAmong({folder.filePath("guards")}, {"*.hero"});
        QCOMPARE(runCli(QStringList{"export", "--format", "cards", "--count", "7", "-o", folder.filePath("cards.pdf")} +
                            guards,
                        printed),
                 0);
        QCOMPARE(pdfText(folder.filePath("cards.pdf")).count(u'\f'), 2);
        QVERIFY(pdfText(folder.filePath("cards.pdf")).count(QRegularExpression("\\bout\\b")) >= qsizetype{5} * 7);
        QCOMPARE(runCli({"generate", "--role", "plumber", "-o", folder.filePath("a.hero")}, printed), 2);
        VERIFY_CONTAINS(printed, "There is no role “plumber”. The setting has: warrior");
        const QString target =
            written(folder.filePath("target.json"), R"({"attributes": {"agility": "d6"}, "edges": ["quick"]})");
        QCOMPARE(runCli({"plan", target, "-o", folder.filePath("a.hero")}, printed), 1);
        VERIFY_CONTAINS(printed, "Quick needs Agility d8, but the target gives d6.");
        QVERIFY(!QFile::exists(folder.filePath("a.hero")));
    }

    static void aRefusedAdvanceForThePartyIsReported() {
        App app;
        joinParty(app.workspace(),
                  {written(app.path("old.hero"), built({naming("Methusalem"), GrantAdvances{largest<Halves>}}))},
                  &app.window());
        app.expect(pressing("OK", {"Methusalem", "out of range"}));
        grantPartyAnAdvance(app.workspace(), &app.window());
        QVERIFY(!app.document().isModified());
    }
};

const bool isPreparationTestRegistered = registerTest<PreparationTest>();

} // namespace heldenhaus::tests

#include "preparation_test.moc"
