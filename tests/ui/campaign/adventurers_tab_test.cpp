#include "tests/ui/support/campaign_fixtures.h"
#include "tests/ui/support/driver.h"
#include "ui/kit/widgets/row_table.h"
#include "ui/kit/widgets/stat_tile.h"

#include <QAbstractItemModelTester>
#include <QDialog>
#include <QHeaderView>

namespace heldenhaus::tests {

class AdventurersTabTest : public QObject {
    Q_OBJECT

    static const Campaign& campaignIn(const App& app) { return app.workspace().campaign().campaign(); }

    static QStringList column(const App& app, const QString& table, int place) {
        const QAbstractItemModel& model = *shown<RowTable>(app.window(), table).model();
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row) {
            cells << model.index(row, place).data().toString();
        }
        return cells;
    }

    static void sortRoster(const App& app, int place) {
        const QHeaderView& header = *shown<RowTable>(app.window(), "Roster").header();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(place) + (header.sectionSize(place) / 2), 8});
        settle();
    }

    /// Has the table's rows and their filter watched for as long as they live.
    static void watchModels(const App& app, const QString& table) {
        auto* filter = qobject_cast<QSortFilterProxyModel*>(shown<RowTable>(app.window(), table).model());
        for (QAbstractItemModel* model : {static_cast<QAbstractItemModel*>(filter), filter->sourceModel()}) {
            new QAbstractItemModelTester(model, model);
        }
    }

    static QStringList chronicleLines(const App& app) {
        const QAbstractItemModel& model = *shown<RowList>(app.window(), "Chronicle").model();
        QStringList lines;
        for (int place = 0; place < model.rowCount(); ++place) {
            if (const Row& row = rowAt(model.index(place, 0)); !row.isHeading) {
                lines << row.detail;
            }
        }
        return lines;
    }

