#include "tests/ui/support/campaign_fixtures.h"
#include "tests/ui/support/driver.h"

#include <QSpinBox>
#include <QTest>

namespace heldenhaus::tests {

namespace {

/// A manor with two servants and no beds for guests.
void openThinManor(App& app) {
    const PutHouse house{.name = "Home",
                         .type = HouseTypeId("manor"),
                         .standing = OwnerStandingId("noble"),
                         .servants = 2,
                         .order = 50,
                         .treasury = whole<Money>(5000)};
    app.open(writtenCampaign(app.path("town.campaign"), millbrook({house})));
    app.command("Household");
}

} // namespace

class HouseDecisionsTest : public QObject {
    Q_OBJECT

private slots:
    static void aFeastExplainsItsRollAndTheChronicleKeepsIt() {
        App app;
        openThinManor(app);

        app.expect([](QDialog& dialog) {
            choose(dialog, "Feast", "A dinner ($220)");
            VERIFY_CONTAINS(textIn(dialog).replace(QChar::Nbsp, u' '), "Too few servants −2, Too few cooks −1");
            VERIFY_CONTAINS(textIn(dialog), "d6−3");
            type(dialog, "Or the total from the table", "5");
            click(dialog, "OK");
        });
        click(app.window(), "Hold a feast…");
        VERIFY_CONTAINS(textIn(app.window()), "(Rolled 5, −$220");
        QCOMPARE(app.workspace().campaign().campaign().houses.front().treasury, whole<Money>(4780));
    }

    static void aSpanThatADecisionStoppedOffersItsRest() {
        App app;
        app.command("Open the sample campaign");
        const Campaign& campaign = app.workspace().campaign().campaign();
        const int year = campaign.rules->calendar.daysPerYear();
        const int end = campaign.day + (5 * year);
        app.expect([](QDialog& dialog) {
            type(dialog, "Years", "5");
            click(dialog, "OK");
        });
        app.command("Any span");
        QVERIFY(campaign.day < end);
        app.expect([&](QDialog& dialog) {
            QCOMPARE((shown<QDoubleSpinBox>(dialog, "Years").value() * year) +
                         shown<QDoubleSpinBox>(dialog, "Days").value(),
                     static_cast<double>(end - campaign.day));
            click(dialog, "Cancel");
        });
        app.command("Any span");
    }

    static void anUnsavedHeroCanOwnANewHouseThatComesStaffed() {
        App app;
        app.workspace().addUnsaved(built({naming("Ada")}));
        app.command("Household");
        app.expect([&](QDialog& dialog) {
            type(dialog, "Name", "Home");
            choose(dialog, "Kind", "Manor");
            app.expect(pressing("OK"));
            app.expect(choosingFile(app.path("ada.hero")));
            click(dialog, "Choose…");
            click(dialog, "OK");
        });
        click(app.window(), "New house…");
        const House& house = app.workspace().campaign().campaign().houses.front();
        QCOMPARE(house.owner, "Ada");
        QCOMPARE(displayName(characterIn(toQString(house.archetype))), "Ada");
        QCOMPARE(house.servants, 6);
        QCOMPARE(house.standing, OwnerStandingId("burgher"));
        QCOMPARE(house.income, whole<Money>(336));
    }
};

const bool isHouseDecisionsTestRegistered = registerTest<HouseDecisionsTest>();

} // namespace heldenhaus::tests

#include "house_decisions_test.moc"
