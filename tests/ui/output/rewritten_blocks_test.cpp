#include "core/bundled/bundled.h"
#include "core/import/programs/importer.h"
#include "tests/test_registry.h"
#include "tests/ui/output/exported.h"
#include "ui/storage/bundled.h"
#include "ui/wording/files/import_words.h"

#include <QRegularExpression>
#include <QTest>

#include <random>

namespace heldenhaus::tests {

class RewrittenBlocksTest : public QObject {
    Q_OBJECT

    /// A block of ours, taken apart.
    struct Parts {
        QString name;
        std::vector<std::pair<QString, QStringList>> lists;
    };

    using Layout = QString (*)(const Parts&);

    static Parts partsOf(const QString& block) {
        static const QRegularExpression fieldEnd(R"(; (?=[\w ]+: )(?![^(]*\)))");
        static const QRegularExpression entryEnd(R"(, (?![^(]*\)))");
        const QStringList lines = block.split(u'\n', Qt::SkipEmptyParts);
        Parts parts{.name = lines.front() + (lines.contains("Wild Card") ? " (Wild Card)" : "")};
        for (const QString& line : lines.mid(1)) {
            if (line.startsWith(u'•')) {
                parts.lists.back().second << line.mid(2);
            } else if (line.contains(u':') && !line.endsWith(u'.')) {
                for (const QString& field : line.split(fieldEnd)) {
                    parts.lists.emplace_back(field.section(u':', 0, 0),
                                             field.section(u':', 1).trimmed().split(entryEnd, Qt::SkipEmptyParts));
                }
            }
        }
        return parts;
    }

    static bool areAbilities(const QString& label) { return label == "Special Abilities"; }

    static QString written(const Parts& parts, const QString& head, const auto& section) {
        QString text = head.arg(parts.name);
        for (const auto& [label, entries] : parts.lists) {
            text += areAbilities(label) ? "\nSpecial Abilities:\n- " + entries.join("\n- ") + u'\n'
                                        : section(label, entries);
        }
        return text;
    }

    static QString asTable(const Parts& parts) {
        return written(parts, "## %1\n| Field | Value |\n|---|---|\n",
                       [](const QString& label, const QStringList& entries) {
                           return QString("| **%1** | %2 |\n").arg(label, entries.join(", "));
                       });
    }

    static QString asForumPost(const Parts& parts) {
        return written(parts, "[size=5]%1[/size]\n", [](const QString& label, const QStringList& entries) {
            return QString("[b]%1:[/b] %2\n").arg(label, entries.join("; "));
        });
    }

    static QString asBulletsWithDashes(const Parts& parts) {
        return written(parts, "# %1\n", [](const QString& label, QStringList entries) {
            entries.replaceInStrings(QRegularExpression(label == "Gear" ? R"( \((.*\d.*)\)$)" : "$^"), R"( — \1)");
            return entries.size() == 1 ? QString("\n%1: %2\n").arg(label, entries.front())
                                       : QString("\n## %1\n\n- %2\n").arg(label, entries.join("\n- "));
        });
    }

    static QString asYaml(const Parts& parts) {
        return written(parts, "name: \"%1\"\n", [](const QString& label, const QStringList& entries) {
            return QString(entries.size() == 1 ? "%1: \"%2\"\n" : "%1:\n  - \"%2\"\n")
                .arg(label.toLower().replace(u' ', u'_'), entries.join("\"\n  - \""));
        });
    }

    static QString asCopiedPage(const Parts& parts) {
        return written(parts, "%1\n", [](const QString& label, const QStringList& entries) {
            if (label == "Attributes" || label == "Skills") {
                return label + u'\n' +
                       entries.join(u'\n').replace(
                           QRegularExpression(R"( (d\d+)$)", QRegularExpression::MultilineOption), "\n\\1") +
                       u'\n';
            }
            return label + (label == "Parry" || label == "Toughness" ? "\n" : ": ") + entries.join(", ") + u'\n';
        });
    }

    static QString asNarrowColumn(const Parts& parts) {
        return written(parts, "%1\n", [](const QString& label, const QStringList& entries) {
            return QString(label + ": " + entries.join(", "))
                       .replace(QRegularExpression(R"((.{28,}?) (?!\d+\b))"), "\\1\n") +
                   u'\n';
        });
    }

