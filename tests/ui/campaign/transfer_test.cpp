#include "tests/ui/support/campaign_fixtures.h"
#include "tests/ui/support/driver.h"
#include "ui/campaign/household/house_money.h"
#include "ui/documents/campaign_controller.h"
#include "ui/storage/campaign_links.h"
#include "ui/storage/pending_transfer.h"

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
            inWholes(loadCampaign(app.path("town.campaign")).value().houses.front().treasury)};
}

FileResult<> transfer(const App& app, int amount) {
    CampaignController controller(app.workspace().campaign(), nullptr);
    return transferAndSave(controller, app.workspace(), controller.campaign().houses.front().id, whole<Money>(amount));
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
    }

    static void aCrashBetweenTheFilesLosesNoMoney() {
        App app;
        const QString path = writeAdaAndHouse(app);
        const Character paid = built({naming("Ada"), ChangeCash{whole<Money>(-200), "Home"}});
        const Campaign before = loadCampaign(path).value();
        const BookTransfer booking{before.houses.front().id, whole<Money>(200), "Ada"};
        const Campaign after = heldenhaus::apply(before, booking, *before.rules, nullptr).value();

        QVERIFY(noteTransfer(path, campaignTextFor(after, path), app.path("ada.hero"), paid).has_value());
        QCOMPARE(purseAndTreasuryOnDisk(app), QList<double>({500, 100}));
        written(app.path("ada.hero"), paid);
        QCOMPARE(purseAndTreasuryOnDisk(app), QList<double>({300, 300}));

        app.open(path);
        QVERIFY(transfer(app, -250).has_value());
        QCOMPARE(purseAndTreasuryOnDisk(app), QList<double>({550, 50}));
    }
};

const bool isTransferTestRegistered = registerTest<TransferTest>();

} // namespace heldenhaus::tests

#include "transfer_test.moc"
