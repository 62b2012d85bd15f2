#include "tests/ui/support/driver.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace heldenhaus::tests {

class CreationTest : public QObject {
    Q_OBJECT

private slots:
    static void fromANewCharacterToItsFileAndSheet() {
        App app;
        const MainWindow& window = app.window();
        app.expect([](QDialog& dialog) {
            type(dialog, "Name", "Brunhild");
            click(dialog, "OK");
        });
        click(window, "New character…");
        VERIFY_CONTAINS(window.windowTitle(), "Brunhild");
        QVERIFY(window.isWindowModified());
        openTab(window, "Folk");
        clickRow(window, "Folks", "Dwarf");
        click(window, "Take this folk");
        QCOMPARE(app.tile("Pace"), "5");
        openTab(window, "Traits");
        clickPlus(window, "Attributes", "Strength");
        clickPlus(window, "Skills", "Fighting");
        QCOMPARE(app.tile("Attribute points"), "4 / 5");
        QCOMPARE(app.tile("Parry"), "4");
        QVERIFY(window.isWindowModified());

        const Character before = app.character();
        app.expect(choosingFile(app.path("brunhild")));
        app.command("Save");
        QVERIFY(!window.isWindowModified());
        app.command("Close");
        QVERIFY(window.currentEditor() == nullptr);
        app.open(app.path("brunhild.hero"));
        QVERIFY(app.character() == before);
        QCOMPARE(app.tile("Parry"), "4");

        app.expect(choosingFile(app.path("sheet.pdf")));
        openTab(window, "Sheet");
        click(window, "Export as PDF…");
        const QString sheet = pdfText(app.path("sheet.pdf"));
        VERIFY_CONTAINS(sheet, "Brunhild");
        VERIFY_CONTAINS(sheet, "Dwarf");
    }

    static void aHumanMakesBothFreeChoices() {
        App app(built({SetFolk{FolkId("elf")}}));
        const MainWindow& window = app.window();
        openTab(window, "Folk");
        doubleClickRow(window, "Folks", "Human");
        QCOMPARE(rowIn(window, "Choices", "Free edge").detail, "Not chosen yet");
        app.expect(picking("Luck"));
        click(window, "Choose…");
        app.expect(picking("Vigor"));
        doubleClickRow(window, "Choices", "Free attribute step");
        QCOMPARE(rowIn(window, "Choices", "Free edge").detail, "Luck");
        QCOMPARE(app.tile("Bennies"), "4");
        QCOMPARE(app.die("vigor"), "d6");
        QCOMPARE(app.tile("Attribute points"), "5 / 5");
        click(window, "Clear");
        QCOMPARE(app.die("vigor"), "d4");
    }

    static void aDoubleCostIsDeclinedAcceptedAndReturned() {
        App app(built());
        const MainWindow& window = app.window();
        openTab(window, "Traits");
        app.expect(pressing("Cancel", {"Athletics d6", "Agility d4", "2 skill points"}));
        clickPlus(window, "Skills", "Athletics");
        QCOMPARE(app.die("athletics"), "d4");
        QVERIFY(!window.isWindowModified());
        app.expect(pressing("Raise"));
        clickPlus(window, "Skills", "Athletics");
        QCOMPARE(app.die("athletics"), "d6");
        QCOMPARE(app.tile("Skill points"), "10 / 12");
        clickPlus(window, "Attributes", "Agility");
        VERIFY_CONTAINS(app.news(), "Raising Agility returned 1 skill point");
        QCOMPARE(app.tile("Skill points"), "11 / 12");
        clickMinus(window, "Skills", "Athletics");
        QCOMPARE(app.tile("Skill points"), "12 / 12");
        QCOMPARE(app.news(), "");
    }

    static void doNotAskAgainHoldsUntilItIsSwitchedBack() {
        App app(built());
        const MainWindow& window = app.window();
        openTab(window, "Traits");
        app.expect([](QDialog& dialog) {
            click(dialog, "Do not ask again for this character");
            click(dialog, "Raise");
        });
        clickPlus(window, "Skills", "Athletics");
        clickPlus(window, "Skills", "Notice");
        QCOMPARE(app.tile("Skill points"), "8 / 12");
        openTab(window, "Rules");
        click(window, "Ask before a step at double cost");
        openTab(window, "Traits");
        app.expect(pressing("Cancel"));
        clickPlus(window, "Skills", "Stealth");
        QCOMPARE(app.die("stealth"), "d4");
    }