    static QString asWebPage(const Parts& parts) {
        QString html = "<h1>" + parts.name.toHtmlEscaped() + "</h1>";
        for (const auto& [label, entries] : parts.lists) {
            const bool isList = entries.size() > 1 || areAbilities(label);
            html += QString(isList ? "<h2>%1</h2><table><tr><th>Name</th><th>Notes</th></tr>" : "<p>%1: ").arg(label);
            for (const QString& entry : entries) {
                const QString text = entry.toHtmlEscaped();
                const QRegularExpression gap(areAbilities(label) ? "^(.*?): (.*)" : R"(^([\w ]*) (d\d.*))");
                html += isList ? "<tr><td>" + QString(text).replace(gap, R"(\1</td><td>\2)") + "</td></tr>" : text;
            }
            html += isList ? "</table>" : "</p>";
        }
        return html;
    }

    static constexpr std::array<Layout, 7> layouts{
        asTable, asForumPost, asBulletsWithDashes, asYaml, asCopiedPage, asNarrowColumn, asWebPage};

    static std::vector<Parts> bundledBlocks() {
        std::vector<Parts> blocks;
        for (const QString& path : bundledArchetypes() + bestiaryPaths(builtInLibrary())) {
            blocks.push_back(partsOf(exportOf("text", loadAnyArchetype(path, builtInLibrary()).value())));
        }
        return blocks;
    }

    static QString valuesOf(const Import& import) {
        const Character& character = import.characters.front().character;
        return QString::number(import.characters.size()) + toQString(character.profile[ProfileField::Name]) +
               essenceOf(character) + movesOf(character);
    }

private slots:
    static void everyLayoutReadsTheSameOrSaysWhatItMissed() {
        const Importer importer(builtInLibrary());
        int marked = 0;
        int silent = 0;
        const std::vector<Parts> blocks = bundledBlocks();
        for (const Parts& parts : blocks) {
            const Import usual = importer.read(asForumPost(parts).toStdString()).value();
            for (const Layout layout : layouts) {
                const Import read = importer.read(layout(parts).toStdString()).value();
                if (valuesOf(read) != valuesOf(usual)) {
                    ++(countRemarks(read, RemarkGroup::NotUnderstood) > countRemarks(usual, RemarkGroup::NotUnderstood)
                           ? marked
                           : silent);
                    qWarning().noquote() << layout(parts) << "\nwas" << valuesOf(usual) << "\nbecame" << valuesOf(read);
                }
            }
        }
        QCOMPARE(silent, 0);
        QVERIFY(std::int64_t{marked} * 50 < std::ssize(blocks) * std::ssize(layouts));
    }

    static void aFigureThatChangesNothingIsMarkedWhereverItStands() {
        const Importer importer(builtInLibrary());
        const QStringList figures{"but 7d20 at night", "but +17 at night", "but Shots 77 at night"};
        int missed = 0;
        for (unsigned seed = 0; Parts parts : bundledBlocks()) {
            std::mt19937 random(seed++);
            QStringList& entries = parts.lists.at(random() % parts.lists.size()).second;
            const QString& figure = figures.at(static_cast<qsizetype>(random() % 3));
            entries[static_cast<qsizetype>(random() % static_cast<unsigned>(entries.size()))] += " (" + figure + ")";
            const QString block = layouts.at(random() % layouts.size())(parts);
            const ImportNotes notes = importer.read(block.toStdString()).value().characters.at(0).notes;
            if (std::ranges::none_of(notes, [&](const ImportNote& note) {
                    return groupOf(note.remark) == RemarkGroup::NotUnderstood &&
                           toQString(note.subject).contains(figure.section(u' ', 1, 1));
                })) {
                qWarning().noquote() << block;
                ++missed;
            }
        }
        QCOMPARE(missed, 0);
    }
};

const bool isRewrittenBlocksTestRegistered = registerTest<RewrittenBlocksTest>();

} // namespace heldenhaus::tests

#include "rewritten_blocks_test.moc"
