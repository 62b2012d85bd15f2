#include "core/bundled/bundled.h"
#include "core/campaign/apply.h"
#include "tests/test_registry.h"
#include "tests/ui/support/fixtures.h"
#include "tests/ui/support/printed.h"
#include "ui/output/print/campaign/house_sheet.h"
#include "ui/output/print/character/character_sheet.h"
#include "ui/storage/bundled.h"
#include "ui/wording/language.h"

#include <QTest>

namespace heldenhaus::tests {

namespace {

ExportJob everythingBundled() {
    ExportJob job;
    for (const QString& path : bundledArchetypes() + bestiaryPaths(builtInLibrary())) {
        job.subjects.emplace_back(ExportedCharacter{loadAnyArchetype(path, builtInLibrary()).value()});
    }
    return job;
}

QStringList wordsOwed(const Description& description) {
    QStringList texts{description.name, description.role};
    for (const auto* traits : {&description.attributes, &description.skills}) {
        for (const TraitWords& trait : *traits) {
            texts << trait.name << trait.remark;
        }
    }
    for (const auto* list : {&description.edges, &description.hindrances, &description.abilities, &description.remarks,
                             &description.story, &description.generalModifiers}) {
        for (const NamedText& entry : *list) {
            texts << entry.name << (entry.isBookkeeping ? QString() : entry.text);
        }
    }
    for (const PowerWords& power : description.powers) {
        texts << power.name << power.cost << power.range << power.effect << power.modifiers;
    }
    for (const AttackWords& attack : description.attacks) {
        texts << attack.name << attack.roll << attack.damage << attack.range << attack.notes;
    }
    for (const GearWords& gear : description.gear) {
        texts << gear.name << gear.remark;
    }
    return texts.join(u' ').simplified().split(QRegularExpression("[ /-]"));
}

} // namespace

class DesignsTest : public QObject {
    Q_OBJECT

    static void addDesigns() {
        QTest::addColumn<int>("design");
        QTest::addColumn<bool>("isGerman");
        for (const Design design : allOf<Design>()) {
            for (const bool isGerman : {false, true}) {
                QTest::newRow(
                    (std::string(keyOf(design)) + (isGerman ? ", German on A4" : ", English on Letter")).c_str())
                    << static_cast<int>(design) << isGerman;
            }
        }
    }

    static ExportJob jobOfRow() {
        QFETCH(const int, design);
        QFETCH(const bool, isGerman);
        setLanguage(isGerman ? Language::German : Language::English);
        static std::map<bool, ExportJob> jobs;
        ExportJob job = jobs.contains(isGerman) ? jobs[isGerman] : (jobs[isGerman] = everythingBundled());
        job.layout = layoutOf(static_cast<Design>(design));
        job.paper = isGerman ? Paper::A4 : Paper::Letter;
        return job;
    }

private slots:
    static void cleanup() { setLanguage(Language::English); }

    static void noSheetLosesOverlapsOrCutsAWord_data() { addDesigns(); }

    static void noSheetLosesOverlapsOrCutsAWord() {
        const ExportJob job = jobOfRow();
        const std::vector<Description> descriptions = job.descriptions();
        PaperPages pages;
        std::vector<std::size_t> lengths;
        for (const Description& description : descriptions) {
            const PaperPages own = layOutSheet(description, pageSizeOf(job.paper), job.sharedLayout());
            QVERIFY2(own.size() <= 2, qPrintable(description.name));
            lengths.push_back(own.size());
            append(pages, own);
        }
        const std::vector<PrintedPage> found = printed(pages, job.paper);
        QCOMPARE(faultsIn(found).mid(0, 8).join("; "), "");
        std::span<const PrintedPage> rest = found;
        for (std::size_t index = 0; index < descriptions.size(); ++index) {
            const QString letters = lettersIn(rest.first(lengths[index]));
            for (const QString& word : wordsOwed(descriptions[index])) {
                QVERIFY2(letters.contains(word), qPrintable(descriptions[index].name + ": " + word));
            }
            rest = rest.subspan(lengths[index]);
        }
    }

    static void theGameMastersFormsAreClean_data() { addDesigns(); }

    static void theGameMastersFormsAreClean() {
        ExportJob job = jobOfRow();
        // Each row takes another sixth.
        QFETCH(const int, design);
        QFETCH(const bool, isGerman);
        std::erase_if(job.subjects, [&, place = 0](const auto&) mutable {
            return place++ % 6 != ((design * 2) + (isGerman ? 1 : 0)) % 6;
        });
        for (const QString format : {"cards", "small-cards", "overview", "tents", "powers", "blank"}) {
            const std::vector<PrintedPage> found = printed(exportFormat(format).pages(job), job.paper);
            QVERIFY(!found.empty());
            QCOMPARE(format + faultsIn(found).mid(0, 8).join("; "), format);
        }
        QVERIFY(exportFormat("overview").pages(job).size() <= (job.descriptionsWithCompanions().size() + 9) / 10);
        QCOMPARE(exportFormat("small-cards").pages(job).size(), (job.descriptionsWithCompanions().size() + 8) / 9);
    }

    static void theCheckSeesOverlapsAndWordsPastTheEdge() {
        PaperPage page{.size = pageSizeOf(Paper::A4).size(QPageSize::Inch) * 96};
        for (const auto& [corner, text] :
             {std::pair<QPointF, QString>({100, 100}, "first"), {{108, 104}, "second"}, {{778, 300}, "outside"}}) {
            page.blocks.emplace_back(corner, Block{.draw = [words = text](QPainter& painter) {
                                         drawFitted(painter, {0, 0, 200, 20}, words, Face::Body, Qt::AlignLeft);
                                     }});
        }
        const QString faults = faultsIn(printed({page}, Paper::A4)).join(u' ');
        VERIFY_CONTAINS(faults, "first overlaps second");
        VERIFY_CONTAINS(faults, "leaves the page");
    }
};

const bool isDesignsTestRegistered = registerTest<DesignsTest>();

} // namespace heldenhaus::tests

#include "designs_test.moc"
