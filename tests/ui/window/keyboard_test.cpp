#include "tests/ui/support/driver.h"
#include "ui/kit/widgets/row_list.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

#include <ranges>

namespace heldenhaus::tests {
namespace {

/// Parts of a compound control speak through it, and tabs through their titles.
bool needsAName(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    return widget.isVisible() && (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr &&
           qobject_cast<const QTabBar*>(&widget) == nullptr && qobject_cast<const QComboBox*>(parent) == nullptr &&
           qobject_cast<const QAbstractSpinBox*>(parent) == nullptr;
}

QStringList unnamedControlsIn(const QWidget& root) {
    QStringList unnamed;
    for (const QWidget* widget : root.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        if (needsAName(*widget) && widget->accessibleName().isEmpty() &&
            (button == nullptr || button->text().isEmpty())) {
            unnamed << widget->metaObject()->className();
        }
    }
    return unnamed;
}

/// The controls that the Tab key does not come to on its way round the window.
QStringList unreachedControlsIn(const QWidget& window, Qt::Key key) {
    QList<QWidget*> left = window.findChildren<QWidget*>();
    left.removeIf([&](const QWidget* each) {
        const auto* bar = qobject_cast<const QTabBar*>(each);
        return each->window() != window.window() || !each->isEnabled() ||
               (bar != nullptr ? !bar->isVisible() : !needsAName(*each));
    });
    for (int press = 0; press < 150 && !left.isEmpty(); ++press) {
        QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : window.window(), key);
        left.removeOne(window.focusWidget());
    }
    QStringList names;
    for (const QWidget* widget : left) {
        names << widget->metaObject()->className() + (u':' + widget->accessibleName());
    }
    return names;
}

QString keyboardFaultsIn(const QWidget& window) {
    return (unnamedControlsIn(window) + unreachedControlsIn(window, Qt::Key_Tab) +
            unreachedControlsIn(window, Qt::Key_Backtab))
        .join(u' ');
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    static void enterPressesTheButtonThatHasTheFocus() {
        App app;
        app.expect([](QDialog& dialog) { QTest::keyClick(&shown<QPushButton>(dialog, "Cancel"), Qt::Key_Return); });
        QTest::keyClick(&shown<QPushButton>(app.window(), "Build for me…"), Qt::Key_Return);
        QVERIFY(app.workspace().documents().empty());
    }

    static void enterTakesTheRowThatTabHasMarked() {
        const App app(built());
        openTab(app.window(), "Gear");
        auto& catalogue = shown<RowList>(app.window(), "Catalogue: Items");
        catalogue.setFocus(Qt::TabFocusReason);
        QTest::keyClick(&catalogue, Qt::Key_Return);
        settle();
        QCOMPARE(app.character().gear.size(), 1U);
    }

    static void tabGoesFromThePageTitlesIntoAPageThatIsMadeLate() {
        const App app(built());
        for (const PageId page : {PageId::Edges, PageId::Folk, PageId::Gear}) {
            openTab(app.window(), term(page));
            const auto* pages = app.window().currentEditor()->findChild<QTabWidget*>({}, Qt::FindDirectChildrenOnly);
            pages->tabBar()->setFocus();
            QTest::keyClick(pages->tabBar(), Qt::Key_Tab);
            QVERIFY(pages->currentWidget()->isAncestorOf(app.window().focusWidget()));
        }
    }

    static void everyControlHasANameAndIsReachedByTheTabKey() {
        const App app(built());
        const auto faults = [&] { return keyboardFaultsIn(app.window()); };
        const auto check = [&](const QStringList& tabs) {
            for (const QString& tab : tabs) {
                openTab(app.window(), tab);
                QCOMPARE(tab + faults(), tab);
            }
        };
        for (const PageId page : allOf<PageId>() | std::views::drop(1)) {
            app.window().currentEditor()->showPage(page);
            check({term(page)});
            QCOMPARE(app.window().currentEditor()->currentPage(), page);
        }
        check({"Gear", "Attacks", "Cash"});
        app.command("Close");
        app.command("New creature");
        check({"Creature"});
        app.command("Close");
        QCOMPARE(faults(), "");
        app.command("Library");
        QCOMPARE(faults(), "");
        app.command("Open the sample campaign");
        check({"Encounters", "Preparation", "Party"});
        check({"Adventurers", "Roster", "Town", "Bounties"});
        check({"Household", "Overview", "Rooms", "People", "Servants", "Money"});
        check({"Chronicle"});
    }

    static void soDoTheControlsOfDialogs() {
        App app;
        for (const QString command :
             {"New character", "Generate", "Settings and", "Recruit", "Any span", "Name and options"}) {
            app.expect([&](QDialog& dialog) {
                QCOMPARE(command + keyboardFaultsIn(dialog), command);
                dialog.reject();
            });
            app.command(command);
        }
    }

    static void soDoThoseOfTheSettingEditor() {
        App app;
        app.expect([](QDialog& list) {
            click(list, "New setting…");
            list.reject();
        });
        app.expect(filling({}, {{"Name", "Marsh"}}));
        app.expect([&](QDialog& editor) {
            for (const QString tab :
                 {"Folks", "Skills", "Edges", "Hindrances", "Powers", "Items", "Roles", "Templates"}) {
                clickRow(editor, "Sections", tab);
                QCOMPARE(tab + keyboardFaultsIn(editor), tab);
                app.expect([&](QDialog& form) {
                    QCOMPARE(tab + keyboardFaultsIn(form), tab);
                    form.reject();
                });
                click(editor, "Add…");
            }
            click(editor, "Save and close");
        });
        app.command("Settings and");
    }
};

const bool isKeyboardRegistered = registerTest<KeyboardTest>();

} // namespace heldenhaus::tests

#include "keyboard_test.moc"
