#include "core/bundled/bundled.h"
#include "core/evaluation/casting.h"
#include "tests/benchmarks/measuring.h"
#include "tests/test_registry.h"
#include "ui/documents/library_index.h"
#include "ui/output/export_formats.h"
#include "ui/storage/bundled.h"
#include "ui/storage/import_files.h"
#include "ui/wording/character/power_words.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSignalSpy>
#include <QTextDocument>

#include <nlohmann/json.hpp>

namespace heldenhaus::tests {

class FilesBenchmark : public QObject {
    Q_OBJECT

    /// What the sheet says, as one plain table.
    static QString tableOf(const Character& character) {
        const Sheet sheet = evaluate(character);
        const CharacterWords words(character, sheet, character.rules);
        QString html =
            "<h1>" + displayName(character) + "</h1><table border='1' width='100%' style='page-break-after: always'>";
        const auto add = [&](const QString& name, const QString& text) {
            html += "<tr><td>" + name.toHtmlEscaped() + "</td><td>" + text.toHtmlEscaped() + "</td></tr>";
        };
        for (const TraitLine& trait : sheet.traits) {
            if (trait.die.isTrained()) {
                add(words.name(trait.id), dieText(trait.die));
            }
        }
        for (const auto& [stat, sum] : {std::pair(Stat::Parry, sheet.derived.parry),
                                        {Stat::Toughness, sheet.derived.toughness},
                                        {Stat::Pace, sheet.derived.pace},
                                        {Stat::Size, sheet.derived.size}}) {
            add(toQString(keyOf(stat)), number(sum.total));
        }
        for (const HeldHindrance& held : sheet.hindrances) {
            add(words.hindrance(held.hindrance, held.level, held.detail),
                words.hindranceSummary(held.hindrance, held.level));
        }
        for (const HeldEdge& held : sheet.edges) {
            add(words.edge(held.edge, held.detail), words.summary(refTo(held.edge)));
        }
        for (const HeldPower& held : sheet.powers) {
            add(words.name(held.power),
                castingText(castingOf(*character.rules.powers.find(held.power), character, sheet)) +
                    words.summary(refTo(held.power)));
        }
        for (const Attack& attack : sheet.attacks) {
            add(words.attackName(attack),
                words.name(attack.skill) + attackRollText(attack) + damageText(attack.damage.value_or(Damage())));
        }
        for (const Possession& row : character.gear) {
            add(words.name(row.item), weightText(character.rules.items.find(row.item)->weight));
        }
        QStringList advances;
        for (std::size_t index = 0; index < sheet.advances.size(); ++index) {
            advances << words.advance(index);
        }
        add("Advances", joined(advances));
        return html + "</table>";
    }

private slots:
    static void loadAndEvaluate() {
        const QStringList files = filesAmong({thousandArchetypes()}, {"*.hero"});
        std::size_t seen = 0;
        const auto ours = [&] {
            std::ranges::for_each(
                files, [&](const QString& path) { seen += evaluate(loadArchetype(path).value()).traits.size(); });
        };
        const auto parsing = [&] {
            std::ranges::for_each(
                files, [&](const QString& path) { seen += nlohmann::json::parse(readFile(path).value()).size(); });
        };
        report("Load and evaluate 1,000 archetypes", timesOf(ours, parsing), "ms", 2);
        QVERIFY(seen > 0);
    }

    static void aHundredSheets() {
        const QTemporaryDir folder;
        ExportJob job;
        QString html;
        for (int number = 0; number < 100; ++number) {
            const Character hero = generatedHero(number);
            html += tableOf(hero);
            job.subjects.emplace_back(exportable(hero, builtInLibrary()));
        }
        const auto ours = [&] {
            QVERIFY(exportFormat("pdf").save(folder.filePath("ours.pdf"), job, Language::English).has_value());
        };
        const auto tables = [&] {
            QTextDocument document;
            document.setHtml(html);
            QPdfWriter writer(folder.filePath("tables.pdf"));
            document.print(&writer);
        };
        report("100 sheets as PDF", timesOf(ours, tables), "ms", 0.5);
    }

    static void theLibrary() {
        const QString folder = thousandArchetypes();
        std::vector<double> times;
        for (int run = 0; run < 5; ++run) {
            const SettingStore settings;
            LibraryIndex index(settings);
            times.push_back(millisecondsOf([&] {
                index.setFolders({folder});
                while (index.isScanning()) {
                    QSignalSpy(&index, &LibraryIndex::changed).wait(60'000);
                }
            }));
            QCOMPARE(std::ssize(index.entries()),
                     1000 + bundledArchetypes().size() + bestiaryPaths(builtInLibrary()).size());
        }
        report("List 1,000 archetypes and the bundled ones", {percentile(times, 50), 1000}, "ms", 1);
    }

    static void importing() {
        const QTemporaryDir folder;
        for (int number = 0; number < 1000; ++number) {
            const Character character = generatedHero(number);
            const QString text = exportFormat(number % 2 == 0 ? "text" : "foundry")
                                     .text({.subjects = {ExportedCharacter{character}}}, Language::English);
            QVERIFY(writeFile(folder.filePath(QString::number(number) + ".txt"), text.toUtf8()).has_value());
        }
        const double time = millisecondsOf([&] {
            const Importer importer{builtInLibrary()};
            for (const QString& path : importSources({folder.path()})) {
                QVERIFY(saveIntoFolder(importFile(importer, path).value(), folder.filePath("out")).has_value());
            }
        });
        report("Import and save 1,000 files", {time, 10'000}, "ms", 1);
    }
};

const bool isFilesBenchmarkRegistered = registerTest<FilesBenchmark>();

} // namespace heldenhaus::tests

#include "files_benchmark.moc"
