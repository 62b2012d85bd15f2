#include "core/bundled/bundled.h"
#include "tests/ui/support/campaign_fixtures.h"
#include "tests/ui/support/driver.h"
#include "ui/documents/character_controller.h"
#include "ui/documents/recovery.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/storage/campaign/pending_transfer.h"

#include <QDir>
#include <QTest>

namespace heldenhaus::tests {

namespace {

/// Ada has $500, and her house $100. Returns the campaign's path.
QString writeAdaAndHouse(const App& app) {
    const PutHouse house{.name = "Home",
                         .type = HouseTypeId("manor"),
                         .standing = OwnerStandingId("noble"),
                         .archetype = written(app.path("ada.hero"), built({naming("Ada")})).toStdString(),
                         .treasury = whole<Money>(100)};
    return writtenCampaign(app.path("town.campaign"), millbrook({house}));
}

QList<double> purseAndTreasuryOnDisk(const App& app) {
    return {inWholes(evaluate(characterIn(app.path("ada.hero"))).derived.cash.total),
            inWholes(openCampaignFile(app.path("town.campaign")).value().campaign.houses.front().treasury)};
}

FileResult<> transfer(const App& app, int amount) {
    return app.workspace().transfer(app.workspace().campaign().campaign().houses.front().id, whole<Money>(amount));
}

} // namespace

class TransferTest : public QObject {
    Q_OBJECT

private slots:
    static void bothFilesChangeOrNeither() {
        App app;
        app.open(writeAdaAndHouse(app));
        QVERIFY(transfer(app, 200).has_value());
        QCOMPARE(purseAndTreasuryOnDisk(app), QList<double>({300, 300}));
        QVERIFY(!QFile::exists(app.path("town.campaign.transfer")));
        QVERIFY(!transfer(app, 301) && !transfer(app, -301));

        // The campaign's backup can no longer be written, and so neither can the campaign.
        QVERIFY(QFile::remove(app.path("town.campaign.bak")) && QDir().mkdir(app.path("town.campaign.bak")));
        QVERIFY(!transfer(app, 50));
        QCOMPARE(purseAndTreasuryOnDisk(app), QList<double>({300, 300}));
        QCOMPARE(app.workspace().campaign().campaign().houses.front().treasury, whole<Money>(300));
        QVERIFY(!app.workspace().campaign().undoStack().canRedo());
    }

    static void openDocumentsFollowOnlyATransferThatWasSaved() {
        App app;
        app.open(writeAdaAndHouse(app));
        app.open(app.path("ada.hero"));
        QVERIFY(QDir().mkdir(app.path("town.campaign.bak")));
        QVERIFY(!transfer(app, 50));
        QCOMPARE(app.document().undoStack().count() + app.workspace().campaign().undoStack().count(), 0);
        QVERIFY(!app.document().isChangedOnDisk());

        QVERIFY(QDir().rmdir(app.path("town.campaign.bak")));
        QVERIFY(transfer(app, 50).has_value());
        QCOMPARE(app.document().sheet().derived.cash.total, whole<Money>(450));
        QVERIFY(app.workspace().unsaved().empty() && !app.document().isChangedOnDisk());
    }

    static void noRecoveryCopyOutlastsTheOldBalance() {
        App app;
        const Recovery recovery(app.workspace(), app.path("recovery"));
        const auto copies = [&] { return filesAmong({app.path("recovery")}, {"*.hero", "*.campaign"}).size(); };
        QVERIFY(QDir().mkpath(app.path("recovery")));
        app.open(writeAdaAndHouse(app));
        app.command("Let a day pass");
        app.open(app.path("ada.hero"));
        CharacterController(app.document(), nullptr).perform(raising("vigor"));
        QVERIFY(QTest::qWaitFor([&] { return copies() == 2; }, 30'000));

        // The note cannot be written, so this stops just before the first file would change.
        QVERIFY(QDir().mkdir(app.path("town.campaign.transfer")));
        QVERIFY(!transfer(app, 200));
        QCOMPARE(copies(), 0);
        QCOMPARE(purseAndTreasuryOnDisk(app), QList<double>({500, 100}));
        QCOMPARE(openCampaignFile(app.path("town.campaign")).value().campaign.day, 1);
        QVERIFY(characterIn(app.path("ada.hero")) == app.character());
    }

    static void aCrashBetweenTheFilesLosesNoMoney() {
        App app;
        const QString path = writeAdaAndHouse(app);
        const Character paid = built({naming("Ada"), ChangeCash{whole<Money>(-200), "Home"}});
        const Campaign before = openCampaignFile(path).value().campaign;
        const BookTransfer booking{before.houses.front().id, whole<Money>(200), "Ada"};
        const Campaign after = heldenhaus::apply(before, booking, builtInLibrary()).value();

        QVERIFY(noteTransfer(path, campaignTextFor(after, path), app.path("ada.hero"), paid).has_value());
        QCOMPARE(purseAndTreasuryOnDisk(app), QList<double>({500, 100}));
        written(app.path("ada.hero"), paid);
        QCOMPARE(purseAndTreasuryOnDisk(app), QList<double>({300, 300}));

        app.open(path);
        // A transfer that fails must not take the earlier one's note with it.
        QFile::remove(app.path("ada.hero.bak"));
        QVERIFY(QDir().mkdir(app.path("ada.hero.bak")));
        QVERIFY(!transfer(app, 10));
        QCOMPARE(purseAndTreasuryOnDisk(app), QList<double>({300, 300}));
        QVERIFY(QDir().rmdir(app.path("ada.hero.bak")));
        QVERIFY(transfer(app, -250).has_value());
        QCOMPARE(purseAndTreasuryOnDisk(app), QList<double>({550, 50}));
    }
};

const bool isTransferTestRegistered = registerTest<TransferTest>();

} // namespace heldenhaus::tests

#include "transfer_test.moc"
