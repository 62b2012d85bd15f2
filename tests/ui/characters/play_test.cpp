#include "tests/ui/support/driver.h"

#include <QPushButton>

namespace heldenhaus::tests {

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    static void finishingCreationWarnsOfUnusedPoints() {
        App app(built());
        const MainWindow& window = app.window();
        openTab(window, "Advances");
        app.expect(pressing("Cancel", {"5 attribute points left", "Still to choose: Free edge"}));
        click(window, "Finish creation");
        QVERIFY(!app.character().creation.finished);
        app.expect(pressing("Finish anyway"));
        click(window, "Finish creation");
        QVERIFY(app.character().creation.finished);
        click(window, "Reopen creation");
        QVERIFY(!app.character().creation.finished);
    }

    static void advancesAreSpentReplacedMovedAndRemoved() {
        App app(built({FinishCreation{}}));
        const MainWindow& window = app.window();
        const auto advances = [&] { return titlesIn(window, "Advances").join(u'|').simplified(); };
        openTab(window, "Advances");
        QVERIFY(!shown<QPushButton>(window, "Spend an advance…").isEnabled());
        click(window, "Grant an advance");
        click(window, "Grant an advance");
        for (const char* purchase : {"Vigor d6", "Luck"}) {
            app.expect(picking(purchase));
            click(window, "Spend an advance…");
        }
        QCOMPARE(advances(), "Novice|1. Vigor d6|2. Luck");
        QCOMPARE(app.tile("Advances"), "0 / 2");

        clickRow(window, "Advances", "0");
        app.expect(picking("Strength d6"));
        click(window, "Replace…");
        QCOMPARE(app.die("vigor"), "d4");
        QCOMPARE(app.die("strength"), "d6");
        click(window, "Move later");
        QCOMPARE(advances(), "Novice|1. Luck|2. Strength d6");
        click(window, "Remove");
        QCOMPARE(advances(), "Novice|1. Luck");
        QCOMPARE(app.tile("Advances"), "1 / 2");
    }

    static void gearIsBoughtEquippedAndSold() {
        App app(built({raising("strength")}));
        const MainWindow& window = app.window();
        openTab(window, "Gear");
        clickRow(window, "Catalogue: Items", "Leather Armor");
        click(window, "Buy");
        QCOMPARE(app.tile("Cash"), "$420");
        QCOMPARE(app.tile("Toughness"), "6 (2)");
        choose(window, "Where it is", "Stored");
        QCOMPARE(app.tile("Toughness"), "4");
        choose(window, "Where it is", "Worn");
        QCOMPARE(app.tile("Toughness"), "6 (2)");
        app.expect(pressing("OK"));
        click(window, "Sell…");
        QCOMPARE(app.tile("Cash"), "$460");
        QVERIFY(titlesIn(window, "Taken: Items").isEmpty());
        openTab(window, "Cash");
        QCOMPARE(rowIn(window, "Cash", "Bought: Leather Armor").tag, "−$80");
        QCOMPARE(rowIn(window, "Cash", "Sold: Leather Armor").tag, "+$40");
    }

    static void buyingBeyondTheCashAsksFirst() {
        App app(built());
        const MainWindow& window = app.window();
        openTab(window, "Gear");
        clickRow(window, "Catalogue: Items", "Axe");
        app.expect([](QDialog& dialog) {
            type(dialog, "Quantity", "6");
            click(dialog, "OK");
        });
        app.expect(pressing("Buy on credit", {"$100 more"}));
        click(window, "Quantity and price…");
        QCOMPARE(titlesIn(window, "Taken: Items"), QStringList{"6 × Axe"});
        QCOMPARE(app.tile("Cash"), "−$100");
    }

    static void cashChangesOnlyWithAReason() {
        App app(built());
        const MainWindow& window = app.window();
        openTab(window, "Gear");
        openTab(window, "Cash");
        app.expect([](QDialog& dialog) {
            type(dialog, "Amount", "12.5");
            click(dialog, "OK");
            VERIFY_CONTAINS(textIn(dialog), "Enter an amount and a reason.");
            type(dialog, "Reason", "Ferry");
            click(dialog, "OK");
        });
        click(window, "Expense…");
        QCOMPARE(app.tile("Cash"), "$487.50");
        clickRow(window, "Cash", "Ferry");
        click(window, "Remove");
        QCOMPARE(app.tile("Cash"), "$500");
    }

    static void aPowerIsLearnedWithAnArcaneBackground() {
        App app(built());
        const MainWindow& window = app.window();
        openTab(window, "Powers");
        doubleClickRow(window, "Catalogue: Powers", "Bolt");
        VERIFY_CONTAINS(app.news(), "no free slot for Bolt");
        openTab(window, "Edges");
        doubleClickRow(window, "Catalogue: Edges", "Arcane Background (Magic)");
        openTab(window, "Powers");
        click(window, "Learn");
        QCOMPARE(app.tile("Power slots"), "2 / 3");
        app.expect([](QDialog& dialog) {
            type(dialog, "Trapping", "Ice");
            click(dialog, "OK");
        });
        doubleClickRow(window, "Taken: Powers", "Bolt");
        QCOMPARE(titlesIn(window, "Taken: Powers"), QStringList({"Bolt (Ice)", "General modifiers"}));
    }
};

const bool isPlayRegistered = registerTest<PlayTest>();

} // namespace heldenhaus::tests

#include "play_test.moc"
