#include "core/base/random.h"
#include "core/bundled/bundled.h"
#include "core/files/archetype_file.h"
#include "core/files/campaign/campaign_file.h"
#include "tests/page_tour.h"
#include "tests/ui/support/driver.h"
#include "ui/campaign/plans/plan_canvas.h"
#include "ui/documents/seeds.h"
#include "ui/kit/widgets/chip_bar.h"
#include "ui/storage/bundled.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPrintDialog>
#include <QPushButton>
#include <QTabBar>
#include <QTimer>

namespace heldenhaus::tests {

/// Does what a user could, at random. Its worth is greatest under the sanitizers.
class Walker {
public:
    explicit Walker(std::uint64_t seed) : m_random{seed} {}

    void actIn(QWidget& window) {
        QList<QWidget*> targets = window.findChildren<QWidget*>();
        targets.removeIf([&](const QWidget* each) {
            const bool takesInput =
                each->focusPolicy() != Qt::NoFocus || qobject_cast<const QMenuBar*>(each) != nullptr;
            return !takesInput || !each->isVisible() || !each->isEnabled() || each->window() != &window;
        });
        if (!targets.isEmpty()) {
            use(*targets[m_random.between(0, static_cast<int>(targets.size()) - 1)]);
            settle();
        }
    }

    void answer(QDialog& dialog) {
        constexpr int deepest = 3;
        const bool leavesTheProgram =
            qobject_cast<QFileDialog*>(&dialog) != nullptr || qobject_cast<QPrintDialog*>(&dialog) != nullptr;
        ++m_depth;
        for (int count = leavesTheProgram || m_depth > deepest ? 0 : m_random.between(1, 8);
             count > 0 && dialog.isVisible(); --count) {
            actIn(dialog);
        }
        --m_depth;
        if (dialog.isVisible() && !leavesTheProgram && m_depth < deepest) {
            QTest::keyClick(&dialog, Qt::Key_Return);
        }
        if (dialog.isVisible()) {
            dialog.done(QDialog::Rejected);
        }
    }

private:
    void trigger(QList<QAction*> actions) {
        actions.removeIf([](const QAction* each) {
            return !each->isEnabled() || each->isSeparator() || each->text().contains("Qt") ||
                   each->shortcut() == QKeySequence(Qt::CTRL | Qt::Key_Q);
        });
        if (QAction* action = actions.value(m_random.between(0, std::max(0, static_cast<int>(actions.size()) - 1)))) {
            action->menu() != nullptr ? trigger(action->menu()->actions()) : action->trigger();
        }
    }

    /// A chip may open a menu, which waits for a choice.
    void press(ChipBar& bar, std::size_t chip) {
        QTimer chooser;
        QObject::connect(&chooser, &QTimer::timeout, [this] {
            if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
                menu->setActiveAction(
                    menu->actions().at(m_random.between(0, static_cast<int>(menu->actions().size()) - 1)));
                QTest::keyClick(menu, Qt::Key_Return);
                menu->close();
            }
        });
        chooser.start();
        QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.rectOf(chip).center());
    }

    void draw(QWidget& canvas, QPoint point) {
        for (int stroke = 0; stroke < 4; ++stroke) {
            QTest::mousePress(
                &canvas, Qt::LeftButton,
                m_random.pick(std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}),
                point);
            point += QPoint{m_random.between(-60, 60), m_random.between(-60, 60)};
            QTest::mouseMove(&canvas, point);
            QTest::mouseRelease(&canvas, Qt::LeftButton, {}, point);
            QTest::keyClick(&canvas, m_random.pick(std::array{Qt::Key_R, Qt::Key_Delete, Qt::Key_Left, Qt::Key_Space,
                                                              Qt::Key_Return, Qt::Key_PageUp, Qt::Key_1}));
        }
    }

    void use(QWidget& widget) {
        const QPoint point(m_random.between(0, widget.width()), m_random.between(0, widget.height()));
        const auto* push = qobject_cast<QPushButton*>(&widget);
        if (qobject_cast<QMenuBar*>(&widget) != nullptr || (push != nullptr && push->menu() != nullptr)) {
            trigger(push != nullptr ? push->menu()->actions() : widget.actions());
        } else if (auto* pressable = qobject_cast<QAbstractButton*>(&widget)) {
            pressable->click();
        } else if (auto* tabs = qobject_cast<QTabBar*>(&widget)) {
            tabs->setCurrentIndex(m_random.between(0, tabs->count() - 1));
        } else if (auto* view = qobject_cast<QAbstractItemView*>(&widget)) {
            QTest::mouseClick(view->viewport(), Qt::LeftButton,
                              m_random.chance(0.2) ? Qt::ControlModifier : Qt::NoModifier,
                              {point.x() % std::max(1, view->viewport()->width()),
                               point.y() % std::max(1, view->viewport()->height())});
            QTest::keyClick(view, m_random.pick(std::array{Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Return, Qt::Key_Delete,
                                                           Qt::Key_Down}));
        } else if (auto* bar = dynamic_cast<ChipBar*>(&widget); bar != nullptr && !bar->chips().empty()) {
            const int chip = m_random.between(0, static_cast<int>(bar->chips().size()) - 1);
            press(*bar, static_cast<std::size_t>(chip));

        } else if (qobject_cast<PlanCanvas*>(&widget) != nullptr) {
            draw(widget, point);
        } else if (qobject_cast<QComboBox*>(&widget) != nullptr ||
                   qobject_cast<QAbstractSpinBox*>(&widget) != nullptr) {
            QTest::keyClick(&widget,
                            m_random.pick(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}));
        } else {
            QTest::keyClicks(&widget, m_random.pick(std::array{"a", "<b>", "7", "%1&"}));
        }
    }

    Random m_random;
    int m_depth = 0;
};

class RandomWalkTest : public QObject {
    Q_OBJECT

private slots:
    static void whateverIsDoneCanBeSavedAndOpened_data() {
        QTest::addColumn<int>("seed");
        const int walks =
            qEnvironmentVariableIsSet("PROPERTY_CASES") ? qEnvironmentVariableIntValue("PROPERTY_CASES") : 5;
        for (int seed = 0; seed < walks; ++seed) {
            QTest::newRow(qPrintable(QString::number(seed))) << seed;
        }
    }

    static void whateverIsDoneCanBeSavedAndOpened() {
        QFETCH(const int, seed);
        App app;
        fixSeeds(static_cast<std::uint64_t>(seed));
        const Character hero =
            loadAnyArchetype(bundledArchetypes().at(seed % bundledArchetypes().size()), builtInLibrary()).value();
        app.workspace().setCampaign(sampleInAFight(hero, app.workspace().settings().library()), {});
        app.workspace().add(hero);
        app.workspace().setArea(static_cast<Area>(seed % 5));
        Walker walker(static_cast<std::uint64_t>(seed));
        app.improvise([&](QDialog& dialog) { walker.answer(dialog); });
        for (int action = 0; action < 200; ++action) {
            walker.actIn(app.window());
            // As the program's event loop would, which exposes pointers to widgets that were replaced.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        QVERIFY(readCampaign(app.workspace().campaign().text()).value() == app.workspace().campaign().campaign());
        for (const auto& document : app.workspace().documents()) {
            QVERIFY(evaluate(readArchetype(document->text()).value()) == document->sheet());
        }
    }
};

const bool isRandomWalkTestRegistered = registerTest<RandomWalkTest>();

} // namespace heldenhaus::tests

#include "random_walk_test.moc"
