#include "tests/ui/support/driver.h"

#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace heldenhaus::tests {

namespace {

void chooseInPalette(App& app, const QString& typed, const QString& title) {
    app.expect([=](QDialog& dialog) {
        type(dialog, "Search in: Find anything", typed);
        QVERIFY(QTest::qWaitFor([&] { return titlesIn(dialog, "Find anything").contains(title); }, 60'000));
        doubleClickRow(dialog, "Find anything", title);
    });
    app.command("Find anything");
}

} // namespace

class PaletteTest : public QObject {
    Q_OBJECT

private slots:
    static void itRunsActionsAndTurnsToCharacters() {
        App app(built({naming("Odo")}));
        chooseInPalette(app, "fire drag", "Fire Dragon");
        QCOMPARE(app.document().title(), "Fire Dragon");
        chooseInPalette(app, "odo", "Odo");
        QCOMPARE(app.document().title(), "Odo");
        chooseInPalette(app, "dupl", "Duplicate");
        QCOMPARE(app.workspace().documents().size(), 3U);
    }

    static void enterTakesTheClosestEntryInEitherLanguage() {
        App app(built());
        app.expect([](QDialog& dialog) {
            type(dialog, "Search in: Find anything", "Glueck");
            QTest::keyClick(&shown<QLineEdit>(dialog, "Search in: Find anything"), Qt::Key_Return);
            settle();
        });
        app.command("Find anything");
        QCOMPARE(shown<RowList>(app.window(), "Catalogue: Edges").currentId(), "luck");
    }

    static void itReachesTheCampaignAndTheButtonsInView() {
        App app;
        app.command("Open the sample campaign");
        const House house = app.workspace().campaign().campaign().houses.back();
        chooseInPalette(app, toQString(house.name), toQString(house.name));
        QCOMPARE(shown<RowList>(app.window(), "Houses").currentId(), toQString(house.id.str()));
        const int day = app.workspace().campaign().campaign().day;
        chooseInPalette(app, "a day", "A day");
        QCOMPARE(app.workspace().campaign().campaign().day, day + 1);
    }
};

const bool isPaletteTestRegistered = registerTest<PaletteTest>();

} // namespace heldenhaus::tests

#include "palette_test.moc"
