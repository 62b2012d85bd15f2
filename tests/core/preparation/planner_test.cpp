#include "core/base/random.h"
#include "core/bundled/bundled.h"
#include "core/evaluation/review.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/scripts/plan_target_file.h"
#include "tests/core/preparation/exhaustive_search.h"
#include "tests/core/support/hero.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

class PlannerTest : public QObject {
    Q_OBJECT

    static PlanOutcome planned(const std::string& json, const std::string& setting = "core") {
        return plan(readPlanRequest(json).value().target, builtIn(setting));
    }

    static bool hasFault(const Character& character) {
        return std::ranges::any_of(evaluate(character).findings,
                                   [](const Finding& finding) { return severityOf(finding.code) != Severity::Info; });
    }

    /// Few points, short ranks and few traits, so that small targets need many advances.
    static Setting smallWorld(Random& random) {
        Setting setting = builtIn("core");
        Constants& constants = setting.constants;
        constants.attributePoints = random.between(0, 2);
        constants.skillPoints = random.between(0, 4);
        constants.seasonedFrom = random.between(2, 4);
        constants.veteranFrom = constants.seasonedFrom + random.between(2, 3);
        const Setting full = setting;
        for (const auto& skill : full.skills) {
            if (skill->core ? skill->id.str() != "athletics"
                            : skill->attribute.str() == "smarts" && skill->id.str() > "n") {
                setting.skills.remove(skill->id.str());
            }
        }
        return setting;
    }

private slots:
    static void itMatchesAnExhaustiveSearch() {
        const int cases =
            qEnvironmentVariableIsSet("PROPERTY_CASES") ? qEnvironmentVariableIntValue("PROPERTY_CASES") : 8;
        int possible = 0;
        for (int seed = 0; seed < cases; ++seed) {
            Random random{static_cast<std::uint64_t>(seed)};
            const Setting setting = smallWorld(random);
            const auto die = [&](int least, int most) { return Die{.level = random.between(least, most)}; };
            PlanTarget target{.folk = FolkId(random.chance(0.6) ? "human" : "android"),
                              .dice = {{TraitId("agility"), die(2, 3)},
                                       {TraitId("strength"), die(1, 2)},
                                       {TraitId("vigor"), die(2, 2)},
                                       {TraitId("smarts"), die(1, 1)},
                                       {TraitId("spirit"), die(1, 1)},
                                       {TraitId("fighting"), die(2, 4)},
                                       {TraitId("athletics"), die(1, 3)}}};
            for (const char* edge : {"block", "brute", "quick", "alertness", "first-strike"}) {
                if (random.chance(0.35)) {
                    target.edges.push_back({.edge = EdgeId(edge)});
                }
            }
            for (const auto& [hindrance, level] :
                 {std::pair("curious", HindranceLevel::Major), {"loyal", HindranceLevel::Minor}}) {
                if (random.chance(0.5)) {
                    target.hindrances.push_back({.hindrance = HindranceId(hindrance), .level = level});
                }
            }
            const PlanOutcome outcome = plan(target, setting, std::chrono::hours(1));
            const std::int64_t found = outcome ? outcome->character.granted.count : -1;
            const std::int64_t fewest = ExhaustiveSearch(target, setting).fewest().value_or(-1);
            QVERIFY2(found == fewest, qPrintable(QString("Seed %1: %2 against %3").arg(seed).arg(found).arg(fewest)));
            QVERIFY(!outcome || (outcome->isProvenBest && !hasFault(outcome->character)));
            possible += outcome ? 1 : 0;
        }
        QVERIFY(possible > cases / 3);
    }

    static void generatedCharactersNeedNoMoreAdvancesWhenPlanned() {
        const Setting& setting = builtIn("heldenhaus");
        std::uint64_t seed = 0;
        for (const char* role : {"warrior", "mage", "noble", "rogue"}) {
            for (const Rank rank : allOf<Rank>()) {
                const Character original =
                    generate({.role = RoleId(role), .rank = rank, .seed = ++seed}, setting, builtInNames()).value();
                const Character rebuilt = planAnew(original, setting).value().character;
                QVERIFY2(rebuilt.granted <= original.granted, role);
                QVERIFY(evaluate(rebuilt).forNextEdge.dice == evaluate(original).forNextEdge.dice &&
                        rebuilt.gear == original.gear);
            }
        }
    }

