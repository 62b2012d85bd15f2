#include "core/planning/planner.h"
#include "tests/benchmarks/measuring.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

class PreparationBenchmark : public QObject {
    Q_OBJECT

private slots:
    static void generating() {
        std::vector<double> times;
        times.reserve(200);
        std::ignore = generatedHero(0);
        for (int number = 0; number < 200; ++number) {
            times.push_back(
                millisecondsOf([&] { QCOMPARE(generatedHero(number, Rank::Legendary).granted, whole<Halves>(16)); }));
        }
        report("Generate a Legendary character, median", {percentile(times, 50), 20}, "ms", 1);
        report("Generate a Legendary character, 99th percentile", {percentile(times, 99), 20}, "ms", 1);
    }

    static void planning() {
        std::vector<double> times;
        int proven = 0;
        for (int number = 0; number < 200; ++number) {
            const Character character = generatedHero(number);
            times.push_back(millisecondsOf(
                [&] { proven += planAnew(character, benchmarkSetting()).value().isProvenBest ? 1 : 0; }));
        }
        report("Plan, median", {percentile(times, 50), 100}, "ms", 1);
        report("Plan, 99th percentile", {percentile(times, 99), 100}, "ms", 1);
        report("Plan, slowest", {percentile(times, 100), 100}, "ms", 1);
        qInfo("Plans proven best: %d of 200", proven);
    }

    /// Only the edges and the three best skills are given, so the attributes and all other skills are open.
    static void planningWithOpenDice() {
        std::vector<double> times;
        int proven = 0;
        for (int number = 0; number < 60; ++number) {
            const Character character = generatedHero(number);
            Sheet sheet = evaluate(character);
            PlanTarget target{.folk = character.creation.folk, .hindrances = character.creation.hindrances};
            for (const HeldEdge& held : sheet.edges) {
                target.edges.push_back({held.edge, held.detail});
            }
            std::erase_if(sheet.traits, [](const TraitLine& trait) { return trait.isAttribute(); });
            std::ranges::stable_sort(sheet.traits, std::greater(),
                                     [](const TraitLine& trait) { return trait.die.level; });
            for (const TraitLine& skill : std::span(sheet.traits).first(3)) {
                target.dice[skill.id] = skill.die;
            }
            times.push_back(millisecondsOf([&] {
                const PlanOutcome planned = plan(target, benchmarkSetting());
                proven += planned && planned->isProvenBest ? 1 : 0;
            }));
        }
        qInfo("Plan with open dice: median %.1f ms, slowest %.1f ms, proven best %d of 60", percentile(times, 50),
              percentile(times, 100), proven);
    }
};

const bool isPreparationBenchmarkRegistered = registerTest<PreparationBenchmark>();

} // namespace heldenhaus::tests

#include "preparation_benchmark.moc"
