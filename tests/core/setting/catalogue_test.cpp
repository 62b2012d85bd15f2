#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "tests/core/support/hero.h"

namespace heldenhaus::tests {
namespace {

/// Works towards an edge in play, and confirms nothing but double cost and unused points.
class Career {
public:
    explicit Career(const Setting& setting) : m_setting(&setting), m_hero(setting) { m_hero.play(100); }

    void reach(const Edge& edge) {
        if (findBy(m_hero.sheet().edges, &HeldEdge::edge, edge.id) != nullptr) {
            return;
        }
        const std::string namedTrait = edge.among.empty() ? "notice" : edge.among.front().str();
        const std::string detail = edge.detail == DetailKind::Trait ? namedTrait : "";
        for (const Requirement& requirement : edge.requirements) {
            meet(requirement, detail);
        }
        while (m_hero.sheet().forNextEdge.rank < edge.rank && m_objections.isEmpty()) {
            passAnAdvance();
        }
        take(addingEdge(edge.id.str(), detail));
    }

    [[nodiscard]] const Hero& hero() const { return m_hero; }
    [[nodiscard]] const QStringList& objections() const { return m_objections; }

private:
    void take(const Step& step) {
        QString answer = m_hero.answer(step);
        if (answer == "double_cost") {
            answer = m_hero.answer(step, Confirmed::Yes);
        }
        if (answer != "ok") {
            m_objections.append(answer);
        }
    }

    void passAnAdvance() { take(addingEdge("connections", std::to_string(m_hero.sheet().advances.size()))); }

    /// Attributes rise at creation, since play allows only one step in a rank.
    void raiseTo(const std::string& trait, Die die) {
        const bool isAttribute = m_hero.trait(trait).isAttribute();
        if (isAttribute) {
            take(ReopenCreation{});
        }
        for (int level = m_hero.trait(trait).die.level; level < die.level; ++level) {
            take(raising(trait));
        }
        if (isAttribute) {
            m_hero.take(FinishCreation{});
        }
    }

    void meet(const Requirement& requirement, const std::string& detail) {
        std::visit(
            Overloaded{
                [&](const NeedsTrait& need) { raiseTo(need.trait.empty() ? detail : need.trait.str(), need.die); },
                [&](const NeedsEdge& need) { reach(*m_setting->edges.find(need.edge)); },
                [&](const NeedsHindrance& need) { take(AddHindrance{need.hindrance}); },
                [&](const NeedsArcaneBackground&) { reach(*m_setting->edges.find(EdgeId("arcane-background-magic"))); },
                [&](const NeedsArcaneSkill& need) { raiseTo("spellcasting", need.die); },
                [&](const NeedsAnyOf& need) { meet(need.options.front(), detail); },
                [](const auto&) {},
            },
            requirement.what);
    }

    const Setting* m_setting;
    Hero m_hero;
    QStringList m_objections;
};

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    static void counts() {
        const Setting& core = builtIn("core");
        QCOMPARE(core.attributes.size(), 5U);
        QCOMPARE(core.skills.size(), 32U);
        QCOMPARE(core.hindrances.size(), 57U);
        QCOMPARE(core.edges.size(), 138U);
        QCOMPARE(core.powers.size(), 54U);
        QCOMPARE(core.folks.size(), 10U);
        QVERIFY(core.items.size() >= 150);
        int levels = 0;
        for (const auto& hindrance : core.hindrances) {
            levels += (hindrance->minor ? 1 : 0) + (hindrance->major ? 1 : 0);
        }
        QCOMPARE(levels, 80);
    }

    static void everyEntryIsDescribedAndFoundInBothLanguages() {
        QStringList faulty;
        for (const auto& setting : builtInLibrary().settings()) {
            const Character character = newCharacter(*setting);
            const RuleBook book(character, *setting);
            forEachEntryType([&]<class E>() {
                for (const auto& entry : setting->of<E>()) {
                    if (entry->summary.en.empty() || entry->summary.de.empty() ||
                        text(entry->id.str()).replace("armour", "armor") != text(slug(entry->name.en)) ||
                        book.find<E>(entry->name.de) != entry) {
                        faulty.append(text(entry->id.str()));
                    }
                }
            });
        }
        QCOMPARE(faulty.join(' '), "");
    }

    static void theBuiltInSettingsHaveNoFaults() {
        QCOMPARE(builtInSettings().size(), 6U);
        for (const SettingSource& source : builtInSettings()) {
            QVERIFY2(builtInLibrary().check(source).empty(), source.own.id.str().c_str());
        }
    }

    static void everyEdgeCanBeReachedLegally() {
        for (const Setting* setting : {&builtIn("core-revised"), &builtIn("heldenhaus")}) {
            for (const auto& edge : setting->edges) {
                Career career(*setting);
                career.reach(*edge);
                const Hero& hero = career.hero();
                QVERIFY2(career.objections().isEmpty(),
                         qPrintable(text(edge->id.str()) + ": " + career.objections().join(' ')));
                QVERIFY(hero.edges().split(' ').contains(text(edge->id.str())));
                QVERIFY(!hero.has(FindingCode::RequirementUnmet));
                QVERIFY(!hero.has(FindingCode::RequirementMetLate));
                QVERIFY(!hero.has(FindingCode::AttributeTwiceInRank));
                QVERIFY(!hero.has(FindingCode::Overspent));
            }
        }
    }

    static void eachGenreHasItsRolesAndNames() {
        for (const char* id : {"frontier", "modern", "future"}) {
            const Setting& setting = builtIn(id);
            const Eras& eras = setting.constants.eras;
            QVERIFY2(std::ranges::count_if(
                         setting.roles, [&](const auto& role) { return !role->extra && belongsTo(*role, eras); }) >= 10,
                     id);
            QVERIFY2(std::ranges::any_of(
                         setting.nameLists,
                         [&](const auto& list) { return belongsTo(*list, eras) && list->given.size() >= 50; }),
                     id);
        }
        QVERIFY(!belongsTo(*builtIn("heldenhaus").items.share("assault-rifle"), builtIn("heldenhaus").constants.eras));
    }
};

const bool isCatalogueRegistered = registerTest<CatalogueTest>();

} // namespace heldenhaus::tests

#include "catalogue_test.moc"
