#include "tests/ui/support/driver.h"
#include "ui/storage/preferences.h"
#include "ui/wording/character/power_words.h"

#include <QDesktopServices>
#include <QMenu>
#include <QPushButton>
#include <QTextBrowser>

namespace heldenhaus::tests {

/// Stands in for the system's PDF viewer.
class Viewer : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE void open(const QUrl& address) { opened = address; }

    QUrl opened;
};

class FrictionTest : public QObject {
    Q_OBJECT

private slots:
    static void otherErasShowOnlyWhenAskedFor() {
        const App app(built());
        openTab(app.window(), "Gear");
        QVERIFY(!titlesIn(app.window(), "Catalogue: Items").contains("Assault Rifle"));
        click(app.window(), "All eras");
        QVERIFY(titlesIn(app.window(), "Catalogue: Items").contains("Assault Rifle"));
        type(app.window(), "Search in: Catalogue: Items", "chain");
        QVERIFY(titlesIn(app.window(), "Catalogue: Items").contains("Chainsaw"));
        QVERIFY(shown<RowList>(app.window(), "Catalogue: Items").currentId().startsWith("chain-"));
    }

    static void edgesAreFilteredAndKeepTheirSummary() {
        const App app(built());
        openTab(app.window(), "Edges");
        choose(app.window(), "Any category", "Combat");
        choose(app.window(), "Any rank", "Seasoned");
        const QStringList titles = titlesIn(app.window(), "Catalogue: Edges");
        QVERIFY(titles.contains("Block") && !titles.contains("Improved Block") && !titles.contains("Concentration"));
        const Row block = rowIn(app.window(), "Catalogue: Edges", "Block");
        VERIFY_CONTAINS(block.note, "Needs Seasoned");
        QCOMPARE(block.detail, toQString(usualSetting().edges.share("block")->summary.en));
    }

    static void anEdgesDetailCanBeChanged() {
        App app(built({SetFreeBuild{.on = true}, AddEdge{{EdgeId("trademark-weapon"), "rapier"}}}));
        openTab(app.window(), "Edges");
        app.expect(filling({}, {{"Weapon", "Dagger"}}));
        doubleClickRow(app.window(), "Taken: Edges", "Trademark Weapon (Rapier)");
        QCOMPARE(titlesIn(app.window(), "Taken: Edges"), {"Trademark Weapon (Dagger)"});
    }

    static void aSituationIsMarkedAndCountsInTheOddsOnceChosen() {
        const App app(built({raising("vigor"), FillSlot{{.edge = EdgePick{EdgeId("attractive")}}}}));
        openTab(app.window(), "Traits");
        QCOMPARE(rowIn(app.window(), "Skills", "Persuasion").tag, "+1*");
        QMenu& menu = *shown<QPushButton>(app.window(), "Situations").menu();
        emit menu.aboutToShow();
        menu.actions().front()->trigger();
        QVERIFY(rowIn(app.window(), "Skills", "Persuasion").detail.startsWith("83"));
        QVERIFY(rowIn(app.window(), "Skills", "Notice").detail.startsWith("6"));
    }

    static void aSavedCharacterIsInTheLibrary() {
        App app(built({naming("Zora")}));
        app.expect(choosingFile(app.path("zora.hero")));
        app.command("Save as");
        app.command("Library");
        QVERIFY(QTest::qWaitFor([&] { return titlesIn(app.window(), "Library").contains("Zora"); }, 60'000));
    }

    static void helpOpensTheManualAtWhatIsSought() {
        App app;
        app.expect([](QDialog& manual) {
            type(manual, "Search in: Contents", "unarmored_hero");
            VERIFY_CONTAINS(shown<QTextBrowser>(manual, "Manual").toPlainText(), "unarmored_hero");
            manual.close();
        });
        app.command("Manual");
    }

    void aPageOpensInTheUsersOwnBook() {
        App app;
        written(
            app.path("settings/marsh.setting"),
            settingFile("Marsh", R"("edges": [{"name": "Webbed", "printed_in": {"book": "Marsh Lore", "page": 12}}])"));
        app.restart();
        const QString book = written(app.path("lore.pdf"), "PDF");
        Preferences().setBookLinks({{"marsh lore", book.toStdString(), 2}});
        app.open(
            written(app.path("hero.hero"), built({}, *app.workspace().settings().library().find(SettingId("marsh")))));
        openTab(app.window(), "Edges");
        clickRow(app.window(), "Catalogue: Edges", "Webbed");
        QDesktopServices::setUrlHandler("file", &m_viewer, "open");
        click(app.window(), "Marsh Lore, page 12");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_viewer.opened.toLocalFile(), book);
        QCOMPARE(m_viewer.opened.fragment(), "page=14");
    }

    static void aPowersDurationSaysTheSameInNumbersAndInWords() {
        for (const auto& power : usualSetting().powers) {
            QCOMPARE(durationText(Casting{.duration = power->duration, .lasts = power->lasts}),
                     localised(power->duration));
        }
    }

private:
    Viewer m_viewer;
};

const bool isFrictionRegistered = registerTest<FrictionTest>();

} // namespace heldenhaus::tests

#include "friction_test.moc"
