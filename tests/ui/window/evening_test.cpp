#include "core/bundled/bundled.h"
#include "tests/page_tour.h"
#include "tests/ui/support/clipping.h"
#include "tests/ui/support/driver.h"
#include "ui/kit/widgets/news_bar.h"
#include "ui/settings/setting_editor.h"

#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTest>
#include <QWheelEvent>

namespace heldenhaus::tests {

namespace {

/// What a screen of 1024 × 640 leaves inside a window's frame.
constexpr QSize smallestWindow(1020, 608);

Answer addingFoe(const QString& name) {
    return [=](QDialog& dialog) {
        QVERIFY(QTest::qWaitFor([&] { return titlesIn(dialog, "Library").contains(name); }, 60'000));
        QCOMPARE(titlesIn(dialog, "Library").front(), "Animated Armor");
        doubleClickRow(dialog, "Library", name);
    };
}

} // namespace

class EveningTest : public QObject {
    Q_OBJECT

private slots:
    static void fromTheFirstStartToAFightOnPaper() {
        App app;
        app.expect(pressing("Open"));
        click(app.window(), "Generate a party…");
        app.command("Encounters");
        app.expect(addingFoe("Troll"));
        click(app.window(), "New encounter");
        app.expect(addingFoe("Goblin Raider"));
        click(app.window(), "Add foes…");
        QVERIFY(QTest::qWaitFor([&] { return textIn(app.window()).contains("Risk of going down"); }, 120'000));
        QVERIFY(QTest::qWaitFor([&] { return shown<QPushButton>(app.window(), "Deadly").isEnabled(); }, 120'000));
        click(app.window(), "Deadly");

        const Lineup members = app.workspace().campaign().campaign().encounters.front().members;
        QCOMPARE(std::ranges::count(members, Side::Heroes, &Contingent::side), 4);
        QVERIFY(members.back().count > 1);
        app.expect([](QDialog& dialog) {
            click(dialog, "Export as PDF…");
            click(dialog, "Close");
        });
        app.expect(choosingFile(app.path("cards.pdf")));
        click(app.window(), "Cards…");
        for (const Contingent& each : members) {
            VERIFY_CONTAINS(pdfText(app.path("cards.pdf")), displayName(each.who.character()));
        }
    }

    static void aClickWithControlKeepsTheEncounterChosen() {
        const App app;
        app.command("Open the sample campaign");
        app.command("Encounters");
        const RowList& list = shown<RowList>(app.window(), "Encounters");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          list.visualRect(list.currentIndex()).center());
        click(app.window(), "Start the fight");
        QVERIFY(app.workspace().campaign().campaign().fight.has_value());
    }

    static void theWheelChangesOnlyAFieldThatHasTheFocus() {
        const App app;
        app.command("Open the sample campaign");
        app.command("Encounters");
        click(app.window(), "Start the fight");
        auto& field = shown<QSpinBox>(app.window(), "Damage from the table");
        const auto turnWheel = [&] {
            QWheelEvent event({5, 5}, {}, {}, {0, 120}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&field, &event);
            return field.value();
        };
        QCOMPARE(turnWheel(), 0);
        field.setFocus();
        QCOMPARE(turnWheel(), 1);
    }

    static void theSettingEditorFitsASmallScreenInGerman() {
        const App app;
        app.command("Deutsch");
        SettingSource source{.extends = defaultSettingId()};
        source.own.id = SettingId("marsh");
        const SettingEditor editor(*app.workspace().addDraft(source, {}).value(), nullptr);

        for (RowList* list : editor.findChildren<RowList*>()) {
            for (int row = 0; list->indexOf("town").isValid() && row < list->model()->rowCount(); ++row) {
                list->setCurrentIndex(list->model()->index(row, 0));
            }
        }
        QCOMPARE(editor.findChildren<QStackedWidget*>().front()->count(), 15);
        QCOMPARE(editor.minimumSizeHint().expandedTo(smallestWindow), smallestWindow);
    }

    static void noPageClipsOnASmallScreen() {
        for (const char* language : {"English", "Deutsch"}) {
            const App app;
            app.command(language);
            app.window().resize(smallestWindow);
            QStringList faults;
            forEachPage(app.window(), app.workspace(), [&](const QString& page, double /*firstView*/) {
                // With every notice in view at once.
                for (QFrame* frame : app.window().findChildren<QFrame*>()) {
                    if (auto* bar = dynamic_cast<NewsBar*>(frame)) {
                        bar->tell("News", "OK");
                    }
                }
                settle();
                for (const QString& each : clippedIn(app.window())) {
                    faults << page + ": " + each;
                }
                if (app.window().size() != smallestWindow) {
                    faults << page + ": the window grew to " + QDebug::toString(app.window().size());
                    app.window().resize(smallestWindow);
                }
            });
            QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        }
    }
};

const bool isEveningTestRegistered = registerTest<EveningTest>();

} // namespace heldenhaus::tests

#include "evening_test.moc"
