#include "app/cli/command_line.h"
#include "tests/fighters.h"
#include "tests/test_registry.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/fixtures.h"
#include "ui/campaign/common/party_members.h"
#include "ui/documents/campaign_controller.h"
#include "ui/documents/library_index.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/storage/file_io.h"
#include "ui/storage/preferences.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

namespace heldenhaus::tests {

namespace {

const Campaign& campaignOf(const App& app) { return app.workspace().campaign().campaign(); }

void prepareTwoBandits(App& app) {
    joinParty(app.workspace(), {written(app.path("hero.hero"), swordsman(true, 2, {naming("Mara")}).character())},
              nullptr);
    app.command("Encounters");
    QApplication::clipboard()->setText("Bandit\nAttributes: Agility d6, Smarts d4, Spirit d6, Strength d6, Vigor "
                                       "d6\nSkills: Fighting d6\nPace: 6; Parry: 5; Toughness: 5\nGear: Club (Str+d4)");
    app.expect([](QDialog& dialog) {
        shown<QSpinBox>(dialog, "How many").setValue(2);
        click(dialog, "Paste a stat block");
    });
    click(app.window(), "New encounter");
}

} // namespace

class EncountersTabTest : public QObject {
    Q_OBJECT

private slots:
    static void theForecastFollowsAndOffersCounts() {
        App app;
        prepareTwoBandits(app);
        QVERIFY(QTest::qWaitFor([&] { return textIn(app.window()).contains("The heroes win"); }, 60'000));
        QVERIFY(QTest::qWaitFor(
            [&] { return shown<QPushButton>(app.window(), "Deadly").text().contains(QRegularExpression(": \\d")); },
            60'000));
        click(app.window(), "Deadly");
        QVERIFY(campaignOf(app).encounters.front().members.front().count > 2);
        app.command("Undo");
        QCOMPARE(campaignOf(app).encounters.front().members.front().count, 2);
    }

    static void aLargeFightsEstimateSharpens() {
        App app;
        const Lineup lineup = against(swordsman(true, 3), 3, swordsman(false), 25);
        CampaignController(app.workspace().campaign(), nullptr)
            .perform(PutEncounter{{.name = "Army", .members = lineup}});
        app.command("Encounters");
        QVERIFY(QTest::qWaitFor([&] { return textIn(app.window()).contains("20,000 simulated fights"); }, 120'000));
    }

    static void theVerdictSaysWhyAGhostCannotBeBeaten() {
        App app;
        const Participant ghost =
            swordsman(false, 0, {naming("Ghost"), PutAbility{.ability = {.pick = {.ability = AbilityId("ethereal")}}}});
        CampaignController(app.workspace().campaign(), nullptr)
            .perform(PutEncounter{{.name = "Attic", .members = against(swordsman(true), 1, ghost, 1)}});
        app.command("Encounters");
        QVERIFY(QTest::qWaitFor([&] { return textIn(app.window()).contains("can wound Ghost. Harmed only by magic."); },
                                60'000));
    }

    static void aForecastThatWasLeftIsTakenUpAgain() {
        App app;
        prepareTwoBandits(app);
        app.workspace().setArea(Area::Characters);
        app.command("Encounters");
        QVERIFY(QTest::qWaitFor([&] { return textIn(app.window()).contains("The heroes win"); }, 60'000));
        QVERIFY(QTest::qWaitFor([&] { return shown<QPushButton>(app.window(), "Deadly").isEnabled(); }, 60'000));
    }

    static void anotherEncounterNeverShowsTheLastVerdict() {
        App app;
        prepareTwoBandits(app);
        CampaignController(app.workspace().campaign(), nullptr)
            .perform(PutEncounter{{.name = "Army", .members = {{.who = swordsman(false), .count = 40}}}});
        QVERIFY(QTest::qWaitFor([&] { return textIn(app.window()).contains("The heroes win"); }, 60'000));
        shown<RowList>(app.window(), "Encounters").selectId(toQString(campaignOf(app).encounters.back().id.str()));
        VERIFY_CONTAINS(textIn(app.window()), "Playing it through");
        QVERIFY(!textIn(app.window()).contains("The heroes win"));
    }

    static void choosingAnotherMemberKeepsTheVerdict() {
        App app;
        prepareTwoBandits(app);
        QVERIFY(QTest::qWaitFor([&] { return textIn(app.window()).contains("The heroes win"); }, 60'000));
        app.workspace().setArea(Area::Characters);
        app.command("Encounters");
        shown<RowList>(app.window(), "Combatants").selectId("party0");
        VERIFY_CONTAINS(textIn(app.window()), "The heroes win");
    }

    static void theSamplePartyUsesTheAdvanceThatItIsGranted() {
        App app;
        app.command("Open the sample campaign");
        const auto advancesOfFirst = [&] {
            return evaluate(characterOf(campaignOf(app).party.front(), app.workspace()).value()).budgets.advances.total;
        };
        const Halves before = advancesOfFirst();
        app.expect(pressing("Cancel", {"Osric Tapwell"}));
        grantPartyAnAdvance(app.workspace(), &app.window());
        QVERIFY(app.workspace().documents().empty());

        app.expect(pressing("Save a copy…"));
        app.expect(choosingFile(app.path("")));
        grantPartyAnAdvance(app.workspace(), &app.window());
        QCOMPARE(advancesOfFirst(), before + whole<Halves>(1));
        grantPartyAnAdvance(app.workspace(), &app.window());
        QCOMPARE(advancesOfFirst(), before + whole<Halves>(2));
        QCOMPARE(app.workspace().documents().size(), campaignOf(app).party.size());
    }

    static void aBundledMemberOpensAsTheFileThatThePartyUses() {
        App app;
        joinParty(app.workspace(), {":/bestiary/wolf"}, &app.window());
        app.expect(pressing("Save a copy…"));
        app.expect(choosingFile(app.path("")));
        openMember(app.workspace(), 0, &app.window());
        QCOMPARE(app.document().path(), app.path("Wolf.hero"));
        QCOMPARE(toQString(campaignOf(app).party.front().archetype), app.document().path());
    }

    static void addingFoesShowsTheBestiaryFirstAndReadsTheLibraryOnce() {
        App app;
        written(app.path("library/odo.hero"), built({naming("Odo")}));
        Preferences().setLibraryFolders({app.path("library")});
        app.command("Encounters");
        app.expect([&](QDialog& dialog) {
            QStringList firstShown;
            connect(&app.workspace().library(), &LibraryIndex::changed, &dialog,
                    [&] { firstShown = firstShown.isEmpty() ? titlesIn(dialog, "Library") : firstShown; });
            firstShown = titlesIn(dialog, "Library");
            QVERIFY(QTest::qWaitFor([&] { return titlesIn(dialog, "Library").contains("Odo"); }, 60'000));
            QVERIFY(firstShown.contains("Wolf") && !firstShown.contains("Odo"));
            app.workspace().library().disconnect(&dialog);
            dialog.reject();
        });
        click(app.window(), "New encounter");

        app.command("Library");
        QVERIFY(findBy(app.workspace().library().entries(), &LibraryEntry::name, QString("Odo")) != nullptr);
        QVERIFY(titlesIn(app.window(), "Library").contains("Odo"));
    }

    static void theCommandForecastsASavedEncounter() {
        App app;
        prepareTwoBandits(app);
        QVERIFY(saveCampaign(app.path("a.campaign"), campaignOf(app)));
        QString said;
        QTextStream stream(&said);
        QVERIFY(runCommandLine({"cli", "forecast", app.path("a.campaign"), "--fights", "200", "--lang", "en"}, stream,
                               stream) == ExitStatus::Fine);
        VERIFY_CONTAINS(said, "Mara");
    }

    static void theCommandNamesWhatIsWrong() {
        const QTemporaryDir folder;
        for (const auto& [heroes, cause] : {std::pair<QByteArray, QString>("", "Nobody is on the heroes"),
                                            {R"({"archetype": "gone.hero"})", "gone.hero"},
                                            {R"({"creature": "wolf", "count": 0})", "heroes[1].count"},
                                            {R"({"creature": "wolf", "count": 200})", "up to 200"},
                                            {R"({"creature": "wulf"})", "wulf"}}) {
            QString said;
            QTextStream stream(&said);
            const QString file =
                written(folder.filePath("e.json"), R"({"foes": [{"creature": "wolf"}], "heroes": [)" + heroes + "]}");
            QVERIFY(runCommandLine({"cli", "forecast", file, "--lang", "en"}, stream, stream) == ExitStatus::Failure);
            VERIFY_CONTAINS(said, cause);
        }
    }
};

const bool isEncountersTabTestRegistered = registerTest<EncountersTabTest>();

} // namespace heldenhaus::tests

#include "encounters_tab_test.moc"
