#include "tests/random_steps.h"
#include "tests/ui/support/driver.h"
#include "ui/documents/character_controller.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace heldenhaus::tests {
namespace {

Rows randomRows(std::mt19937& random) {
    Rows rows;
    for (int id = 0; id < 12; ++id) {
        if (random() % 3 != 0) {
            const std::string title = std::array{"red fox", "red hen", "grey fox"}.at(random() % 3);
            rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(random() % (rows.size() + 1)),
                        {.id = QString::number(id),
                         .title = toQString(title),
                         .passesFilter = random() % 5 != 0,
                         .search = SearchText(title)});
        }
    }
    return rows;
}

Rows rowsOf(const QAbstractItemModel& model) {
    Rows rows;
    for (int place = 0; place < model.rowCount(); ++place) {
        rows.push_back(rowAt(model.index(place, 0)));
    }
    return rows;
}

std::map<QString, QPersistentModelIndex> indexesById(const QAbstractItemModel& model) {
    std::map<QString, QPersistentModelIndex> indexes;
    for (int place = 0; place < model.rowCount(); ++place) {
        indexes.emplace(rowAt(model.index(place, 0)).id, model.index(place, 0));
    }
    return indexes;
}

void commitRandomStep(std::mt19937& random, CharacterDocument& document) {
    const Step step = randomStep(random, document.character(), document.setting());
    if (Outcome outcome = heldenhaus::apply(document.character(), step, document.setting(), Confirmed::Yes)) {
        CharacterController(document, nullptr).replace(*std::move(outcome), "Step");
    }
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    static void rowsChangeWithoutAResetAndIndexesFollowTheirIds() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): every run is to be alike
        RowModel model;
        RowFilter filter;
        filter.setSourceModel(&model);
        const QAbstractItemModelTester modelTester(&model);
        const QAbstractItemModelTester filterTester(&filter);
        const QSignalSpy resets(&filter, &QAbstractItemModel::modelReset);
        for (int round = 0; round < 300; ++round) {
            const QString query = std::array{"", "fox", "red"}.at(random() % 3);
            filter.setQuery(query);
            const auto inModel = indexesById(model);
            const auto inFilter = indexesById(filter);
            Rows rows = randomRows(random);
            model.setRows(rows);
            QVERIFY(rowsOf(model) == rows);
            std::erase_if(rows, [&](const Row& row) { return !row.passesFilter || !row.title.contains(query); });
            QVERIFY(rowsOf(filter) == rows);
            for (const auto& [before, after] :
                 {std::pair(inModel, indexesById(model)), std::pair(inFilter, indexesById(filter))}) {
                for (const auto& [id, index] : before) {
                    QCOMPARE(index.row(), after.contains(id) ? after.at(id).row() : -1);
                }
            }
        }
        QCOMPARE(resets.count(), 0);
    }

    static void rowsWithOneIdAreBothKept() {
        RowModel model;
        const QAbstractItemModelTester tester(&model);
        model.setRows({{.id = "axe"}});
        model.setRows({{.id = "axe"}, {.id = "axe"}, {.id = "axe"}});
        QCOMPARE(indexesById(model).size(), 3U);
    }

    static void theModelsOfALiveEditorStayConsistent() {
        const App app(built());
        for (const PageId page : allOf<PageId>()) {
            app.window().currentEditor()->showPage(page);
        }
        const auto models = app.window().findChildren<RowModel*>();
        const auto filters = app.window().findChildren<QSortFilterProxyModel*>();
        QVERIFY(models.size() > 10);
        QCOMPARE(filters.size(), models.size());
        std::deque<QAbstractItemModelTester> testers;
        for (qsizetype index = 0; index < models.size(); ++index) {
            testers.emplace_back(models.at(index));
            testers.emplace_back(filters.at(index));
        }
        std::mt19937 random(2); // NOLINT(bugprone-random-generator-seed): every run is to be alike
        for (const PageId page : allOf<PageId>()) {
            app.window().currentEditor()->showPage(page);
            for (int count = 0; count < 12; ++count) {
                commitRandomStep(random, app.document());
            }
        }
        for (std::size_t page = 0; app.document().undoStack().canUndo(); ++page) {
            app.window().currentEditor()->showPage(static_cast<PageId>(page % enumCount<PageId>));
            app.document().undoStack().undo();
        }
        QVERIFY(app.character() == built());
    }

    static void aSearchFindsUmlautsHoweverTheyAreTyped() {
        RowModel model;
        RowFilter filter;
        filter.setSourceModel(&model);
        Rows rows;
        for (const auto& attribute : usualSetting().attributes) {
            rows.push_back({.id = toQString(attribute->id.str()), .search = searchTextOf({.name = attribute->name})});
        }
        model.setRows(rows);
        for (const char* typed : {"staerke", "starke", "STÄRKE", "strength"}) {
            filter.setQuery(typed);
            QCOMPARE(filter.rowCount(), 1);
            QCOMPARE(rowAt(filter.index(0, 0)).id, "strength");
        }
    }

    static void enterTakesTheClosestMatchOfASearch() {
        const App app(built());
        openTab(app.window(), "Edges");
        type(app.window(), "Search in: Catalogue: Edges", "luck");
        QTest::keyClick(app.window().focusWidget(), Qt::Key_Return);
        settle();
        QCOMPARE(titlesIn(app.window(), "Taken: Edges"), QStringList{"Luck"});
    }

    static void undoAndRedoLoseNothing() {
        const QTemporaryDir folder;
        const SettingStore settings(folder.path());
        for (unsigned seed = 0; seed < 10; ++seed) {
            std::mt19937 random(seed);
            CharacterDocument document(built(), {}, settings);
            QUndoStack& undo = document.undoStack();
            std::map<int, Character> history{{0, document.character()}};
            for (int count = 0; count < 100; ++count) {
                commitRandomStep(random, document);
                history.emplace(undo.index(), document.character());
            }
            QVERIFY(undo.count() > 15);
            const auto isAsItWas = [&] {
                const Character& then = history.at(undo.index());
                return document.character() == then && document.sheet() == evaluate(then);
            };
            while (undo.canUndo()) {
                undo.undo();
                QVERIFY2(isAsItWas(), qPrintable(QString("seed %1, undo to %2").arg(seed).arg(undo.index())));
            }
            QVERIFY(!document.isModified());
            while (undo.canRedo()) {
                undo.redo();
                QVERIFY2(isAsItWas(), qPrintable(QString("seed %1, redo to %2").arg(seed).arg(undo.index())));
            }
        }
    }
};

const bool isModelsRegistered = registerTest<ModelsTest>();

} // namespace heldenhaus::tests

#include "models_test.moc"
