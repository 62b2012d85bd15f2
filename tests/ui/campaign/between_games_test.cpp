#include "tests/test_registry.h"
#include "tests/ui/support/campaign_fixtures.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/fixtures.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/output/print/campaign/gazette.h"
#include "ui/output/print/campaign/session_prints.h"
#include "ui/output/print/page_output.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>

namespace heldenhaus::tests {

class BetweenGamesTest : public QObject {
    Q_OBJECT

    static const Campaign& campaignOf(const App& app) { return app.workspace().campaign().campaign(); }

    /// Ada owns a manor, and Ben is in her party.
    static void openManor(App& app, std::vector<CampaignStep> more) {
        const std::string ada = written(app.path("ada.hero"), built({naming("Ada")})).toStdString();
        const std::string ben = written(app.path("ben.hero"), built({naming("Ben")})).toStdString();
        more.insert(more.begin(), {SetCampaignOptions{.events = true},
                                   SetParty{{{.name = "Ada", .archetype = ada}, {.name = "Ben", .archetype = ben}}},
                                   PutHouse{.name = "Home",
                                            .type = HouseTypeId("manor"),
                                            .standing = OwnerStandingId("noble"),
                                            .owner = "Ada",
                                            .archetype = ada,
                                            .servants = 6,
                                            .treasury = whole<Money>(5000)}});
        app.open(writtenCampaign(app.path("town.campaign"), millbrook(more)));
        app.command("Chronicle");
    }

private slots:
    static void aDecisionChangesTheSheetOfWhoeverRolled() {
        App app;
        openManor(app, {OpenMatter{HouseId("Home"), EventId("the-healing-well")}});
        choose(app.window(), "Who rolls", "Ben");
        shown<QSpinBox>(app.window(), "Total with modifiers").setValue(1);
        click(app.window(), "Actually treat the sick ($50)");
        VERIFY_CONTAINS(textIn(app.window()), "Ben rolled 1");
        const Text injury = campaignOf(app).deliveries.at(0).keepsake.name;
        click(app.window(), "Write it on the sheet");
        QCOMPARE(characterIn(app.path("ben.hero")).abilities.at(0).name, injury);
        QVERIFY(characterIn(app.path("ada.hero")).abilities.empty());
        VERIFY_CONTAINS(textIn(app.window()), "It is now on the sheet of Ben.");
        VERIFY_CONTAINS(textIn(app.window()), "Nothing waits.");
    }

    static void aBountyOpensAsTheSelectedEncounterAndPaysAllAlike() {
        App app;
        const Bounty wolves{
            .name = "Wolves", .reward = whole<Money>(101), .creature = CreatureId("wolf"), .isForPlayers = true};
        openManor(app, {AddEncounter{{.name = "Ambush"}, {{.creature = "ogre"}}}, PutBounty{wolves}});
        click(app.window(), "To the fight");
        QCOMPARE(shown<RowList>(app.window(), "Encounters").currentId(), "wolves");
        app.command("Chronicle");
        const Money before = evaluate(characterIn(app.path("ben.hero"))).derived.cash.total;
        pickFrom(app.window(), "Settle without the tracker", "Won");
        click(app.window(), "Write it on the sheet");
        QCOMPARE(evaluate(characterIn(app.path("ben.hero"))).derived.cash.total - before, Money{5050});
        app.workspace().undoGroup().undo();
        QVERIFY(campaignOf(app).deliveries.empty() && app.workspace().campaign().isModified());
    }

    static void aSpanThatWasStoppedGoesOnWithOneClick() {
        App app;
        openManor(app, {});
        app.expect(filling({}, {{"Years", "3"}}));
        click(app.window(), "Any span…");
        const int stopped = campaignOf(app).day;
        click(app.window(), QString("The rest: %1 days").arg(app.workspace().campaign().endOfSpan() - stopped));
        QVERIFY(campaignOf(app).day > stopped);
    }

    static void onlyTheHooksTellWhatIsHidden() {
        App app;
        openManor(app, {PutNotable{.house = HouseId("Home"), .name = "Cook", .secret = "Waters the wine."},
                        PutBounty{{.name = "Wolves",
                                   .text = "They howl.",
                                   .isForPlayers = true,
                                   .patron = "The miller",
                                   .complication = "They are his."}}});
        const QPageSize paper = pageSizeOf(Paper::A4);
        const auto textOf = [&](const PaperPages& pages) {
            savePdf(app.path("page.pdf"), pages, paper, {}).value();
            return pdfText(app.path("page.pdf"));
        };
        const PlayersView view(campaignOf(app));
        for (const QString& handout : {textOf(layOutGazette(view, paper)), textOf(layOutNoticeBoard(view, paper))}) {
            VERIFY_CONTAINS(handout, "The miller");
            QVERIFY(!handout.contains("They are his") && !handout.contains("Waters"));
        }
        VERIFY_CONTAINS(textOf(layOutHooks(campaignOf(app), paper)), "They are his.");
        VERIFY_CONTAINS(textOf(layOutHooks(campaignOf(app), paper)), "Waters the wine.");
    }

    static void theCalendarIsOneTable() {
        App app;
        openManor(app, {});
        app.expect([](QDialog& dialog) {
            const auto& months = shown<QTableWidget>(dialog, "Months");
            months.item(0, 2)->setText("31 Late");
            click(dialog, "OK");
            VERIFY_CONTAINS(textIn(dialog), "“31 Late” must begin with a day of Deepfrost");
            months.item(0, 2)->setText("1 New Year");
            type(dialog, "Weekdays, with commas", "Up, Down");
            type(dialog, "Currency", "shells");
            click(dialog, "OK");
        });
        app.command("Calendar and currency");
        VERIFY_CONTAINS(textIn(app.window()), "1 Deepfrost, year 1 (Up, New Year)");
        QCOMPARE(campaignOf(app).rules->calendar.months.front().name.de, "Hartung");
        QCOMPARE(campaignOf(app).currency, "shells");
    }

    static void anEventIsWrittenFromBlankOnOnePage() {
        App app;
        openManor(app, {});
        app.expect([](QDialog& dialog) {
            type(dialog, "Name", "Flood");
            shown<QPlainTextEdit>(dialog, "What happened").setPlainText("Water stands in {house}.");
            click(dialog, "Remove this choice");
            type(dialog, "Label", "Bail");
            choose(dialog, "Also", "Condition");
            type(dialog, "Condition", "-7");
            VERIFY_CONTAINS(textIn(dialog), "Water stands in Rookery Hall.");
            click(dialog, "OK");
        });
        app.command("Your own events");
        app.command("Household");
        app.expect(filling({{"Event", "Flood"}}, {}));
        click(app.window(), "Bring an event about…");
        click(app.window(), "Bail");
        QCOMPARE(campaignOf(app).houses.front().condition, 43);
    }
};

const bool isBetweenGamesTestRegistered = registerTest<BetweenGamesTest>();

} // namespace heldenhaus::tests

#include "between_games_test.moc"
