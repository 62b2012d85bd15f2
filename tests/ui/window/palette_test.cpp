#include "tests/page_tour.h"
#include "tests/ui/support/driver.h"

#include <QFile>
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

    static void returnAfterAJumpLetsNoTimePass() {
        const App app(built());
        app.command("Open the sample campaign");
        app.command("Characters");
        const int day = app.workspace().campaign().campaign().day;
        for (const char* area : {"Adventurers", "Household", "Chronicle"}) {
            app.command("Characters");
            app.window().currentEditor()->focusPage();
            app.command(area);
            QVERIFY(qobject_cast<QPushButton*>(app.window().focusWidget()) == nullptr);
            QTest::keyClick(app.window().focusWidget(), Qt::Key_Return);
            settle();
            QCOMPARE(app.workspace().campaign().campaign().day, day);
        }
    }

    static void itFindsWhatLiesOnOtherPages() {
        App app(built());
        app.command("Open the sample campaign");
        app.command("Characters");
        app.expect([](QDialog& dialog) {
            type(dialog, "Search in: Find anything", "loan");
            doubleClickRow(dialog, "Find anything", "Loan…");
        });
        app.expect(pressing("Cancel"));
        app.command("Find anything");
        QCOMPARE(app.workspace().area(), Area::Household);

        chooseInPalette(app, "start the f", "Start the fight");
        QCOMPARE(app.window().focusWidget(), &shown<QPushButton>(app.window(), "Start the fight"));
        QVERIFY(!app.workspace().campaign().campaign().fight);
        chooseInPalette(app, "free bu", "Free build: nothing costs points");
        QVERIFY(app.workspace().area() == Area::Characters &&
                app.window().currentEditor()->currentPage() == PageId::Rules);
        chooseInPalette(app, "german", "Deutsch (German)");
        settle();
        QCOMPARE(currentLanguage(), Language::German);
    }

    static void itPressesTheButtonOfAnEmptyPage() {
        App app(built());
        app.expect([](QDialog& dialog) {
            type(dialog, "Search in: Find anything", "new house");
            doubleClickRow(dialog, "Find anything", "New house…");
        });
        app.expect(filling({}, {{"Name", "Elm Court"}}));
        app.command("Find anything");
        QTRY_COMPARE(app.workspace().campaign().campaign().houses.size(), 1U);
    }

    static void whatIsInViewIsExported() {
        App app;
        const auto exported = [&] {
            app.expect(choosingFile(app.path("view.pdf")));
            app.command("Export as PDF");
            const QString text = pdfText(app.path("view.pdf"));
            QFile::remove(app.path("view.pdf"));
            return text;
        };
        app.command("Bestiary");
        QVERIFY(QTest::qWaitFor([&] { return titlesIn(app.window(), "Library").contains("Animated Armor"); }, 60'000));
        clickRow(app.window(), "Library", "Animated Armor");
        VERIFY_CONTAINS(exported().toLower(), "animated armor");

        app.workspace().setCampaign(sampleInAFight(built({naming("Odo")}), app.workspace().settings().library()), {});
        app.command("Encounters");
        VERIFY_CONTAINS(exported().toLower(), "odo");
    }
};

const bool isPaletteTestRegistered = registerTest<PaletteTest>();

} // namespace heldenhaus::tests

#include "palette_test.moc"
