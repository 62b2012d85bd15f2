#include "app/cli/command_line.h"
#include "tests/ui/support/campaign_fixtures.h"
#include "tests/ui/support/driver.h"
#include "ui/output/print/campaign/house_sheet.h"
#include "ui/output/print/page_output.h"
#include "ui/storage/bundled.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/wording/language.h"

#include <QPushButton>

namespace heldenhaus::tests {

class HouseholdTabTest : public QObject {
    Q_OBJECT

    static const Campaign& campaignOf(const App& app) { return app.workspace().campaign().campaign(); }

    static Campaign withHouse(std::vector<CampaignStep> more = {}) {
        more.insert(more.begin(), PutHouse{.name = "Elm Court",
                                           .type = HouseTypeId("town-house"),
                                           .standing = OwnerStandingId("burgher"),
                                           .servants = 4,
                                           .treasury = whole<Money>(200)});
        return millbrook(more);
    }

    static void show(App& app, const Campaign& campaign, const QString& page) {
        app.open(writtenCampaign(app.path("town.campaign"), campaign));
        openTab(app.window(), "Household");
        openTab(app.window(), page);
    }

private slots:
    static void cleanup() { setLanguage(Language::English); }

    static void aHouseIsAddedAndHiringDoesWhatItAnnounced() {
        App app;
        openTab(app.window(), "Household");
        app.expect(filling({{"Kind", "Town house"}}, {{"Name", "Elm Court"}, {"Number of servants", "4"}}));
        click(app.window(), "New house…");
        openTab(app.window(), "Servants");
        VERIFY_CONTAINS(textIn(app.window()), "Monthly cost 96 → 120");
        click(app.window(), "Hire one");
        QCOMPARE(app.tile("Monthly cost"), "120");
        click(app.window(), "Raise the pay");
        QVERIFY(!shown<QPushButton>(app.window(), "Raise the pay").isEnabled());
        VERIFY_CONTAINS(textIn(app.window()), "The pay is at its limit.");
        pickFrom(app.window(), "More", "Remove the house");
        VERIFY_CONTAINS(textIn(app.window()), "No houses yet");
        app.workspace().undoGroup().undo();
        QCOMPARE(app.tile("Monthly cost"), "180");
    }

    static void aHalfTypedRoleGoesWithItsHouse() {
        App app;
        show(app, withHouse(), "Servants");
        type(app.window(), "Kitchen", "2");
        // Unlike a click, this leaves the focus where it is.
        pickFrom(app.window(), "More", "Remove the house");
        QVERIFY(campaignOf(app).houses.empty());
        app.command("Undo");
        QCOMPARE(campaignOf(app).houses.front().roles[StaffRole::Kitchen], 0);
    }

    static void theForecastFollowsAnOwnEntry() {
        App app;
        show(app, withHouse(), "Money");
        VERIFY_CONTAINS(textIn(app.window()), "cannot be paid on 1 Lambtide, year 1");
        app.expect(filling({}, {{"Reason", "<b>Dowry</b>"}, {"Income", "2000"}}));
        click(app.window(), "Own entry…");
        VERIFY_CONTAINS(textIn(app.window()), "lasts the next 12 months");
        QCOMPARE(titlesIn(app.window(), "Ledger"), QStringList({"<b>Dowry</b>", "Opening balance"}));
    }

    static void aStepThatMustWaitSaysWhyAndFromWhen() {
        App app;
        show(app,
             withHouse({PutPerson{.name = "Ada", .age = 20, .house = HouseId("Elm Court")},
                        PutPerson{.name = "Ben", .age = 30}, SetAgeLimits{{{18, 21, 21}}}}),
             "People");
        pickFrom(app.window(), "By your decree", "Arrange the match");
        click(app.window(), "Go on courting");
        QVERIFY(!shown<QPushButton>(app.window(), "Order the wedding feast").isEnabled());
        VERIFY_CONTAINS(textIn(app.window()),
                        "Ada is under the age limit of 21, and reaches it on 1 Deepfrost, year 2.");
    }

    static void aMovedOwnerKeepsTheNameAndIsLookedFor() {
        App app;
        const QString moved = written(app.path("moved/lady.hero"), built({naming("Lady Elm")}));
        show(
            app,
            withHouse({PutHouse{
                .house = HouseId("Elm Court"), .owner = "Lady Elm", .archetype = app.path("gone.hero").toStdString()}}),
            "Servants");
        VERIFY_CONTAINS(textIn(app.window()), "Owner: Lady Elm");
        app.expect(pressing("Look for it…"));
        app.expect(choosingFile(moved));
        click(app.window(), "Open the owner");
        QCOMPARE(toQString(campaignOf(app).houses.front().archetype), moved);
    }

    static void openingOffersToCatchUpInOneUndoStep() {
        App app;
        show(app, withHouse({SetLiveClock{true, realToday() - std::chrono::days(3)}}), "Servants");
        QCOMPARE(campaignOf(app).day, 0);
        click(app.window(), "Catch up");
        QVERIFY(campaignOf(app).day >= 3 * 360);
        app.workspace().undoGroup().undo();
        QCOMPARE(campaignOf(app).day, 0);
    }

    static void tickSavesOnlyWhenTimeHasPassed() {
        const QTemporaryDir folder;
        const QString path = writtenCampaign(
            folder.filePath("a.campaign"), withHouse({SetLiveClock{true, RealDay(std::chrono::year(2030) / 2 / 27)}}));
        const auto tick = [&](const QString& today) {
            QString printed;
            QTextStream stream(&printed);
            return runCommandLine({"heldenhaus-cli", "tick", path, "--today", today}, stream, stream);
        };
        QCOMPARE(tick("2030-03-01"), ExitStatus::Fine);
        QCOMPARE(openCampaignFile(path).value().campaign.day, 720);
        const QByteArray saved = bytesOf(path);
        QCOMPARE(tick("2030-03-01"), ExitStatus::Fine);
        QCOMPARE(tick("2029-01-01"), ExitStatus::Fine);
        QCOMPARE(tick("2031-02-30"), ExitStatus::Failure);
        QCOMPARE(bytesOf(path), saved);
    }

    static void theSampleOpensAndPrintsOnOnePageInBothLanguages() {
        const App app;
        openTab(app.window(), "Household");
        click(app.window(), "Open the sample campaign");
        QCOMPARE(titlesIn(app.window(), "Houses").size(), 2);
        for (const auto& [language, heading] :
             {std::pair(Language::English, "What people say"), {Language::German, "Was die Leute sagen"}}) {
            setLanguage(language);
            Campaign sample = sampleCampaign(app.workspace().settings().library());
            QCOMPARE(sample.adventurers.size(), 12U);
            House& house = sample.houses.edit(0);
            house.notables.resize(House::mostNotables, house.notables.front());
            // Its floor plan follows on a page of its own.
            house.rooms = {};
            const PaperPages pages = layOutHouse(sample, house, pageSizeOf(Paper::Letter));
            QCOMPARE(pages.size(), 1U);
            QVERIFY(savePdf(app.path("house.pdf"), pages, pageSizeOf(Paper::Letter), {}).has_value());
            VERIFY_CONTAINS(pdfText(app.path("house.pdf")), heading);
            QVERIFY(!pdfText(app.path("house.pdf")).contains(u'|'));
        }
    }
};

const bool isHouseholdTabTestRegistered = registerTest<HouseholdTabTest>();

} // namespace heldenhaus::tests

#include "household_tab_test.moc"
