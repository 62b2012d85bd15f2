#include "app/cli/command_line.h"
#include "tests/fighters.h"
#include "tests/test_registry.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/fixtures.h"
#include "ui/campaign/common/party_members.h"
#include "ui/documents/campaign_controller.h"
#include "ui/documents/library_index.h"
#include "ui/storage/campaign_links.h"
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

QString aimOf(const App& app, int who) {
    clickRow(app.window(), "Order of play", QString::number(who));
    return shown<QComboBox>(app.window(), "Target").currentText();
}

} // namespace

class EncountersTabTest : public QObject {
    Q_OBJECT

private slots:
    static void theForecastFollowsAndOffersCounts() {
        App app;
        prepareTwoBandits(app);
        QVERIFY(QTest::qWaitFor([&] { return textIn(app.window()).contains("The heroes win"); }, 60'000));
        QVERIFY(QTest::qWaitFor([&] { return shown<QPushButton>(app.window(), "Deadly").isEnabled(); }, 60'000));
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

    static void aGhostTakesOnlyMagicAndTheTrackerSaysWhy() {
        App app;
        const Participant ghost =
            swordsman(false, 0, {naming("Ghost"), PutAbility{.ability = {.pick = {.ability = AbilityId("ethereal")}}}});
        const Participant hunter = swordsman(true, 0, {AddItem{ItemId("pump-action-shotgun")}});
        CampaignController(app.workspace().campaign(), nullptr)
            .perform(PutEncounter{{.name = "Attic", .members = against(hunter, 1, ghost, 1)}});
        app.command("Encounters");
        QVERIFY(QTest::qWaitFor([&] { return textIn(app.window()).contains("can wound Ghost (Harmed only by magic)"); },
                                60'000));
        click(app.window(), "Start the fight");
        clickRow(app.window(), "Order of play", "0");
        const auto fight = [&] { return campaignOf(app).fight.value_or(TrackedFight()); };

        choose(app.window(), "Range", "Long range");
        const int before = fight().at(0).vitals.hasJoker ? 2 : 0;
        click(app.window(), "Pump-Action Shotgun");
        // Untrained, at long range, with shot.
        const std::vector<FightNote> log = fight().log;
        QCOMPARE(findBy(log, &FightNote::deed, Deed::Attack)->modifier, before - 2 - 4 + 2);
        type(app.window(), "Damage from the table", "12");
        click(app.window(), "Apply");
        QVERIFY(fight().stands(1));
        choose(app.window(), "Kind of damage", "magic");
        type(app.window(), "Damage from the table", "12");
        click(app.window(), "Apply");
        QVERIFY(!fight().stands(1));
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

    static void aNewFightStartsWithoutTheOldTargets() {
        App app;
        prepareTwoBandits(app);
        click(app.window(), "Start the fight");
        clickRow(app.window(), "Order of play", "0");
        shown<QComboBox>(app.window(), "Target").setCurrentIndex(1);
        QCOMPARE(aimOf(app, 1), "Mara");
        QCOMPARE(aimOf(app, 0), "Bandit 2");

        openTab(app.window(), "Preparation");
        app.expect(pressing("Start the fight"));
        click(app.window(), "Start the fight");
        QCOMPARE(aimOf(app, 0), "Bandit 1");
    }

    static void nobodyAimsAtTheirOwnSideUnasked() {
        App app;
        prepareTwoBandits(app);
        click(app.window(), "Start the fight");
        clickRow(app.window(), "Order of play", "1");
        choose(app.window(), "Target", "Bandit 2");
        QCOMPARE(aimOf(app, 0), "Bandit 1");
        QCOMPARE(aimOf(app, 1), "Mara");

        clickRow(app.window(), "Order of play", "0");
        for (int bandit = 0; bandit < 2; ++bandit) {
            type(app.window(), "Damage from the table", "9");
            QTest::keyClick(&shown<QSpinBox>(app.window(), "Damage from the table"), Qt::Key_Return);
        }
        QCOMPARE(aimOf(app, 0), QString());
        QVERIFY(!shown<QPushButton>(app.window(), "Blade").isEnabled());
        choose(app.window(), "Target", "Mara");
        QVERIFY(!shown<QPushButton>(app.window(), "Blade").isEnabled());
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

    static void aFightIsPlayedSavedAndUndone() {
        App app;
        prepareTwoBandits(app);
        const QByteArray file = bytesOf(app.path("hero.hero"));
        click(app.window(), "Start the fight");
        clickRow(app.window(), "Order of play", "0");
        for (int bandit = 0; bandit < 2; ++bandit) {
            type(app.window(), "Damage from the table", "9");
            click(app.window(), "Apply");
        }
        VERIFY_CONTAINS(textIn(app.window()), "The heroes have won.");
        app.command("Undo");
        QCOMPARE(rowIn(app.window(), "Order of play", "2").detail, "Unhurt");
        QCOMPARE(rowIn(app.window(), "Order of play", "1").detail, "Out of the fight");
        QVERIFY(saveCampaign(app.path("a.campaign"), campaignOf(app)));
        QVERIFY(openCampaignFile(app.path("a.campaign")).value().campaign.fight == campaignOf(app).fight);
        QCOMPARE(bytesOf(app.path("hero.hero")), file);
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
