#include "core/bundled/bundled.h"
#include "core/generator/bestiary.h"
#include "tests/ui/support/driver.h"
#include "ui/characters/pages/dice_bar.h"

#include <QLineEdit>

namespace heldenhaus::tests {

class CreatureEditorTest : public QObject {
    Q_OBJECT

    static void enter(const QString& text) {
        QTest::keyClicks(QApplication::focusWidget(), text);
        settle();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        settle();
    }

private slots:
    static void aDragonIsBuiltByClicksAndTypedRatings() {
        const App app;
        app.command("New creature");
        auto& vigor = shown<DiceBar>(app.window(), "Vigor");
        QTest::mouseClick(&vigor, Qt::LeftButton, {}, vigor.placeOf(Die::d12Level).center());
        QTest::keyClicks(&shown<DiceBar>(app.window(), "Strength"), "12++");
        QCOMPARE(app.die("strength"), "d12+2");
        openTab(app.window(), "Abilities");
        for (const char* typed : {"size", "8", "armor", "4", "bite", "Str+d10"}) {
            enter(typed);
        }
        QCOMPARE(app.tile("Toughness"), "20 (4)");
        QCOMPARE(rowIn(app.window(), "Taken: Special abilities", "Bite").tag, "Str+d10");
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the document may change under a reference.
        const Character before = app.character();
        enter("size");
        enter("99");
        VERIFY_CONTAINS(app.news(), "Size");
        enter("bite");
        enter("lots");
        VERIFY_CONTAINS(app.news(), "no damage roll");
        QVERIFY(app.character() == before);
    }

    static void aTemplateGoesOnSeveralAndComesOffAgain() {
        App app;
        const Character guard = creatureFrom(*builtInLibrary().findCreature("town-guard"), Language::English);
        app.workspace().add(guard);
        app.workspace().add(guard);
        for (const char* action : {"Apply", "Take off"}) {
            app.expect([action](QDialog& dialog) {
                click(dialog, "All open characters");
                clickRow(dialog, "Templates", "Undead");
                VERIFY_CONTAINS(rowIn(dialog, "What changes", "1").detail, "Toughness");
                click(dialog, action);
            });
            app.command("Templates");
            for (const auto& document : app.workspace().documents()) {
                QCOMPARE(document->character() == guard, action != QString("Apply"));
            }
        }
    }

    static void aKnightGetsHerHorseAndNamesIt() {
        App app(built());
        openTab(app.window(), "Companions");
        doubleClickRow(app.window(), "Catalogue: Companions", "war-horse");
        app.expect([](QDialog& dialog) {
            type(dialog, "Name", "Clover");
            click(dialog, "Done");
        });
        click(app.window(), "Edit…");
        QCOMPARE(titlesIn(app.window(), "Taken: Companions"), {"Clover"});
        app.command("Undo");
        QCOMPARE(titlesIn(app.window(), "Taken: Companions"), {"War Horse"});
    }

    static void aHalfTypedCountGoesWithItsCompanion() {
        const App app(built());
        openTab(app.window(), "Companions");
        doubleClickRow(app.window(), "Catalogue: Companions", "war-horse");
        type(app.window(), "How many", "3");
        app.command("Undo");
        QVERIFY(titlesIn(app.window(), "Taken: Companions").isEmpty());
    }

    static void theLibraryFiltersTheBestiary() {
        const App app;
        app.command("Bestiary");
        QVERIFY(QTest::qWaitFor([&] { return titlesIn(app.window(), "Library").contains("Skeleton"); }, 60'000));
        choose(app.window(), "Any kind", "Mount");
        QVERIFY(titlesIn(app.window(), "Library").contains("War Horse"));
        QVERIFY(!titlesIn(app.window(), "Library").contains("Skeleton"));
    }
};

const bool isCreatureEditorRegistered = registerTest<CreatureEditorTest>();

} // namespace heldenhaus::tests

#include "creature_editor_test.moc"
