#include "tests/ui/support/driver.h"
#include "ui/characters/pages/editor_page.h"

namespace heldenhaus::tests {

class AppearanceTest : public QObject {
    Q_OBJECT

private slots:
    static void anotherLanguageKeepsTheDocumentItsPageAndItsUndo() {
        App app(built());
        openTab(app.window(), "Traits");
        clickPlus(app.window(), "Attributes", "Strength");
        const Character before = app.character();
        app.command("Deutsch");
        QVERIFY(app.character() == before);
        QVERIFY(app.window().isWindowModified());
        QVERIFY(titlesIn(app.window(), "Attribute").contains("Stärke"));
        app.command("Rückgängig");
        QCOMPARE(app.die("strength"), "d4");
        app.restart();
        QCOMPARE(currentLanguage(), Language::German);
    }

    static void anEditorMakesOnlyThePageInView() {
        const App app(built());
        const auto isPage = [](const QWidget* each) { return dynamic_cast<const EditorPage*>(each) != nullptr; };
        QCOMPARE(std::ranges::count_if(app.window().findChildren<QWidget*>(), isPage), 1);
    }

    static void anotherThemeKeepsTheDocument() {
        const App app(built());
        type(app.window(), "Name", "Ada");
        app.command("Dark");
        QVERIFY(app.window().grab().toImage().pixelColor(2, 400).lightness() < 80);
        QCOMPARE(app.document().title(), "Ada");
        app.command("Light");
        QVERIFY(app.window().grab().toImage().pixelColor(2, 400).lightness() > 200);
        app.command("Undo");
        QCOMPARE(app.document().title(), "Unnamed hero");
    }
};

const bool isAppearanceRegistered = registerTest<AppearanceTest>();

} // namespace heldenhaus::tests

#include "appearance_test.moc"
