#include "tests/ui/support/campaign_fixtures.h"
#include "tests/ui/support/driver.h"
#include "ui/storage/campaign/campaign_links.h"

#include <QMenu>
#include <QPushButton>

namespace heldenhaus::tests {

class CampaignFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void anArchetypeIsMadeAndLinked() {
        App app;
        app.open(writtenCampaign(app.path("town.campaign")));
        const auto archetypeCommand = [&](int place) {
            return shown<QPushButton>(app.window(), "Character file").menu()->actions().at(place);
        };
        QVERIFY(!archetypeCommand(1)->isEnabled());
        app.expect(filling({{"Folk", "Human"}}, {}));
        app.expect(choosingFile(app.path("ulf.hero")));
        archetypeCommand(0)->trigger();
        settle();
        QCOMPARE(displayName(characterIn(app.path("ulf.hero"))), "Ulf");
        QCOMPARE(app.die("strength"), "d8");
        app.command("Close");
        QVERIFY(app.workspace().documents().empty());
        openTab(app.window(), "Adventurers");
        archetypeCommand(1)->trigger();
        settle();
        QCOMPARE(app.document().title(), "Ulf");
    }

    static void closingUnsavedWorkAsksFirst() {
        App app;
        const QString file = app.path("town.campaign");
        app.command("Let a week pass");
        app.expect(choosingFile(file));
        app.command("Save");
        QCOMPARE(openCampaignFile(file).value().campaign.day, 7);
        click(app.window(), "A day");
        app.expect(pressing("Cancel", {"town"}));
        app.command("Close");
        const Campaign unsaved = app.workspace().campaign().campaign();
        QCOMPARE(unsaved.day, 8);
        app.expect(pressing("Save"));
        app.command("Close");
        QCOMPARE(app.workspace().campaign().campaign().day, 0);

        app.restart();
        app.open(file);
        QVERIFY(app.workspace().campaign().campaign() == unsaved);
        click(app.window(), "A day");
        app.expect(pressing("Discard"));
        app.command("Quit");
        QCOMPARE(openCampaignFile(file).value().campaign.day, 8);
    }

    static void theRosterAndTheChronicleAreExported() {
        App app;
        app.open(writtenCampaign(app.path("town.campaign")));
        app.expect(choosingFile(app.path("roster.csv")));
        click(app.window(), "CSV…");
        VERIFY_CONTAINS(bytesOf(app.path("roster.csv")), R"("Ida","Mage",1,0,40,3,0,0,"Idle")");
        app.expect(choosingFile(app.path("roster.pdf")));
        app.command("Export as PDF…");
        VERIFY_CONTAINS(pdfText(app.path("roster.pdf")), "Ulf Warrior");

        openTab(app.window(), "Chronicle");
        type(app.window(), "Search in: Chronicle", "gus");
        app.expect(choosingFile(app.path("chronicle.pdf")));
        app.command("Export as PDF…");
        VERIFY_CONTAINS(pdfText(app.path("chronicle.pdf")), "Gus");
        QVERIFY(!pdfText(app.path("chronicle.pdf")).contains("Ulf"));
    }
};

const bool isCampaignFilesTestRegistered = registerTest<CampaignFilesTest>();

} // namespace heldenhaus::tests

#include "campaign_files_test.moc"
