#include "core/floor_plan/plan_findings.h"
#include "tests/ui/support/campaign_fixtures.h"
#include "tests/ui/support/driver.h"
#include "ui/campaign/plans/plan_canvas.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QUndoGroup>

namespace heldenhaus::tests {

class PlanEditorTest : public QObject {
    Q_OBJECT

    /// An empty sheet, whose squares the tests count from the middle of the grid.
    struct Sheet {
        Sheet() {
            openTab(app.window(), "Plans");
            app.expect(filling({}, {{"Name", "The Eel"}}));
            click(app.window(), "New plan…");
        }

        [[nodiscard]] PlanCanvas& canvas() const { return shown<PlanCanvas>(app.window(), "Floor plan"); }
        [[nodiscard]] const FloorPlan& plan() const {
            return *app.workspace().campaign().campaign().places.front().plan;
        }
        [[nodiscard]] Frame bounds(std::size_t space) const {
            return plan().spaces.at(space).shape.bounds().moved(Square() - FloorPlan::grid.middle());
        }
        [[nodiscard]] QPoint at(QPointF squares) const {
            return canvas().positionOf(squares + toRect(frameAt(FloorPlan::grid.middle())).topLeft());
        }

        void drag(QPointF from, QPointF to, Qt::KeyboardModifiers keys = {}) const {
            QTest::mousePress(&canvas(), Qt::LeftButton, keys, at(from));
            QTest::mouseMove(&canvas(), at(to));
            canvas().repaint();
            QTest::mouseRelease(&canvas(), Qt::LeftButton, keys, at(to));
            settle();
        }
        void clickAt(QPointF point, Qt::KeyboardModifiers keys = {}) const { drag(point, point, keys); }
        void press(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers with = {}) const {
            for (const Qt::Key key : keys) {
                QTest::keyClick(&canvas(), key, with);
                settle();
            }
        }

        App app;
    };

private slots:
    static void anInnOfTwoStoreysIsDrawnWithTheMouse() {
        const Sheet sheet;
        const QWidget& window = sheet.app.window();
        clickRow(window, "What to draw", "Taproom");
        sheet.drag({0.5, 0.5}, {3.5, 2.5});
        clickRow(window, "What to draw", "Kitchen");
        sheet.drag({4.5, 0.5}, {5.5, 2.5});
        click(window, "Door");
        sheet.clickAt({1.5, 3.1});
        sheet.clickAt({4.1, 1.5});
        click(window, "Window");
        sheet.clickAt({2.5, 0.1});
        click(window, "Stairs");
        sheet.clickAt({0.5, 0.3});
        click(window, "Furniture");
        type(window, "Search in: Furniture", "fireplace");
        sheet.clickAt({0.1, 1.9});
        QVERIFY(sheet.plan().furniture.at(0).symbol == SymbolId("fireplace") &&
                sheet.plan().furniture.at(0).back == Direction::West);
        click(window, "Select");
        VERIFY_CONTAINS(rowIn(window, "Key", "Ground floor").detail,
                        "1 Taproom: Stairs lead to where there is no floor.");

        openTab(window, "+ Floor");
        click(window, "Space");
        clickRow(window, "What to draw", "Guest room");
        sheet.drag({0.5, 0.5}, {5.5, 2.5});
        click(window, "Furnish");
        QVERIFY(findingsOf(sheet.plan()).empty() && sheet.plan().furniture.size() > 3);
        QVERIFY(sheet.bounds(1) == (Frame{4, 0, 2, 3}) && sheet.plan().spaces.at(2).floor == 1);
        QCOMPARE(sheet.plan().openings.size(), 3U);
        // The plan itself, and each edit.
        QCOMPARE(sheet.app.workspace().undoGroup().activeStack()->count(), 10);
    }

    static void wallsAreDraggedAndThingsMovedCopiedAndDeleted() {
        const Sheet sheet;
        sheet.drag({0.5, 0.5}, {2.5, 2.5});
        sheet.drag({3.5, 0.5}, {4.5, 2.5});
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it must outlast the edit.
        const FloorPlan drawn = sheet.plan();
        sheet.drag({2.5, 2.5}, {4.5, 4.5});
        VERIFY_CONTAINS(sheet.app.news(), "“Room” is in the way.");
        QVERIFY(sheet.plan() == drawn);

        sheet.press({Qt::Key_Escape, Qt::Key_Escape});
        sheet.drag({2.95, 1.5}, {2, 1.5});
        QVERIFY(sheet.bounds(0) == (Frame{0, 0, 2, 3}) && sheet.bounds(1) == (Frame{2, 0, 3, 3}));
        sheet.drag({-1, -1}, {6, 4});
        QCOMPARE(sheet.canvas().selection().spaces.size(), 2U);
        sheet.drag({0.5, 0.5}, {0.5, -2.5}, Qt::ControlModifier);
        QVERIFY(sheet.bounds(3) == (Frame{2, -3, 3, 3}));
        sheet.press({Qt::Key_Delete});
        QCOMPARE(sheet.plan().spaces.size(), 2U);

        sheet.clickAt({0.5, 0.5});
        sheet.press({Qt::Key_C, Qt::Key_V}, Qt::ControlModifier);
        sheet.press({Qt::Key_PageUp, Qt::Key_R});
        sheet.clickAt({1.5, 1});
        QVERIFY(sheet.bounds(2) == (Frame{0, 0, 3, 2}) && sheet.plan().spaces.at(2).floor == 1);
        click(sheet.app.window(), "Paint");
        sheet.drag({0.5, 1.5}, {0.5, 3.5});
        QCOMPARE(sheet.plan().spaces.at(2).shape.area(), 8);
    }

