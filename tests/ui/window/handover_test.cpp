#include "core/files/setting_file.h"
#include "tests/ui/support/campaign_fixtures.h"
#include "tests/ui/support/driver.h"
#include "ui/documents/campaign_controller.h"
#include "ui/documents/character_controller.h"
#include "ui/documents/recovery.h"

#include <QDir>
#include <QTableWidget>

namespace heldenhaus::tests {

class HandoverTest : public QObject {
    Q_OBJECT

    static QString townIn(const QString& folder, const Character& member = built({naming("Mara"), FinishCreation{}})) {
        const QString file = written(folder + "/heroes/mara.hero", member);
        return writtenCampaign(folder + "/town.campaign",
                               millbrook({SetParty{{{.name = "Mara", .archetype = file.toStdString()}}}}));
    }

    static void copyFolder(const QString& from, const QString& to) {
        for (const QString& file : filesAmong({from}, {"*"})) {
            written(to + file.mid(from.size()), bytesOf(file));
        }
    }

    static QString fileShown(const App& app) {
        return QDir::fromNativeSeparators(shown<QTableWidget>(app.window(), "Party").item(0, 0)->text());
    }

    static QFileInfo memberOf(const App& app) {
        return QFileInfo(toQString(app.workspace().campaign().campaign().party.at(0).archetype));
    }

private slots:
    static void aCopiedFolderAdvancesItsOwnCharacters() {
        App app;
        townIn(app.path("original"));
        copyFolder(app.path("original"), app.path("copy"));
        app.open(app.path("copy/town.campaign"));
        app.command("Party");
        QCOMPARE(fileShown(app), "heroes/mara.hero");
        click(app.window(), "Grant all an advance");
        app.command("Save all");
        QCOMPARE(characterIn(app.path("copy/heroes/mara.hero")).granted, whole<Halves>(1));
        QCOMPARE(characterIn(app.path("original/heroes/mara.hero")).granted, Halves{});
    }

    static void aBundledMemberShowsNoPath() {
        const App app;
        app.command("Open the sample campaign");
        app.command("Party");
        QCOMPARE(fileShown(app), "Comes with Heldenhaus");
    }

    static void linksSurviveSaveAsUndoAndRecovery() {
        App app;
        app.open(townIn(app.path("a")));
        const QFileInfo mara(app.path("a/heroes/mara.hero"));
        app.command("Party");
        QVERIFY(CampaignController(app.workspace().campaign(), nullptr).perform(SetParty{}));
        app.command("Undo");
        app.expect(choosingFile(app.path("outer.campaign")));
        app.command("Save as");
        QCOMPARE(fileShown(app), "a/heroes/mara.hero");
        VERIFY_CONTAINS(bytesOf(app.path("outer.campaign")), "\"a/heroes/mara.hero\"");
        app.command("Redo");
        app.command("Undo");
        QVERIFY(memberOf(app) == mara);

        app.command("Let a day pass");
        {
            const Recovery running(app.workspace(), app.path("recovery"));
            app.command("Let a day pass");
            QVERIFY(QTest::qWaitFor(
                [&] { return !filesAmong({app.path("recovery")}, {"*.campaign"}).filter(".campaign").isEmpty(); },
                30'000));
            for (const QString& file : filesAmong({app.path("recovery")}, {"*.campaign", "*.origin"})) {
                written(app.path("remains/dead/") + QFileInfo(file).fileName(), bytesOf(file));
            }
        }
        app.restart();
        Recovery next(app.workspace(), app.path("remains"));
        QCOMPARE(next.restore(), QStringList());
        QVERIFY(memberOf(app) == mara);
    }

    static void aDoubtfulOldLinkIsNamed() {
        App app;
        const QString member = written(app.path("library/mara.hero"), built({naming("Mara")}));
        written(app.path("town/mara.hero"), built({naming("Mara")}));
        app.expect(pressing("Close", {"town/mara.hero was taken", member}));
        app.open(written(app.path("town/old.campaign"),
                         QString(R"({"format": "heldenhaus-campaign", "version": 1, "setting": "core", "random": "1",
                             "party": [{"archetype": "%1"}]})")
                             .arg(member)
                             .toUtf8()));
    }

    static void aPackOpensWholeForAnotherGameMaster() {
        const QTemporaryDir parcel;
        {
            App sender;
            SettingStore& store = sender.workspace().settings();
            QVERIFY(store.save(readSetting(settingFile("Sea", R"("revision": 1)").toStdString()).value()));
            QVERIFY(store.save(readSetting(settingFile("Unused", R"("revision": 1)").toStdString()).value()));
            QVERIFY(store.save(
                readSetting(R"({"format": "heldenhaus-setting", "version": 2, "extends": "sea", "name": "Atlantis"})")
                    .value()));
            sender.open(
                townIn(sender.path("a"), built({naming("Mara")}, *store.library().find(SettingId("atlantis")))));
            sender.open(sender.path("a/heroes/mara.hero"));
            QVERIFY(CharacterController(sender.document(), nullptr).perform(naming("Mara, unsaved")));
            sender.command("Let a day pass");
            sender.expect(choosingFile(parcel.path()));
            sender.command("Pack for another game master");
            VERIFY_CONTAINS(sender.news(), "Characters: 1, settings: 2, missing: 0");
        }
        App receiver;
        receiver.expect(pressing("Install", {"sea.setting", "atlantis.setting"}));
        receiver.open(parcel.filePath("Millbrook/town.campaign"));
        QCOMPARE(receiver.workspace().campaign().campaign().day, 1);
        receiver.open(memberOf(receiver).filePath());
        QCOMPARE(receiver.character().profile[ProfileField::Name], "Mara, unsaved");
        QVERIFY(receiver.document().installedSetting() != nullptr);
    }

    static void whatCouldNotBeSavedIsRefused() {
        const App app(built({naming("Mara")}));
        // Each takes six bytes in the file.
        const std::string huge(mostFileBytes / 6, '\1');
        QString news;
        const auto keep = [&](const QString& text) { news = text; };
        CharacterController character(app.document(), nullptr);
        connect(&character, &CharacterController::news, keep);
        QVERIFY(!character.perform(SetProfile{{{ProfileField::Notes, huge}}}));
        VERIFY_CONTAINS(news, "character could no longer be saved: its file holds up to 32 MiB");
        CampaignController campaign(app.workspace().campaign(), nullptr);
        connect(&campaign, &CampaignController::news, keep);
        QVERIFY(!campaign.perform(SetCampaignOptions{.name = huge}));
        VERIFY_CONTAINS(news, "campaign could no longer be saved: its file holds up to 32 MiB");
    }
};

const bool isHandoverTestRegistered = registerTest<HandoverTest>();

} // namespace heldenhaus::tests

#include "handover_test.moc"
