#include "tests/test_registry.h"
#include "tests/ui/support/driver.h"
#include "ui/characters/editor/character_editor.h"
#include "ui/kit/forms/form.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace heldenhaus::tests {

class X11NumbersTest : public QObject {
    Q_OBJECT

    /// Without a window manager, nothing gives a new window the focus.
    static void activate(QWidget& window) {
        window.activateWindow();
        // A dialog counts as active as soon as its parent is.
        QVERIFY(QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }));
    }

    /// To wherever the focus is, and without selecting anything first.
    static void keys(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }

private slots:
    static void incomeIsWhatWasTyped() {
        App app(built());
        app.window().currentEditor()->showPage(PageId::Gear);
        openTab(app.window(), "Cash");
        app.expect([](QDialog& dialog) {
            activate(dialog);
            keys("250\t");
            keys("Reward");
            click(dialog, "OK");
        });
        click(app.window(), "Income…");
        QCOMPARE(app.character().cash.at(0).amount, whole<Money>(250));
    }

    static void typingReplacesTheNumberAfterAClickOrTab() {
        const App app;
        int first = 7;
        int second = 8;
        Form form([&](Form& fields) {
            fields.number("First", first);
            fields.number("Second", second);
        });
        form.show();
        activate(form);
        form.rebuild();
        settle();
        for (const QString typed : {"12", "34"}) {
            auto* edit = shown<QDoubleSpinBox>(form, "First").findChild<QLineEdit*>();
            QTest::mouseClick(form.windowHandle(), Qt::LeftButton, {}, edit->mapTo(&form, edit->rect().center()));
            keys(typed + u'\t');
            keys(typed);
            QCOMPARE(first, typed.toInt());
            QCOMPARE(second, typed.toInt());
        }
    }

    static void anAmountIsReadRightOrRefused_data() {
        QTest::addColumn<bool>("isGerman");
        QTest::addColumn<QString>("typed");
        // 0 where it is refused.
        QTest::addColumn<int>("cents");
        const auto row = [](bool isGerman, const char* typed, int cents) {
            QTest::addRow("%s %s", isGerman ? "de" : "en", typed) << isGerman << typed << cents;
        };
        row(false, "1,234.5", 123'450);
        row(false, ".5", 50);
        row(true, "1.234,5", 123'450);
        row(true, "1.250", 125'000);
        for (const char* typed : {"12,50", "1.250", "-5", "2k", "1e3", "1 5", "99999999999999"}) {
            row(false, typed, 0);
        }
        for (const char* typed : {"12.50", "0.500", "1,250", "1,234.5"}) {
            row(true, typed, 0);
        }
    }

    static void anAmountIsReadRightOrRefused() {
        QFETCH(const bool, isGerman);
        QFETCH(const QString, typed);
        QFETCH(const int, cents);
        App app;
        setLanguage(isGerman ? Language::German : Language::English);
        app.expect([&](QDialog& dialog) {
            activate(dialog);
            keys(typed);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            if (dialog.isVisible()) {
                keys("\t");
                click(dialog, "OK");
                QCOMPARE(shown<QDoubleSpinBox>(dialog, "Amount").text(), typed);
                dialog.reject();
            }
        });
        Money amount;
        QCOMPARE(editInDialog(&app.window(), {}, [&](Form& form) { form.money("Amount", amount); }), cents != 0);
        QCOMPARE(amount.count, cents);
    }

    static void aPageTakesNoPartOfANumber() {
        const App app(built({MakeCreature{}, SetCreature{.pace = 8}}));
        app.window().currentEditor()->showPage(PageId::Creature);
        auto& pace = shown<QSpinBox>(app.window(), "Pace");
        for (const QString typed : {"2.5", "2500"}) {
            pace.setFocus();
            keys(typed + u'\t');
            QCOMPARE(app.character().creature()->pace, 8);
            QCOMPARE(pace.text(), typed);
        }
        pace.setFocus();
        keys("12\t");
        QCOMPARE(app.character().creature()->pace, 12);
    }

    static void aListOfNumbersDropsNoKey() {
        App app;
        std::vector<int> values;
        app.expect([](QDialog& dialog) {
            activate(dialog);
            keys("2,3");
            click(dialog, "OK");
            QVERIFY(dialog.isVisible());
            type(dialog, "Costs", "2/3");
            click(dialog, "OK");
        });
        editInDialog(&app.window(), {}, [&](Form& form) { form.numbers("Costs", values); });
        QCOMPARE(values, (std::vector{2, 3}));
    }
};

const bool isX11NumbersTestRegistered = registerTest<X11NumbersTest>();

} // namespace heldenhaus::tests

#include "x11_numbers_test.moc"
