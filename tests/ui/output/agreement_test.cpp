#include "app/cli/command_line.h"
#include "core/bundled/bundled.h"
#include "tests/test_registry.h"
#include "tests/ui/support/fixtures.h"
#include "ui/output/export_formats.h"
#include "ui/storage/bundled.h"
#include "ui/wording/language.h"

#include <QTemporaryDir>
#include <QTextDocument>
#include <QTextStream>

namespace heldenhaus::tests {

class AgreementTest : public QObject {
    Q_OBJECT

    /// What a reader sees of the character in the output of the current row.
    static QString outputFor(const Character& character, Language language = Language::English) {
        QFETCH(const QString, output);
        const QTemporaryDir folder;
        const QString file = written(folder.filePath("in.hero"), character);
        const QString result = folder.filePath("out");
        QStringList arguments{"heldenhaus-cli", "show", file, "--lang", toQString(keyOf(language))};
        if (output != "show") {
            arguments[1] = "export";
            arguments << "--format" << output << "-o" << result;
        }
        QString printed;
        QTextStream stream(&printed);
        if (runCommandLine(arguments, stream, stream) != ExitStatus::Fine) {
            giveUp(printed);
        }
        if (output == "show") {
            return printed.simplified();
        }
        if (!exportFormat(output).isText()) {
            return QString::fromUtf8(outputOf("pdftotext", {"-raw", result, "-"})).simplified();
        }
        const QString text = QString::fromUtf8(bytesOf(result));
        QTextDocument page(text);
        if (output == "html") {
            page.setHtml(text);
        } else if (output == "markdown") {
            page.setMarkdown(text);
        }
        return page.toPlainText().simplified();
    }

    /// Every format for characters that people read, and `show`.
    static void addOutputs() {
        QTest::addColumn<QString>("output");
        QTest::newRow("show") << "show";
        for (const ExportFormat& format : exportFormats()) {
            const bool showsAPart = QStringList{"tents", "powers", "blank", "token"}.contains(format.key);
            if (format.contents != Contents::OneCampaign && format.suffix != "json" && !showsAPart) {
                QTest::newRow(qPrintable(format.key)) << format.key;
            }
        }
    }

    static Character caster(bool hasPoints) {
        return built({SetFreeBuild{.on = true}, addingEdge("arcane-background-magic"), AddPower{PowerId("blast")},
                      SetHouseRule{HouseRule::NoPowerPoints, !hasPoints}});
    }

private slots:
    static void cleanup() { setLanguage(Language::English); }

    static void aPowerCostsTheSameEverywhere_data() { addOutputs(); }
    static void aPowerCostsTheSameEverywhere() {
        // A stat block names powers without their cost.
        QFETCH(const QString, output);
        const bool namesCost = output != "text" && output != "markdown";
        VERIFY_CONTAINS(outputFor(caster(true)), namesCost ? "3 PP" : "Powers: Blast;");
        const QString text = outputFor(caster(false));
        QCOMPARE(text.contains("Roll −2"), namesCost);
        QVERIFY2(!text.contains("PP") && !text.contains("(3)"), qPrintable(text));
    }

    static void aFolksAbilitiesAndChoicesShowEverywhere_data() { addOutputs(); }
    static void aFolksAbilitiesAndChoicesShowEverywhere() {
        VERIFY_CONTAINS(outputFor(built({SetFolk{FolkId("dwarf")}})), "Low Light Vision");
        const Character open = built({SetFolk{FolkId("elementkin")}});
        const Character chosen = built({SetFolk{FolkId("elementkin")}, FillSlot{{.option = OptionId("earth")}}});
        QCOMPARE(outputFor(chosen).count("Earth"), outputFor(open).count("Earth") + 1);
    }

    static void nothingOfABundledCharacterIsMissing_data() { addOutputs(); }
    static void nothingOfABundledCharacterIsMissing() {
        const QStringList paths = bundledArchetypes();
        for (qsizetype index = 0; index < paths.size(); index += 3) {
            const Language language = index % 2 == 0 ? Language::English : Language::German;
            const Character character = loadAnyArchetype(paths[index], builtInLibrary()).value();
            // Lines break anywhere, so spaces do not count.
            const QString text = outputFor(character, language).remove(u' ').replace(u'−', u'-');
            const Description description = describe(character, character.rules);
            QFETCH(const QString, output);
            const bool isStatBlock = output == "text" || output == "markdown";
            QStringList names;
            for (const NamedTexts* list : {&description.edges, &description.hindrances, &description.abilities}) {
                std::ranges::transform(*list, std::back_inserter(names), [&](const NamedText& entry) {
                    const QString& name =
                        isStatBlock && list == &description.abilities ? entry.nameInStatBlock : entry.name;
                    return entry.isBookkeeping || entry.isChoice ? QString() : name;
                });
            }
            std::ranges::transform(description.skills, std::back_inserter(names), &TraitWords::name);
            std::ranges::transform(description.powers, std::back_inserter(names), &PowerWords::name);
            for (const QString& name : names) {
                QVERIFY2(text.contains(name.simplified().remove(u' ').replace(u'−', u'-')),
                         qPrintable(paths[index] + ": " + name));
            }
        }
    }
};

const bool isAgreementTestRegistered = registerTest<AgreementTest>();

} // namespace heldenhaus::tests

#include "agreement_test.moc"
