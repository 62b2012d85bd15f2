#include "core/bundled/bundled.h"
#include "core/files/setting_file.h"
#include "tests/test_registry.h"
#include "ui/characters/editor/character_editor.h"
#include "ui/characters/pages/edge_choice.h"
#include "ui/kit/widgets/row_list.h"

#include <QLineEdit>
#include <QTemporaryDir>

namespace heldenhaus::tests {

class EditingBenchmark : public QObject {
    Q_OBJECT

    /// Twenty advances, half of them edges, and twenty items.
    static Character legendary(const Setting& setting) {
        Character character = newCharacter(setting);
        const auto take = [&](const Step& step) {
            character = apply(character, step, setting, Confirmed::Yes).value_or(character);
        };
        take(FinishCreation{});
        take(GrantAdvances{whole<Halves>(21)});
        std::for_each_n(setting.edges.begin(), 10, [&](const auto& edge) { take(AddEdge{{.edge = edge->id}}); });
        for (const auto& skill : setting.skills) {
            if (evaluate(character).budgets.advances.total > whole<Halves>(1)) {
                take(RaiseTrait{skill->id});
            }
        }
        std::for_each_n(setting.items.begin(), 20, [&](const auto& item) { take(AddItem{.item = item->id}); });
        return character;
    }

    QTemporaryDir m_folder;
    SettingStore m_store{m_folder.path()};
    std::shared_ptr<const Setting> m_setting = m_store.library().find(defaultSettingId());
    Step m_raise = RaiseTrait{TraitId("vigor")};

private slots:
    void applyAndEvaluate() {
        const Character character = legendary(*m_setting);
        Rank rank = Rank::Novice;
        QBENCHMARK { rank = evaluate(apply(character, m_raise, *m_setting).value()).rank; }
        QCOMPARE(rank, Rank::Legendary);
    }

    void keystrokeIn2000Entries() {
        Setting large = *m_setting;
        large.constants.eras.clear();
        // A few edges are not offered to a new hero.
        for (int copy = 0; large.edges.size() < 2050; ++copy) {
            Edge edge = **(m_setting->edges.begin() + (copy % static_cast<int>(m_setting->edges.size())));
            edge.id = EdgeId(std::to_string(copy));
            large.edges.put(edge);
        }
        large.id = SettingId("large");
        QVERIFY(m_store.save({.own = large, .extends = m_setting->id}));
        CharacterDocument document(newCharacter(large), {}, m_store);
        QWidget window;
        auto* list = new RowList("edges", RowShape::TwoLines, &window);
        list->resize(400, 400);
        list->setRows(edgeRows(CharacterController(document, nullptr), {}));
        const std::unique_ptr<QLineEdit> field(list->makeSearchField());
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QVERIFY(list->model()->rowCount() >= 2000);
        const QStringList typed{"s", "st", "sta", "star", "stark", ""};
        int key = 0;
        QBENCHMARK {
            field->setText(typed.at(key++ % typed.size()));
            QCoreApplication::processEvents();
        }
    }
};

const bool isEditingBenchmarkRegistered = registerTest<EditingBenchmark>();

} // namespace heldenhaus::tests

#include "editing_benchmark.moc"
