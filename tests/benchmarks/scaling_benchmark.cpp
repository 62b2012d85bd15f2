#include "core/bundled/bundled.h"
#include "core/character/rule_book.h"
#include "core/import/programs/importer.h"
#include "core/steps/apply.h"
#include "tests/benchmarks/measuring.h"
#include "tests/benchmarks/towns.h"
#include "tests/large_texts.h"
#include "tests/linux_process.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

class ScalingBenchmark : public QObject {
    Q_OBJECT

    static void compare(const QString& what, const std::function<void()>& tenfold, const std::function<void()>& usual) {
        report("Ten times the " + what + ", time", timesOf(tenfold, usual, 9), "ms", 12);
        report("Ten times the " + what + ", memory", {peakMemoryOf(tenfold), peakMemoryOf(usual)}, "kB", 12);
    }

    static std::function<void()> passing(const Campaign& campaign, int days) {
        return [campaign, days] {
            QCOMPARE(heldenhaus::apply(campaign, PassDays{days}, builtInLibrary()).value().day, days);
        };
    }

private slots:
    static void archetypes() {
        const auto loading = [](qsizetype count) {
            return [files = filesAmong({thousandArchetypes()}, {"*.hero"}).mid(0, count)] {
                std::vector<std::pair<Character, Sheet>> loaded;
                for (const QString& path : files) {
                    const Character character = loadArchetype(path).value();
                    loaded.emplace_back(character, evaluate(character));
                }
            };
        };
        compare("archetypes (1,000 and 100)", loading(1000), loading(100));
    }

    static void advances() {
        const auto typing = [](int rounds) {
            Character character = newCharacter(benchmarkSetting());
            character.creation.finished = true;
            for (int round = 0; round < rounds; ++round) {
                const std::string detail = std::to_string(round);
                for (const Advance::What& what : std::initializer_list<Advance::What>{
                         EdgePick{EdgeId("trademark-weapon"), detail},
                         HindrancePick{HindranceId("phobia"), HindranceLevel::Major, detail},
                         TraitStep{TraitId("fighting")},
                         EdgePick{EdgeId("improved-trademark-weapon"), detail},
                         HindranceRelief{HindranceId("phobia"), detail, true},
                     }) {
                    character.advances.push_back({.what = what});
                }
            }
            embedDefinitions(character, benchmarkSetting());
            return [character] {
                const Step step = SetProfile{{{ProfileField::Name, "A"}}};
                const Sheet sheet = evaluate(heldenhaus::apply(character, step, benchmarkSetting()).value());
                QCOMPARE(sheet.hindrances.size() * 2, sheet.edges.size());
            };
        };
        compare("advances (1,250 and 125, a key in the name)", typing(250), typing(25));
    }

    static void importedText() {
        const Importer importer{builtInLibrary()};
        const auto importing = [&](const std::string& text) {
            return [&importer, text] { QVERIFY(importer.read(text).has_value()); };
        };
        for (const PaddedBlock& block : paddedBlocks()) {
            compare(QString("%1 (200,000 and 20,000)").arg(block.name), importing(block.withPieces(200'000)),
                    importing(block.withPieces(20'000)));
        }
        const std::string html = "<h1>Ogre</h1><p>Attributes: Vigor d10</p>";
        compare("stat blocks in HTML (1,000 and 100)", importing(repeated(html, 1000)), importing(repeated(html, 100)));
    }

    static void adventurers() {
        compare("adventurers (1,000 and 100, a year)", passing(busyTown(1000), 360), passing(busyTown(100), 360));
    }

    static void houses() {
        compare("houses (1,000 and 100, ten years)", passing(townOfHouses(1000), 3600),
                passing(townOfHouses(100), 3600));
    }

    static void days() {
        const Campaign campaign = busyTown(100, townOfHouses(100));
        compare("days (36,000 and 3,600)", passing(campaign, 36'000), passing(campaign, 3600));
    }

    static void aCenturyFor100Houses() {
        report("A century for 100 houses", {timesOf(passing(townOfHouses(100), 36'000), [] {}).first, 1000}, "ms", 1);
    }
};

const bool isScalingBenchmarkRegistered = registerTest<ScalingBenchmark>();

} // namespace heldenhaus::tests

#include "scaling_benchmark.moc"
