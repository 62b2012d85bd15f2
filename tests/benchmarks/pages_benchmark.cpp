#include "tests/benchmarks/measuring.h"
#include "tests/page_tour.h"
#include "tests/test_registry.h"
#include "ui/characters/editor/character_editor.h"
#include "ui/documents/campaign_controller.h"
#include "ui/documents/recovery.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QTest>

namespace heldenhaus::tests {

namespace {

/// One step in the document in view, which undo and redo then take back and forth.
void makeAnEdit(const MainWindow& window, Workspace& workspace) {
    if (workspace.area() != Area::Characters) {
        CampaignController(workspace.campaign(), nullptr).perform(PassDays{1});
    } else if (workspace.current() != nullptr) {
        const TraitId vigor("vigor");
        CharacterController& controller = window.currentEditor()->controller();
        if (!controller.character().freeBuild.on) {
            controller.perform(GrantAdvances{whole<Halves>(1)});
        }
        controller.replace(
            apply(controller.character(), RaiseTrait{vigor}, controller.document().setting(), Confirmed::Yes).value(),
            {});
    }
}

/// Each takes the number of its turn: an edit, the arrow keys in each list, and a letter in each search. The keys
/// go on to rows and letters that have not been shown yet.
std::vector<std::function<void(int)>> inputsOn(const QWidget& content, Workspace& workspace) {
    std::vector<std::function<void(int)>> inputs;
    if (workspace.undoGroup().canUndo()) {
        inputs.emplace_back(
            [&workspace](int turn) { turn % 2 == 0 ? workspace.undoGroup().undo() : workspace.undoGroup().redo(); });
    }
    for (QAbstractItemView* view : content.findChildren<QAbstractItemView*>()) {
        if (view->isVisible() && view->model()->rowCount() > 1 && view->accessibleName() != "Open characters") {
            const int stretch = std::min(50, view->model()->rowCount() - 1);
            inputs.emplace_back([view, stretch](int turn) {
                QTest::keyClick(view, (turn / stretch) % 2 == 0 ? Qt::Key_Down : Qt::Key_Up);
            });
        }
    }
    for (QLineEdit* field : content.findChildren<QLineEdit*>()) {
        if (field->isVisible() && field->property("search").toBool()) {
            inputs.emplace_back([field](int turn) {
                const auto letter = static_cast<Qt::Key>(Qt::Key_A + ((turn / 2) % 26));
                QTest::keyClick(field, turn % 2 == 0 ? letter : Qt::Key_Backspace);
            });
        }
    }
    return inputs;
}

} // namespace

class PagesBenchmark : public QObject {
    Q_OBJECT

private slots:
    static void inputToRepaintOnEveryPage() {
        SettingStore settings;
        Workspace workspace(settings);
        const Recovery recovery(workspace);
        MainWindow window(workspace);
        window.resize(1280, 800);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        std::vector<double> all;
        forEachPage(window, workspace, [&](const QString& page, double firstView) {
            report(page + ", first view", {firstView, oneFrame}, "ms", 1);
            makeAnEdit(window, workspace);
            QTest::qWait(page.startsWith("Library") ? 1000 : 100);
            std::vector<double> times{firstView};
            QStringList medians;
            for (const auto& input : inputsOn(*window.centralWidget(), workspace)) {
                for (int turn = 0; turn < 100; ++turn) {
                    times.push_back(millisecondsOf([&] {
                        input(turn);
                        for (int round = 0; round < 3; ++round) {
                            QCoreApplication::processEvents();
                        }
                    }));
                }
                medians << QString::number(percentile({times.end() - 100, times.end()}, 50), 'f', 1);
            }
            report(page + " (medians " + medians.join(u' ') + "), 99th percentile", {percentile(times, 99), oneFrame},
                   "ms", 1);
            std::ranges::copy(times, std::back_inserter(all));
            if (workspace.area() == Area::Characters) {
                workspace.undoGroup().undo();
            }
        });
        report("Any input on any page, 99th percentile", {percentile(all, 99), oneFrame}, "ms", 1);
    }
};

const bool isPagesBenchmarkRegistered = registerTest<PagesBenchmark>();

} // namespace heldenhaus::tests

#include "pages_benchmark.moc"