    static void anEldersOwnSkillPointsAreUsed() {
        const Plan elder =
            planned(
                R"({"attributes": {"smarts": "d10", "spirit": "d8", "vigor": "d6"}, "hindrances": {"Alt": "major", "curious": "major"}, "edges": ["power-points", "arcane-background-magic"],
            "skills": {"common-knowledge": "d8", "persuasion": "d6", "notice": "d6", "fighting": "d4", "survival": "d4", "healing": "d4", "research": "d6", "occult": "d6", "spellcasting": "d12"}})")
                .value();
        QCOMPARE(elder.character.granted, Halves{});
    }

    static void whatAnEdgeRequiresIsAddedAndTheRankIsWaitedFor() {
        const Plan fencer = planned(R"({"edges": ["improved-block"]})").value();
        const Hero hero(fencer.character);
        QCOMPARE(fencer.character.granted, whole<Halves>(8));
        QCOMPARE(hero.edges() + hero.die("fighting"), "block improved-blockd8");
        QVERIFY(!fencer.fillers.empty() && !hasFault(fencer.character));
        const Hero master(planned(R"({"skills": {"fighting": "d12+1"}, "edges": ["professional"]})").value().character);
        QCOMPARE(master.die("fighting"), "d12+1");
    }

    static void anImpossibleTargetNamesItsObstacle() {
        for (const auto& [target, fault, subject] :
             std::initializer_list<std::tuple<std::string, PlannerFault, std::string>>{
                 {R"({"attributes": {"agility": "d6"}, "edges": ["quick"]})", PlannerFault::DieTooLow, "quick"},
                 {R"({"skills": {"fighting": "d6"}, "edges": ["improved-block"]})", PlannerFault::DieTooLow, "block"},
                 {R"({"skills": {"fighting": "d12+1"}})", PlannerFault::AboveMaximum, "fighting"},
                 {R"({"folk": "dwarf", "attributes": {"vigor": "d4"}})", PlannerFault::BelowStartingDie, "vigor"},
                 {R"({"edges": ["flying"]})", PlannerFault::UnknownEntry, "flying"},
                 {R"({"edges": [{"edge": "scholar", "detail": "fighting"}]})", PlannerFault::DetailNotAllowed,
                  "scholar"},
                 {R"({"edges": [{"edge": "professional", "detail": "fihgting"}]})", PlannerFault::UnknownEntry,
                  "fihgting"},
                 {R"({"skills": {"fighting": "d8", "Kämpfen": "d6"}})", PlannerFault::GivenTwice, "fighting"},
                 {R"({"hindrances": {"loyal": "major"}})", PlannerFault::NoSuchLevel, "loyal"}}) {
            const PlanObstacle obstacle = planned(target).error();
            QCOMPARE(obstacle.fault, fault);
            QCOMPARE(obstacle.subject.id, subject);
        }
    }

    static void aLinguistsLanguagesCostNothing() {
        const Plan linguist =
            planned(
                R"-({"attributes": {"smarts": "d6"}, "edges": ["linguist"], "skills": {"Language (Elvish)": "d6", "language-orcish": "d6"}})-")
                .value();
        QCOMPARE(Hero(linguist.character).die("language-elvish") + Hero(linguist.character).die("language-orcish"),
                 "d6d6");
        QCOMPARE(linguist.character.creation.steps.size(), 1U);
        QCOMPARE(planAnew(linguist.character, builtIn("core")).value().character.granted, Halves{});
    }

    static void anEdgeForAWeaponIsEarnedWithItsSkill() {
        for (const std::string skills : {"", R"("fighting": "d10")"}) {
            const Hero hero(planned(R"-({"edges": ["Trademark Weapon (Long Sword)"], "skills": {)-" + skills + "}}")
                                .value()
                                .character);
            QCOMPARE(hero.die("athletics"), "d4");
            QCOMPARE(hero.die("fighting"), skills.empty() ? "d8" : "d10");
        }
    }

    static void aChoiceThatWouldExceedTheTargetStaysOpen() {
        const char* target = R"({"folk": "half-orc", "attributes": {"strength": "d4", "vigor": "d4"}})";
        const Character orc = planned(target, "heldenhaus").value().character;
        QCOMPARE(Hero(orc).die("strength") + Hero(orc).die("vigor"), "d4d4");
        QCOMPARE(openSlots(orc), std::vector{SlotId("orc-blood")});
    }

    static void outOfTimeItGivesItsBestAndSaysSo() {
        const PlanTarget target =
            readPlanRequest(
                R"({"attributes": {"agility": "d12", "vigor": "d12"}, "skills": {"fighting": "d12", "notice": "d10", "stealth": "d10"}})")
                .value()
                .target;
        const Plan hasty = plan(target, builtIn("core"), PlanTime(0)).value();
        QVERIFY(!hasty.isProvenBest && !hasFault(hasty.character));
    }

    static void theShortestWayWaitsForTheNextRanksAttributeStep() {
        Hero hero(builtIn("core"));
        hero.play(1).raise("agility");
        const std::vector<Waypoint> way = shortestWay(hero.character(), EdgeId("quick"), builtIn("core")).value();
        QCOMPARE(way.size(), 3U);
        QVERIFY(!way[0].what && way[0].price == whole<Halves>(2));
        QVERIFY(way[1].what == Advance::What(TraitStep{TraitId("agility")}) && way[1].reached.sides() == 8);
    }
};

const bool isPlannerTestRegistered = registerTest<PlannerTest>();

} // namespace heldenhaus::tests

#include "planner_test.moc"
