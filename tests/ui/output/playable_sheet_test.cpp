#include "app/cli/command_line.h"
#include "core/base/algorithms.h"
#include "tests/test_registry.h"
#include "tests/ui/support/fixtures.h"
#include "tests/ui/support/printed.h"
#include "ui/storage/layout_store.h"
#include "ui/wording/language.h"

#include <QTemporaryDir>
#include <QTest>

namespace heldenhaus::tests {

namespace {

QString lettersOf(const QString& format, const Character& character, const SheetLayout& layout = layoutOf()) {
    return lettersIn(
        printed(exportFormat(format).pages({.subjects = {ExportedCharacter{character}}, .layout = layout}), Paper::A4));
}

Description describedAfter(const std::vector<Step>& steps) { return describe(built(steps), usualSetting()); }

Character blockingMage() {
    return built({SetFreeBuild{.on = true}, addingEdge("arcane-background-magic"), addingEdge("new-powers"),
                  addingEdge("block"), addingEdge("improved-block"), addingEdge("dodge"), addingEdge("improved-dodge"),
                  AddPower{PowerId("bolt")}});
}

} // namespace

class PlayableSheetTest : public QObject {
    Q_OBJECT

private slots:
    static void whatIsUsedUpHasATrack() {
        const Description description =
            describedAfter({SetFreeBuild{.on = true}, addingEdge("arcane-background-magic"),
                            AddItem{ItemId("arrows-20"), 2}, AddItem{ItemId("small-bullets-50"), 3}});
        QStringList tallies;
        for (const Track& track : description.tracks) {
            if (track.isTally()) {
                tallies << track.label + ": " + QString::number(track.boxes.size());
            }
        }
        QCOMPARE(tallies, QStringList({"Power points: 10", "Arrows: 40", "Small Bullets (150 in all, 5 a box): 30"}));
    }

    static void aSkillSaysWhatHelpsAndHindersIt() {
        const Description description =
            describedAfter({SetFreeBuild{.on = true}, addingEdge("aristocrat"), AddHindrance{HindranceId("mean")}});
        const QString remark = findBy(description.skills, &TraitWords::name, "Persuasion")->remark;
        VERIFY_CONTAINS(remark, "−1 from Mean");
        VERIFY_CONTAINS(remark, "+2");
    }

    static void bookkeepingGivesWay() {
        const QString sheet = lettersOf("pdf", blockingMage());
        VERIFY_CONTAINS(sheet, "Alreadycounted:NewPowers,Block");
        QVERIFY(!sheet.contains("canbetakenagain"));
        const QString card = lettersOf("cards", blockingMage());
        QCOMPARE(card.count("Block"), 1);
        QCOMPARE(card.count("Dodge"), 2);
        QVERIFY(!card.contains("NewPowers"));
        VERIFY_CONTAINS(card, "Bolt:1PP·8″");
    }

    static void aLayoutChoosesAndOrdersTheSections() {
        SheetLayout layout = layoutOf();
        layout.sections = {Section::Powers, Section::Edges};
        const QString sheet = lettersOf("pdf", blockingMage(), layout);
        QVERIFY(!sheet.contains("Athletics") && !sheet.contains("Vulnerable"));
        QVERIFY(sheet.indexOf("Bolt") < sheet.indexOf("ImprovedBlock") && sheet.contains("Bolt"));
    }

    static void aLayoutSurvivesItsFile() {
        const SheetLayout layout{.name = "Für \u201Emich\u201C",
                                 .design = Design::Decorated,
                                 .accent = {0x00A0FF},
                                 .sections = {Section::Gear, Section::Skills},
                                 .hasEdgeTracks = false};
        QVERIFY(readLayout(writeLayout(layout)) == layout);
    }

    static void aBrokenLayoutIsNamedAndTheDefaultUsed() {
        const QTemporaryDir folder;
        const QString hero = written(folder.filePath("a.hero"), blockingMage());
        for (const auto& [members, cause] : {std::pair<QByteArray, QString>(R"("accent": "red")", "accent"),
                                             {R"("sections": ["gear", "gear"])", "sections[2]"},
                                             {R"("design": "baroque")", "decorated"}}) {
            const QString file = written(folder.filePath("my.layout"),
                                         R"({"format": "heldenhaus-layout", "version": 1, )" + members + "}");
            QString said;
            QTextStream stream(&said);
            QVERIFY(runCommandLine(
                        {"cli", "export", hero, "--layout", file, "-o", folder.filePath("a.pdf"), "--lang", "en"},
                        stream, stream) == ExitStatus::Fine);
            VERIFY_CONTAINS(said, cause);
            VERIFY_CONTAINS(said, "The default layout is used instead.");
            VERIFY_CONTAINS(pdfText(folder.filePath("a.pdf")), "Bolt");
        }
    }

    static void eachFileCanHaveItsOwnCount() {
        const QTemporaryDir folder;
        const QString out = folder.filePath("a.pdf");
        const QStringList arguments{"cli",
                                    "export",
                                    written(folder.filePath("a.hero"), built({naming("Ada")})),
                                    written(folder.filePath("b.hero"), built({naming("Bo")})),
                                    "--format",
                                    "overview",
                                    "-o",
                                    out,
                                    "--count",
                                    "1",
                                    "--count",
                                    "6"};
        QString said;
        QTextStream stream(&said);
        QVERIFY(runCommandLine(arguments, stream, stream) == ExitStatus::Fine);
        VERIFY_CONTAINS(pdfText(out), "6 × Bo");
        QVERIFY(!pdfText(out).contains("× Ada"));
        QVERIFY(runCommandLine(arguments + QStringList{"--count", "2"}, stream, stream) == ExitStatus::Failure);
    }

    static void theHtmlSheetHasABoxToTickForEachPoint() {
        const QString html =
            exportFormat("html").text({.subjects = {ExportedCharacter{blockingMage()}}}, Language::English);
        QCOMPARE(html.count("checkbox\" aria-label=\"Power points"), 10);
        QVERIFY(html.contains("aria-label=\"Stunned") && html.count("<script") == 1 &&
                html.contains("default-src 'none'"));
    }
};

const bool isPlayableSheetTestRegistered = registerTest<PlayableSheetTest>();

} // namespace heldenhaus::tests

#include "playable_sheet_test.moc"
