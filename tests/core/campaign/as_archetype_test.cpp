#include "core/bundled/bundled.h"
#include "core/town/as_archetype.h"
#include "tests/core/campaign/town.h"
#include "tests/core/support/hero.h"

namespace heldenhaus::tests {

class AsArchetypeTest : public QObject {
    Q_OBJECT

private slots:
    static void eachClass_data() {
        QTest::addColumn<QString>("vocation");
        QTest::addColumn<int>("level");
        // Agility, Smarts, Spirit, Strength and Vigor.
        QTest::addColumn<QString>("dice");
        QTest::addColumn<QString>("newEdges");
        const auto row = [](const char* vocation, int level, const char* dice, const char* newEdges) {
            QTest::newRow(qPrintable(text(vocation) + QString(" %1").arg(level)))
                << text(vocation) << level << text(dice) << text(newEdges);
        };
        row("warrior", 1, "d6 d4 d6 d8 d8", "brawny");
        row("warrior", 6, "d8 d4 d6 d8 d8", "mighty-blow block");
        row("warrior", 15, "d8 d4 d6 d12 d10", "berserk frenzy improved-block");
        row("mage", 1, "d6 d8 d6 d4 d4", "arcane-background-magic");
        row("mage", 6, "d6 d10 d8 d4 d6", "new-powers power-points");
        row("mage", 15, "d6 d12 d10 d4 d8", "wizard rapid-recharge");
        row("ranger", 1, "d8 d6 d6 d6 d6", "woodsman");
        row("ranger", 6, "d10 d6 d6 d8 d8", "dead-shot dodge");
        row("ranger", 15, "d12 d6 d6 d10 d10", "marksman alertness");
        row("guard", 1, "d6 d4 d6 d6 d8", "soldier");
        row("guard", 6, "d6 d4 d6 d8 d8", "alertness nerves-of-steel");
        row("guard", 15, "d8 d4 d6 d10 d10", "provoke block improved-block");
        row("builder", 1, "d6 d4 d6 d4 d6", "");
        row("builder", 6, "d8 d6 d6 d4 d6", "mr-fix-it");
        row("builder", 15, "d12 d8 d6 d4 d8", "mcgyver");
    }

    static void eachClass() {
        QFETCH(const QString, vocation);
        QFETCH(const int, level);
        QFETCH(const QString, newEdges);
        const std::map<QString, Aptitudes> recruits{{"warrior", {{100, 10, 5, 3, 4}}},
                                                    {"mage", {{40, 2, 4, 20, 5}}},
                                                    {"ranger", {{70, 8, 14, 6, 6}}},
                                                    {"guard", {{90, 6, 4, 3, 4}}},
                                                    {"builder", {{50, 3, 8, 4, 4}}}};
        const std::map<int, Rank> ranks{{1, Rank::Novice}, {6, Rank::Seasoned}, {15, Rank::Heroic}};
        Town town;
        town.recruit("Ulf", vocation.toStdString(), recruits.at(vocation)).raiseTo("Ulf", level);
        const Hero hero(asArchetype(town.who("Ulf"), builtInTownRules(), builtIn("heldenhaus"), Language::English));

        QStringList dice;
        for (const char* attribute : {"agility", "smarts", "spirit", "strength", "vigor"}) {
            dice << hero.die(attribute);
        }
        QTEST(dice.join(u' '), "dice");
        QCOMPARE(hero.sheet().rank, ranks.at(level));
        for (const QString& edge : newEdges.split(u' ', Qt::SkipEmptyParts)) {
            QVERIFY2(hero.edges().split(u' ').contains(edge), qPrintable(edge + " is not in: " + hero.edges()));
        }
        for (const Finding& finding : hero.sheet().findings) {
            QVERIFY2(severityOf(finding.code) == Severity::Info,
                     qPrintable(text(keyOf(finding.code)) + u' ' + text(finding.subject.id)));
        }
    }

    static void whatTheDiceDoNotAllowIsLeftOut() {
        Town town;
        town.recruit("Ulf", "warrior", {{10, 1, 1, 1, 1}}).raiseTo("Ulf", 3);
        const Hero hero(asArchetype(town.who("Ulf"), builtInTownRules(), builtIn("heldenhaus"), Language::English));
        QVERIFY(!hero.edges().contains("brawny"));
        QVERIFY(!hero.has(FindingCode::RequirementUnmet));
        QVERIFY(!hero.has(FindingCode::BelowMinStrength));
    }
};

const bool isAsArchetypeTestRegistered = registerTest<AsArchetypeTest>();

} // namespace heldenhaus::tests

#include "as_archetype_test.moc"
