#include "core/bundled/bundled.h"
#include "tests/core/support/hero.h"

namespace heldenhaus::tests {
namespace {

SettingLibrary settingsWith(std::vector<SettingSource> sources) {
    sources.insert(sources.end(), builtInSettings().begin(), builtInSettings().end());
    return SettingLibrary(std::move(sources));
}

QString faultsOf(const SettingLibrary& library, const SettingSource& source) {
    QStringList faults;
    for (const SettingFinding& finding : library.check(source)) {
        faults.append(text(keyOf(finding.severity)) + ' ' + text(keyOf(finding.fault)) + ' ' +
                      text(finding.place.value_or(EntryRef{.id = finding.key}).id));
    }
    return faults.join(", ");
}

} // namespace

class InheritanceTest : public QObject {
    Q_OBJECT

private slots:
    static void aSettingAddsReplacesAndHides() {
        const SettingLibrary library = settingsWith({homeSource(
            R"("constants": {"skill_points": 15},)"
            R"("edges": [{"name": "Juggler"}, {"name": "Luck"}], "hidden": [{"kind": "edge", "id": "Ace"}])")});
        Hero hero(*library.findNamed("HOME"));
        QCOMPARE(hero.skillPoints(), 15);
        QCOMPARE(hero.attributePoints(), 5);
        QCOMPARE(hero.answer(choosingEdge("ace")), "unknown_entry");
        QCOMPARE(hero.answer(choosingEdge("juggler")), "ok");
        hero.freeEdge("luck");
        QCOMPARE(hero.derived().bennies.total, 3);
        QVERIFY(!hero.character().rules.constants.honourFolkMaximum);
        QVERIFY(library.find(SettingId("core"))->edges.find(EdgeId("ace")) != nullptr);
    }

    static void faults_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* members, const char* expected) {
            QTest::newRow(name) << text(members) << text(expected);
        };
        row("ranks", R"("constants": {"veteran_from": 3})", "error ranks_out_of_order ");
        row("constant", R"("constants": {"default_folk": "ent"})", "error unknown_reference default_folk");
        row("reference", R"("skills": [{"name": "Cooking", "attribute": "charm"}])", "error unknown_reference cooking");
        row("hidden reference", R"("hidden": [{"kind": "edge", "id": "fame"}])", "warning unknown_reference famous");
        row("required", R"("edges": [{"name": "A", "requires": [{"type": "edge", "edge": "a"}]}])", "error cycle a");
        row("brought", R"("edges": [{"name": "A", "effects": [{"type": "grant_edge", "edge": "a"}]}])",
            "error cycle a");
        row("level", R"("hindrances": [{"name": "Dull"}])", "error no_level dull");
        row("options", R"("folks": [{"name": "Ent", "choices": [{"name": "Bark", "options": []}]}])",
            "error no_options ent");
        row("trait", R"("skills": [{"name": "Vigor", "attribute": "vigor"}])", "error trait_twice vigor");
        row("size",
            R"("folks": [{"name": "Ent", "effects": [{"type": "stat", "stat": "size", "amount": 1},)"
            R"({"type": "stat", "stat": "toughness", "amount": 1}]}])",
            "warning size_and_toughness ent");
        row("hidden", R"("hidden": [{"kind": "power", "id": "wish"}])", "warning hidden_unknown wish");
    }

    static void faults() {
        QFETCH(const QString, members);
        QTEST(faultsOf(builtInLibrary(), homeSource(members.toStdString())), "expected");
    }

    static void aSettingWithoutAWholeBaseIsNotOffered() {
        SettingSource home = homeSource(R"("revision": 1)");
        home.extends = SettingId("lost");
        QCOMPARE(faultsOf(builtInLibrary(), home), "error unknown_base lost");
        QVERIFY(!settingsWith({home}).find(home.own.id));

        SettingSource lost = home;
        std::swap(lost.own.id, lost.extends);
        QCOMPARE(faultsOf(settingsWith({home, lost}), home), "error extends_cycle home");

        home.extends = {};
        QCOMPARE(faultsOf(builtInLibrary(), home), "error missing_constant attribute_points");
    }

    static void aRoleThatNamesNothingKnownIsAWarning() {
        const SettingSource home = homeSource(R"("roles": [{"name": "Smith", "edges": ["brawny", "brawney"]}])");
        QCOMPARE(faultsOf(builtInLibrary(), home), "warning unknown_reference smith");
    }

    static void edgesThatBringEachOtherCountOnce() {
        Hero hero(homeSetting(R"("edges": [{"name": "A", "effects": [{"type": "grant_edge", "edge": "b"}]},)"
                              R"({"name": "B", "effects": [{"type": "grant_edge", "edge": "a"}]}])"));
        QCOMPARE(hero.major("heroic").edge("a").edges(), "a b");
        QCOMPARE(hero.hindrancePoints(), 0);
    }

    static void anEndlessChainOfGrantsExhaustsNoStack() {
        SettingSource source = homeSource(R"("revision": 1)");
        const auto link = [](std::size_t index) { return EdgeId("link-" + std::to_string(index)); };
        for (std::size_t index = 0; index < mostListEntries; ++index) {
            Edge edge;
            edge.id = link(index);
            edge.effects = {{GrantEdge{link(index + 1)}}};
            source.own.edges.put(edge);
        }
        QCOMPARE(faultsOf(builtInLibrary(), source), "error unknown_reference link-9999");
        Hero hero(extended(builtIn("heldenhaus"), source));
        QVERIFY(hero.freeEdge("link-0").edges().startsWith("link-0 link-1 link-2"));
    }

    static void aRepeatedEdgeWithCountlessEffectsOverflowsNoSum() {
        Edge edge;
        edge.id = EdgeId("vast");
        edge.repeat = Repeat::Freely;
        edge.effects.resize(mostListEntries, {StatBonus{Stat::Parry, 1000}});
        Character character = newCharacter(builtIn("core"));
        character.rules.edges.put(edge);
        character.creation.edges.resize(mostEdgesAndHindrances, {edge.id});
        QVERIFY(evaluate(character).derived.parry.total > 0);
    }
};

const bool isInheritanceRegistered = registerTest<InheritanceTest>();

} // namespace heldenhaus::tests

#include "inheritance_test.moc"
