#include "app/cli/command_line.h"
#include "core/bundled/bundled.h"
#include "tests/ui/support/campaign_fixtures.h"
#include "tests/ui/support/driver.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/wording/campaign/broken_rule_words.h"
#include "ui/wording/language.h"

#include <QComboBox>
#include <QDialog>
#include <QRegularExpression>

namespace heldenhaus::tests {

class CampaignRulesTest : public QObject {
    Q_OBJECT

    static const Campaign& campaignOf(const App& app) { return app.workspace().campaign().campaign(); }

    /// With months of 40 days, one item a loadout, cheap servants, and Ulf as a bard.
    static Campaign withOwnRules() {
        Campaign campaign = millbrook({PutHouse{.name = "Elm",
                                                .type = HouseTypeId("wooden-house"),
                                                .standing = OwnerStandingId("commoner"),
                                                .servants = 1}});
        TownRules rules = builtInTownRules();
        AdventurerClass bard = *rules.classes.share("warrior");
        bard.id = campaign.adventurers.edit(0).vocation = ClassId("bard");
        bard.name = sameInBoth("Bard");
        rules.classes.put(bard);
        rules.calendar.daysPerMonth = 40;
        rules.combat.mostItems = 1;
        rules.household.wage = 5;
        campaign.rules = SharedTownRules(rules);
        return campaign;
    }

    static QString printedBy(const QStringList& arguments) {
        QString printed;
        QTextStream stream(&printed);
        runCommandLine(QStringList{"heldenhaus-cli"} + arguments, stream, stream);
        return printed;
    }

private slots:
    static void cleanup() { setLanguage(Language::English); }

    static void theWindowGoesByTheCampaignsRulesUntilTheyAreAdopted() {
        App app;
        app.open(writtenCampaign(app.path("usual.campaign")));
        QCOMPARE(app.news(), "");
        app.open(writtenCampaign(app.path("own.campaign"), withOwnRules()));
        VERIFY_CONTAINS(textIn(app.window()), "Bard, level 1");
        app.command("Let a month pass");
        VERIFY_CONTAINS(textIn(app.window()), "Day 1 of month 2, year 1");

        app.expect(pressing("Cancel"));
        click(app.window(), "Adopt…");
        QCOMPARE(campaignOf(app).rules->calendar.daysPerMonth, 40);
        app.expect(pressing("Adopt the rules", {"“days_per_month”: 40 → 30", "Bard (Class) is not in the current rules",
                                                "Elm, Monthly cost: $5 → $20"}));
        click(app.window(), "Adopt…");
        QVERIFY(textIn(app.window()).contains(QRegularExpression(R"(\b1 Mirethaw, year 1\b)")));
        app.expect([](QDialog& dialog) {
            QVERIFY(shown<QComboBox>(dialog, "Item 3 (Current)").count() > 1);
            click(dialog, "Close");
        });
        click(app.window(), "Combat profile…");
        QCOMPARE(app.news(), "");
        QCOMPARE(app.workspace().undoGroup().undoText(), "Adopt the rules");

        app.workspace().undoGroup().undo();
        VERIFY_CONTAINS(app.news(), "differ from this campaign's");
    }

    static void aScriptIsToldWhatAdoptingWouldChange() {
        const QTemporaryDir folder;
        const QString script = written(folder.filePath("adopt.json"), R"({"steps": [{"do": "adopt_rules"}]})");
        const QString printed =
            printedBy({"run", script, "--on", writtenCampaign(folder.filePath("own.campaign"), withOwnRules())});
        VERIFY_CONTAINS(printed, "needs_confirmation");
        VERIFY_CONTAINS(printed, "“household.wage”: 5 → 20");
    }

    static void aNewSettingsAgeLimitsAreSavedByScriptAndWindow() {
        App app;
        const QByteArray elves = settingFile("Elves", R"("constants": {"wedding_age": 90})");
        written(app.path("settings/elves.setting"), elves);
        const QString forScripts = written(SettingStore::defaultFolder() + "/elves.setting", elves);
        app.restart();
        const QString before = writtenCampaign(app.path("before.campaign"));
        printedBy({"run", written(app.path("move.json"), R"({"setting": "elves", "steps": []})"), "--on", before, "-o",
                   app.path("after.campaign")});
        QVERIFY(QFile::remove(forScripts));
        QCOMPARE(openCampaignFile(app.path("after.campaign")).value().campaign.family.settingLimits[AgeLimit::Wedding],
                 90);

        app.open(before);
        app.expect(filling({{"Setting", "Elves"}}, {}));
        app.command("Name and options");
        QCOMPARE(campaignOf(app).family.settingLimits[AgeLimit::Wedding], 90);
    }

    static void notableServantsHaveTheirOwnUndoSteps() {
        App app;
        app.open(writtenCampaign(app.path("own.campaign"), withOwnRules()));
        openTab(app.window(), "Household");
        openTab(app.window(), "People");
        for (const QString name : {"Grete", "Jost"}) {
            app.expect(filling({}, {{"Name", name}}));
            pickFrom(app.window(), "Add someone", "Add a servant…");
        }
        QCOMPARE(app.workspace().undoGroup().undoText(), "Add a notable servant");
        app.expect(filling({}, {{"Name", "Greta"}}));
        doubleClickRow(app.window(), "People", "Grete");
        QCOMPARE(rowIn(app.window(), "People", "Greta").id, "notable-1");
        click(app.window(), "Remove");
        QCOMPARE(titlesIn(app.window(), "People"), QStringList({"Servants", "Jost"}));
        openTab(app.window(), "Overview");
        app.expect(filling({}, {{"Secret", "A debt"}}));
        click(app.window(), "Add a secret…");
        QCOMPARE(campaignOf(app).houses.at(0).secrets.size(), 1U);
        app.workspace().undoGroup().undo();
        app.workspace().undoGroup().undo();
        openTab(app.window(), "People");
        QCOMPARE(titlesIn(app.window(), "People"), QStringList({"Servants", "Greta", "Jost"}));
    }

    static void eachBrokenRuleHasItsOwnSentenceInBothLanguages() {
        QSet<QString> sentences;
        for (const Language language : {Language::English, Language::German}) {
            setLanguage(language);
            for (const BrokenRule rule : allOf<BrokenRule>()) {
                const QString sentence = brokenRuleText(rule, "7");
                QVERIFY2(sentence.endsWith(u'.') && !sentence.contains(u'%'), qPrintable(sentence));
                sentences.insert(sentence);
            }
        }
        QCOMPARE(sentences.size(), static_cast<qsizetype>(2 * enumCount<BrokenRule>));
    }

    static void aRefusedFileNamesThePlaceAndTheRule() {
        const QTemporaryDir folder;
        Campaign campaign = millbrook();
        campaign.adventurers.edit(0).hp = 101;
        VERIFY_CONTAINS(printedBy({"show", writtenCampaign(folder.filePath("bad.campaign"), campaign)}),
                        "adventurers[adventurer-2].hp: The HP are above this adventurer's maximum of 100.");
    }
};

const bool isCampaignRulesTestRegistered = registerTest<CampaignRulesTest>();

} // namespace heldenhaus::tests

#include "campaign_rules_test.moc"
