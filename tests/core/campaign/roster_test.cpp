#include "core/bundled/bundled.h"
#include "tests/core/campaign/town.h"

namespace heldenhaus::tests {

class RosterTest : public QObject {
    Q_OBJECT

    /// The least and the most of each value among the adventurers, as in "1-3 0.2-0.6".
    template <class E, class T> static QString spansOf(const Town& town, EnumArray<E, T> Adventurer::* member) {
        QStringList spans;
        for (const E key : allOf<E>()) {
            const auto valueOf = [&](const Adventurer& each) { return (each.*member)[key]; };
            const auto [least, most] = std::ranges::minmax_element(town.campaign().adventurers, {}, valueOf);
            spans << QString("%1-%2").arg(valueOf(*least)).arg(valueOf(*most));
        }
        return spans.join(u' ');
    }

private slots:
    static void recruitsFillTheirRanges_data() {
        QTest::addColumn<QString>("talents");
        QTest::addColumn<QString>("personality");
        QTest::newRow("warrior") << "70-150 8-22 3-12 1-8 1-10" << "0.2-0.8 0.2-0.6 0.5-1 0-0.2";
        QTest::newRow("mage") << "25-65 1-3 1-8 12-28 3-14" << "0.2-0.6 0.3-0.9 0.2-0.6 0.1-0.3";
        QTest::newRow("ranger") << "45-100 4-14 8-20 3-12 3-14" << "0.2-0.6 0-0.4 0.2-0.6 0.7-1";
        QTest::newRow("guard") << "50-120 3-10 2-8 1-5 1-6" << "0.2-0.6 0.5-1 0.2-0.6 0-0";
        QTest::newRow("builder") << "30-70 1-6 4-14 2-8 2-10" << "0.2-0.6 0.8-1 0-0 0-0";
    }

    static void recruitsFillTheirRanges() {
        Town town;
        town.take(Recruit{.vocation = ClassId(QTest::currentDataTag()), .count = 1000});
        QTEST(spansOf(town, &Adventurer::aptitudes), "talents");
        QTEST(spansOf(town, &Adventurer::personality), "personality");
    }

    static void generatedNamesAreUnique() {
        Town town;
        for (const Language language : {Language::English, Language::English, Language::German}) {
            town.take(Recruit{.vocation = ClassId("guard"), .count = 600, .language = language});
        }
        std::set<std::string> names;
        std::ranges::transform(town.campaign().adventurers, std::inserter(names, names.end()), &Adventurer::name);
        QCOMPARE(std::ssize(names), 1800);
        QVERIFY(!names.contains(""));
    }

    static void recruitingWithoutTheBuildingAsks() {
        Town town;
        const std::string step = R"({"do": "recruit", "class": "ranger", "name": "Wen"})";
        QCOMPARE(town.answer(step), "no_class_building");
        QVERIFY(town.lastObjection().isQuestion);
        QCOMPARE(town.build("Lodge", "ranger-lodge").answer(step), "ok");
        QCOMPARE(town.who("Wen").level, 1);
        QCOMPARE(town.state("Wen"), "idle");
        QCOMPARE(town.answer(R"({"do": "destroy_building", "name": "Lodge"})"), "ok");
        QCOMPARE(town.answer(step), "no_class_building");
    }

    static void xpCarriesOver() {
        Town town;
        town.recruit("Ulf").take(AwardXp{AdventurerId("Ulf"), 110});
        QCOMPARE(town.who("Ulf").level, 3);
        QCOMPARE(town.who("Ulf").xp, 6);
        QCOMPARE(xpToLeave(3, builtInTownRules()), 102);
        QCOMPARE(town.who("Ulf").aptitudes[Aptitude::Str], 14);
        QCOMPARE(town.who("Ulf").aptitudes[Aptitude::Agi], 7);
        QCOMPARE(town.rating("Ulf", Rating::MaxHp), 110.0);
        QCOMPARE(town.rating("Ulf", Rating::Attack), 16.1);
    }