private slots:
    static void recruitingAsksUntilTheBuildingStands() {
        App app;
        openTab(app.window(), "Adventurers");
        const auto recruit = [&](const QString& name, const QString& reply) {
            app.expect(filling({{"Class", "Ranger"}}, {{"Name", name}}));
            if (!reply.isEmpty()) {
                app.expect(pressing(reply, {"Ranger Lodge"}));
            }
            click(app.window(), "Recruit…");
        };
        recruit("Nix", "Cancel");
        QVERIFY(campaignIn(app).adventurers.empty());
        QVERIFY(!app.window().isWindowModified());
        recruit("Wen", "Recruit anyway");

        openTab(app.window(), "Town");
        app.expect(filling({{"Kind", "Ranger Lodge"}}, {}));
        click(app.window(), "Add a building…");
        VERIFY_CONTAINS(rowIn(app.window(), "Buildings", "Ranger Lodge").detail, "0 of 3");
        openTab(app.window(), "Roster");
        recruit("Tam", {});
        QCOMPARE(column(app, "Roster", 0), QStringList({"Wen", "Tam"}));
        VERIFY_CONTAINS(textIn(app.window()), "Ranger, level 1");
    }

    static void theBoardNamesTheRewardThatWouldDo() {
        App app;
        app.open(writtenCampaign(app.path("town.campaign"), millbrook({DismissAdventurer{AdventurerId("Ida")}})));
        openTab(app.window(), "Bounties");
        const auto ulf = [&] { return rowIn(app.window(), "Who would take it", "Ulf"); };
        app.expect(filling(
            {}, {{"Name", "Wolves"}, {"Reward", "10"}, {"Fame", "0.5"}, {"Danger", "0.5"}, {"Distance", "10"}}));
        click(app.window(), "Post a bounty…");
        QCOMPARE(ulf().detail, "Tempted by the fame. Minds the danger.");
        VERIFY_CONTAINS(ulf().toolTip, "0.05");
        VERIFY_CONTAINS(ulf().tag, "Won over by $21");
        app.expect(filling({}, {{"Reward", "21"}}));
        click(app.window(), "Edit…");
        QCOMPARE(ulf().tag, "Takes it tomorrow");
        click(app.window(), "A day");
        QCOMPARE(ulf().tag, "Has taken it");
        click(app.window(), "Withdraw");
        QCOMPARE(titlesIn(app.window(), "Who would take it"), QStringList());
    }

    static void aWeekIsOneUndoStep() {
        App app;
        const Campaign before = millbrook({EditAdventurer{.who = AdventurerId("Ulf"), .hp = 10}});
        app.open(writtenCampaign(app.path("town.campaign"), before));
        watchModels(app, "Roster");
        click(app.window(), "A week");
        VERIFY_CONTAINS(textIn(app.window()), "8 Deepfrost, year 1");
        QCOMPARE(column(app, "Roster", 8), QStringList({"Lodging", "Idle", "Patrolling"}));
        const Campaign after = campaignIn(app);
        app.command("Undo");
        QVERIFY(campaignIn(app) == before);
        QVERIFY(!app.window().isWindowModified());
        QCOMPARE(column(app, "Roster", 8), QStringList({"Idle", "Idle", "Idle"}));
        app.command("Redo");
        QVERIFY(campaignIn(app) == after);
    }

    static void theRosterSortsAndFilters() {
        App app;
        app.open(writtenCampaign(app.path("town.campaign")));
        watchModels(app, "Roster");
        sortRoster(app, 4);
        QCOMPARE(column(app, "Roster", 0), QStringList({"Ida", "Gus", "Ulf"}));
        sortRoster(app, 4);
        QCOMPARE(column(app, "Roster", 0), QStringList({"Ulf", "Gus", "Ida"}));
        sortRoster(app, 0);
        QCOMPARE(column(app, "Roster", 0), QStringList({"Gus", "Ida", "Ulf"}));
        choose(app.window(), "Class", "Mage");
        QCOMPARE(column(app, "Roster", 0), QStringList{"Ida"});
        click(app.window(), "Dismiss");
        choose(app.window(), "Class", "All classes");
        QCOMPARE(column(app, "Roster", 0), QStringList({"Gus", "Ulf"}));
        type(app.window(), "Search in: Roster", "warr");
        QCOMPARE(column(app, "Roster", 0), QStringList{"Ulf"});
    }

    static void theChronicleFilters() {
        App app;
        const Campaign campaign = millbrook({PassDays{40}, AwardXp{AdventurerId("Ida"), 40}});
        app.open(writtenCampaign(app.path("town.campaign"), campaign));
        openTab(app.window(), "Chronicle");
        click(app.window(), "Every entry");
        // Three recruits, a guard's post and a level.
        QCOMPARE(chronicleLines(app).size(), 5);
        choose(app.window(), "Topic", "Roster");
        QCOMPARE(chronicleLines(app).size(), 3);
        type(app.window(), "Search in: Chronicle", "ulf");
        QCOMPARE(chronicleLines(app).size(), 1);
        VERIFY_CONTAINS(chronicleLines(app).front(), "Ulf");
        type(app.window(), "Search in: Chronicle", "ida");
        choose(app.window(), "Topic", "Everything");
        QCOMPARE(chronicleLines(app).size(), 2);
        choose(app.window(), "Span", "The last month");
        QCOMPARE(chronicleLines(app).size(), 1);
    }

    static void aLoadoutChangesTheProfile() {
        App app;
        app.open(writtenCampaign(app.path("town.campaign")));
        app.expect([](QDialog& dialog) {
            // 100 HP with armor 30 and magic resist 16.5; the mail adds 25, and a second star is x1.8.
            QCOMPARE(shown<StatTile>(dialog, "Effective HP").value(), "123");
            choose(dialog, "Item 1 (Current)", "Heirloom Mail");
            QCOMPARE(shown<StatTile>(dialog, "Effective HP").value(), "136");
            QTest::keyClick(&shown<QWidget>(dialog, "Stars (Current)"), Qt::Key_Down);
            settle();
            QCOMPARE(shown<StatTile>(dialog, "Effective HP").value(), "244");
            choose(dialog, "Item 2 (Current)", "Salamander Oil (not modelled)");
            QCOMPARE(rowIn(dialog, "Bonuses (Current)", "Salamander Oil").tag, "not modelled");
            click(dialog, "Swap the loadouts");
            QCOMPARE(shown<StatTile>(dialog, "Effective HP").value(), "123");
            click(dialog, "Close");
        });
        click(app.window(), "Combat profile…");
        QCOMPARE(std::ssize(campaignIn(app).adventurers.at(0).alternative.items), 2);
    }
};

const bool isAdventurersTabTestRegistered = registerTest<AdventurersTabTest>();

} // namespace heldenhaus::tests

#include "adventurers_tab_test.moc"