    static void aRefusedStepSaysWhy() {
        const App app(built());
        openTab(app.window(), "Traits");
        clickMinus(app.window(), "Attributes", "Vigor");
        QCOMPARE(app.news(), "Vigor is at its starting die.");
        QVERIFY(!app.window().isWindowModified());
    }

    static void typingInOneFieldIsOneUndoStep() {
        const App app(built());
        const MainWindow& window = app.window();
        type(window, "Name", "Brunhild");
        type(window, "Notes", "Keeps bees");
        QCOMPARE(app.document().undoStack().count(), 2);
        auto& notes = shown<QPlainTextEdit>(window, "Notes");
        QTest::keyClick(&notes, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(notes.toPlainText(), "");
        QCOMPARE(shown<QLineEdit>(window, "Name").text(), "Brunhild");
        app.command("Undo");
        QCOMPARE(shown<QLineEdit>(window, "Name").text(), "");
        QVERIFY(!window.isWindowModified());
        app.command("Redo");
        app.command("Redo");
        QCOMPARE(app.document().title(), "Brunhild");
        QCOMPARE(notes.toPlainText(), "Keeps bees");
    }

    static void undoReachesAPageThatWasOutOfView() {
        const App app(built());
        const MainWindow& window = app.window();
        openTab(window, "Traits");
        clickPlus(window, "Attributes", "Vigor");
        openTab(window, "Profile");
        app.command("Undo");
        openTab(window, "Traits");
        QCOMPARE(rowIn(window, "Attributes", "Vigor").stepper.value_or(Stepper()).die.sides(), 4);
        app.command("Redo");
        QCOMPARE(rowIn(window, "Attributes", "Vigor").stepper.value_or(Stepper()).die.sides(), 6);
    }

    static void aFindingLeadsToWhereItIsPutRight() {
        const App app(built());
        const MainWindow& window = app.window();
        clickRow(window, "Findings", "Still to choose: Free attribute step");
        QCOMPARE(window.currentEditor()->currentPage(), PageId::Folk);
        QCOMPARE(shown<RowList>(window, "Choices").currentId(), "free-attribute");
        clickRow(window, "Findings", "12 skill points left");
        QCOMPARE(window.focusWidget(), &shown<RowList>(window, "Skills"));
    }

    static void anEdgeSaysWhatItNeeds() {
        App app(built({raising("strength")}));
        const MainWindow& window = app.window();
        openTab(window, "Edges");
        QCOMPARE(rowIn(window, "Catalogue: Edges", "Brawny").note.simplified(), "Needs Vigor d6");
        click(window, "Only available");
        QVERIFY(!titlesIn(window, "Catalogue: Edges").contains("Brawny"));
        click(window, "Only available");
        app.expect(pressing("Take it anyway", {"Brawny needs Vigor d6."}));
        doubleClickRow(window, "Catalogue: Edges", "Brawny");
        QCOMPARE(rowIn(window, "Catalogue: Edges", "Brawny").note, "Taken");
        QVERIFY(rowIn(window, "Taken: Edges", "Brawny").icon == Icon::Warning);
    }

    static void aHindrancePaysForAnEdge() {
        const App app(built({FillSlot{{.edge = EdgePick{.edge = EdgeId("alertness")}}}}));
        const MainWindow& window = app.window();
        openTab(window, "Hindrances");
        clickRow(window, "Catalogue: Hindrances", "Curious");
        click(window, "Take as major");
        QCOMPARE(app.tile("Hindrance points"), "2 / 2");
        openTab(window, "Edges");
        clickRow(window, "Catalogue: Edges", "Luck");
        click(window, "Take for 2 hindrance points");
        QCOMPARE(app.tile("Hindrance points"), "0 / 2");
        QCOMPARE(app.tile("Bennies"), "4");
    }
};

const bool isCreationRegistered = registerTest<CreationTest>();

} // namespace heldenhaus::tests

#include "creation_test.moc"