    static void theKeysDoItAll() {
        Sheet sheet;
        sheet.press({Qt::Key_Right, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return});
        const Frame drawn = sheet.bounds(0);
        QCOMPARE((drawn.width * 10) + drawn.height, 32);
        sheet.press({Qt::Key_4, Qt::Key_Return, Qt::Key_6, Qt::Key_Left, Qt::Key_Return, Qt::Key_1, Qt::Key_Space,
                     Qt::Key_Left});
        QVERIFY(sheet.plan().openings.size() == 1 && sheet.plan().stairs.size() == 1 &&
                sheet.bounds(0) == drawn.moved({-1, 0}));
        sheet.press({Qt::Key_Up}, Qt::ShiftModifier);
        QCOMPARE(sheet.bounds(0).height, 3);
        sheet.app.expect([](QDialog& dialog) {
            shown<QPlainTextEdit>(dialog, "Your notes").setPlainText("A key under the mat");
            filling({}, {{"Label", "Snug"}})(dialog);
        });
        sheet.press({Qt::Key_Return});
        VERIFY_CONTAINS(rowIn(sheet.app.window(), "Key", "1  Snug").detail, "Note: A key under the mat");
        sheet.press({Qt::Key_Escape, Qt::Key_Return});
        QVERIFY(!sheet.canvas().selection().empty());
    }

    static void whatIsPaintedInPartsLooksAsIfPaintedWhole() {
        const App app;
        app.workspace().setCampaign(millbrook({PutPlace{.name = "Manor", .blueprint = BlueprintId("manor")}}), {});
        openTab(app.window(), "Plans");
        auto& canvas = shown<PlanCanvas>(app.window(), "Floor plan");
        canvas.repaint();
        canvas.perform(RemoveThings{{.spaces = {SpaceId("pantry")}}});
        canvas.repaint();
        canvas.perform(FurnishSpaces{{SpaceId("hall")}});
        const QImage inParts = canvas.grab().toImage();
        canvas.setFloor(1);
        canvas.repaint();
        canvas.setFloor(0);
        const QImage whole = canvas.grab().toImage();
        int unlike = 0;
        for (const Square each : Frame{0, 0, whole.width(), whole.height()}.squares()) {
            unlike += std::abs(qGray(whole.pixel(each.x, each.y)) - qGray(inParts.pixel(each.x, each.y))) > 60 ? 1 : 0;
        }
        QVERIFY2(unlike < 20, qPrintable(QString::number(unlike)));
    }

    static void anEncounterIsGivenItsPlace() {
        App app;
        app.workspace().setCampaign(
            millbrook({PutPlace{.name = "Crypt", .blueprint = BlueprintId("crypt")}, PutEncounter{{.name = "Ghouls"}}}),
            {});
        openTab(app.window(), "Encounters");
        app.expect([](QDialog& dialog) {
            choose(dialog, "Where", "Crypt");
            settle();
            filling({{"Space", "Ground floor · 1 Mausoleum"}}, {})(dialog);
        });
        click(app.window(), "Name, notes, place…");
        VERIFY_CONTAINS(textIn(app.window()), "Crypt · Ground floor · 1 Mausoleum");
        app.expect(choosingFile(app.path("map.pdf")));
        click(app.window(), "Battle map…");
        VERIFY_CONTAINS(pdfText(app.path("map.pdf")), "A1 · Crypt · Ground floor");
    }

    static void aRoomIsBuiltTornDownAndBroughtBack() {
        App app;
        app.workspace().setCampaign(millbrook({PutHouse{.name = "Elm",
                                                        .type = HouseTypeId("manor"),
                                                        .standing = OwnerStandingId("noble"),
                                                        .treasury = whole<Money>(2000)}}),
                                    {});
        const auto house = [&] { return app.workspace().campaign().campaign().houses.front(); };
        openTab(app.window(), "Household");
        openTab(app.window(), "Rooms");
        app.expect([](QDialog& dialog) {
            clickRow(dialog, "Rooms and land", "Ballroom");
            click(dialog, "Build");
            VERIFY_CONTAINS(textIn(dialog), "That costs");
            clickRow(dialog, "Rooms and land", "Library");
            click(dialog, "Build");
        });
        click(app.window(), "Build…");
        QCOMPARE(inWholes(house().treasury), 500.0);
        VERIFY_CONTAINS(rowIn(app.window(), "Key", "library").detail, "Ready in 60 days");
        auto& canvas = shown<PlanCanvas>(app.window(), "Floor plan");
        QTest::keyClick(&canvas, Qt::Key_X, Qt::ControlModifier);
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.positionOf({20.5, 20.5}));
        QVERIFY(house().spaceOf(house().rooms->back()).shape.bounds() == (Frame{19, 19, 3, 3}));
        const House built = house();
        click(app.window(), "Delete");
        QCOMPARE(house().rooms->size() + 1, built.rooms->size());
        app.command("Undo");
        QVERIFY(house() == built);
        app.expect(pressing("Lay out anew", {"replaces what you have drawn"}));
        click(app.window(), "Another plan");
        QVERIFY(house().plan != built.plan && house().rooms == built.rooms);
    }
};

const bool isPlanEditorTestRegistered = registerTest<PlanEditorTest>();

} // namespace heldenhaus::tests

#include "plan_editor_test.moc"