    static void abilitiesAddBeforeTheyMultiply() {
        Town town;
        town.recruit("Ulf").recruit("Ida", "mage", {{40, 2, 4, 20, 5}});
        town.recruit("Wen", "ranger", {{70, 8, 14, 6, 6}}).recruit("Gus", "guard", {{90, 6, 4, 3, 4}});
        for (const char* name : {"Ulf", "Ida", "Wen", "Gus"}) {
            town.take(AwardXp{AdventurerId(name), 47965});
            QCOMPARE(town.who(name).level, 15);
            QCOMPARE(town.who(name).xp, 0);
        }
        QCOMPARE(town.rating("Ulf", Rating::MaxHp), 153.0);
        QCOMPARE(town.rating("Ulf", Rating::Attack), 85.215);
        QCOMPARE(town.rating("Ulf", Rating::Defence), 13.0);
        QCOMPARE(town.rating("Ida", Rating::Attack), 136.64);
        QCOMPARE(town.rating("Ida", Rating::Defence), 4.0);
        QCOMPARE(town.rating("Wen", Rating::Attack), (42 + 4) * 1.35 * 1.5);
        QCOMPARE(town.rating("Wen", Rating::Dodge), 0.15);
        QCOMPARE(town.rating("Wen", Rating::Critical), 0.26);
        QCOMPARE(town.rating("Gus", Rating::MaxHp), 268.0);
        QCOMPARE(town.rating("Gus", Rating::Attack), 37.0);
        QCOMPARE(town.rating("Gus", Rating::Defence), 19.0);
    }

    static void level20IsTheTop() {
        Town town;
        town.recruit("Bo", "builder", {{50, 3, 8, 4, 4}}).take(AwardXp{AdventurerId("Bo"), 5'000'000});
        QCOMPARE(town.who("Bo").level, 20);
        QCOMPARE(town.rating("Bo", Rating::Attack), 0.0);
        QCOMPARE(town.rating("Bo", Rating::Repair), 9.75);
        QCOMPARE(town.rating("Bo", Rating::MaxHp), 188.0);
    }

    static void refusals_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const char* step, const char* reason = "out_of_range") {
            QTest::newRow(name) << text(step) << text(reason);
        };
        row("hp above the maximum", R"({"do": "set_hp", "who": "Ulf", "hp": 101})");
        row("negative hp", R"({"do": "set_hp", "who": "Ulf", "hp": -1})");
        row("greed", R"({"do": "recruit", "class": "mage", "personality": {"greed": 1.01}})");
        row("safety", R"({"do": "edit_adventurer", "who": "Ulf", "personality": {"safety": -0.01}})");
        row("negative xp", R"({"do": "award_xp", "who": "Ulf", "xp": -1})");
        row("negative days", R"({"do": "advance", "days": -1})");
        row("over 100 years", R"({"do": "advance", "days": 36001})");
        row("stars", R"({"do": "edit_adventurer", "who": "Ulf", "loadout": {"stars": 4}})");
        row("danger", R"({"do": "add_bounty", "name": "Rats", "kind": "hunt", "danger": 2})");
        row("kind", R"({"do": "add_bounty", "name": "Rats", "kind": "bake"})", "unknown_name");
        row("class", R"({"do": "recruit", "class": "bard"})", "unknown_name");
        row("stranger", R"({"do": "award_xp", "who": "Zed", "xp": 1})", "unknown_name");
        row("nameless", R"({"do": "add_building", "name": " ", "type": "inn"})", "name_needed");
        row("harming a lodger", R"({"do": "set_hp", "who": "Kai", "hp": 9})", "lodger_is_safe");
        row("shrinking a lodger", R"({"do": "edit_adventurer", "who": "Kai", "stats": {"hp": 9}})", "lodger_is_safe");
        row("ambiguous", R"({"do": "award_xp", "who": "Twin", "xp": 1})", "ambiguous_name");
        row("no guard", R"({"do": "assign_post", "who": "Ulf", "building": "Inn"})", "not_a_guard");
    }

    static void refusals() {
        QFETCH(const QString, step);
        Town town;
        town.build("Inn", "inn").recruit("Ulf").recruit("Twin").recruit("Twin").recruit("Kai").lodge("Kai", "Inn");
        QTEST(town.answer(step.toStdString()), "reason");
    }

    static void anIdTellsNamesakesApart() {
        Town town;
        town.recruit("Twin").recruit("Twin");
        const AdventurerId second = town.campaign().adventurers.at(1).id;
        QCOMPARE(town.answer(settingHp("twin", 7)), "ambiguous_name");
        QVERIFY(town.lastObjection().other.contains(second.str()));
        QCOMPARE(town.answer(settingHp(second.str(), 7)), "ok");
        QCOMPARE(town.campaign().adventurers.at(0).hp, 100);
        QCOMPARE(town.campaign().adventurers.at(1).hp, 7);
    }

    static void aHundredYearsMayPass() { QCOMPARE(Town().take(PassDays{36000}).campaign().day, 36000); }
};

const bool isRosterTestRegistered = registerTest<RosterTest>();

} // namespace heldenhaus::tests

#include "roster_test.moc"
