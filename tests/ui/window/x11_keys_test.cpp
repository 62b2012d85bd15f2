#include "tests/test_registry.h"
#include "tests/ui/support/driver.h"
#include "ui/characters/editor/character_editor.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenuBar>
#include <QSignalSpy>

namespace heldenhaus::tests {

class X11KeysTest : public QObject {
    Q_OBJECT

    static void press(const App& app, QKeyCombination keys) {
        // Without a window manager, nothing gives the window its focus back after a dialog.
        app.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));
        QTest::keyClick(QApplication::focusWidget(), keys.key(), keys.keyboardModifiers());
        settle();
    }

    static QString statBlockOf(const QString& name) {
        return name + "\nAttributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8\nSkills: Fighting d6\n";
    }

private slots:
    static void initTestCase() {
        if (QGuiApplication::platformName() != "xcb") {
            QSKIP("CTest runs this under Xvfb");
        }
    }

    static void everyMenuKeyWorksInEveryKindOfField() {
        const App app(built({naming("Odo")}));
        for (const QString field : {"Name", "Notes"}) {
            shown<QWidget>(app.window(), field).setFocus();
            for (QAction* action : app.window().menuBar()->findChildren<QAction*>()) {
                if (action->shortcut().isEmpty() || !action->isEnabled() || action->shortcut() == QKeySequence::Paste) {
                    continue;
                }
                // Only the key is under test, and not what the command does.
                action->disconnect(&app.window());
                const QSignalSpy triggered(action, &QAction::triggered);
                press(app, action->shortcut()[0]);
                QVERIFY2(triggered.size() == 1, qPrintable(field + ": " + action->shortcut().toString()));
            }
        }
        QVERIFY(!app.document().isModified());
    }

    static void eachPastedStatBlockBecomesACharacter() {
        const App app(built());
        shown<QWidget>(app.window(), "Name").setFocus();
        for (const QString& block : {statBlockOf("Gnarl"), statBlockOf("Snarl"), statBlockOf("Marl").simplified()}) {
            QApplication::clipboard()->setText(block);
            press(app, Qt::CTRL | Qt::Key_V);
        }
        QStringList titles;
        for (const auto& document : app.workspace().documents()) {
            titles << document->title();
        }
        QCOMPARE(titles, (QStringList{"Unnamed hero", "Gnarl", "Snarl", "Marl"}));
    }

    static void otherTextIsPastedIntoTheField() {
        const App app(built());
        shown<QWidget>(app.window(), "Name").setFocus();
        QApplication::clipboard()->setText("Odo");
        press(app, Qt::CTRL | Qt::Key_V);
        shown<QWidget>(app.window(), "Notes").setFocus();
        QApplication::clipboard()->setText(statBlockOf("Gnarl"));
        press(app, Qt::CTRL | Qt::Key_V);
        QCOMPARE(app.document().title(), "Odo");
        QCOMPARE(toQString(app.character().profile[ProfileField::Notes]), statBlockOf("Gnarl"));
    }

    static void typingReachesThePageAfterTheLastAdvance() {
        App app(built({FinishCreation{}, GrantAdvances{whole<Halves>(1)}}));
        app.window().currentEditor()->showPage(PageId::Advances);
        shown<QWidget>(app.window(), "Spend an advance…").setFocus();
        app.expect(picking("Luck"));
        click(app.window(), "Spend an advance…");
        QVERIFY(!isCalled(*app.window().focusWidget(), "Parry"));

        shown<QWidget>(app.window(), "Parry").setFocus();
        press(app, Qt::CTRL | Qt::Key_6);
        press(app, Qt::Key_B);
        QCOMPARE(shown<QLineEdit>(app.window(), "Search in: Catalogue: Powers").text(), "b");
    }
};

const bool isX11KeysTestRegistered = registerTest<X11KeysTest>();

} // namespace heldenhaus::tests

#include "x11_keys_test.moc"
