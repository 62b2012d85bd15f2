#include "tests/ui/support/fixtures.h"
#include "ui/kit/style/theme.h"
#include "ui/output/print/character/character_sheet.h"
#include "ui/output/print/missing_fonts.h"
#include "ui/output/print/page_output.h"
#include "ui/storage/system.h"
#include "ui/wording/language.h"

#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace heldenhaus::tests {
namespace {

Character usualMage() {
    std::vector<Step> steps{
        SetProfile{{{ProfileField::Name, "Jördis"},
                    {ProfileField::Concept, "Hedge witch"},
                    {ProfileField::Background, "Grew up in the marsh, and owes the ferryman more than money."}}},
        FillSlot{{.edge = EdgePick{.edge = EdgeId("arcane-background-magic")}}},
        AddHindrance{HindranceId("curious")},
        AddHindrance{HindranceId("loyal")},
        AddHindrance{HindranceId("cautious")},
        addingEdge("luck"),
        addingEdge("alertness")};
    for (const char* trait : {"agility", "smarts", "smarts", "spirit", "strength", "spellcasting", "spellcasting",
                              "fighting", "shooting", "healing", "occult", "survival", "notice"}) {
        steps.push_back(raising(trait));
    }
    for (const char* power : {"bolt", "healing", "deflection"}) {
        steps.emplace_back(AddPower{PowerId(power)});
    }
    for (const char* item : {"dagger", "sling", "leather-armor"}) {
        steps.emplace_back(AddItem{ItemId(item), 1, Placement::Equipped});
    }
    for (const char* item : {"backpack", "bedroll", "blanket", "sling-stones-20"}) {
        steps.emplace_back(AddItem{ItemId(item)});
    }
    return built(steps);
}

QString numbered(const QString& stem, int count) { return stem + QString::number(count) + u'x'; }

} // namespace

class SheetTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString exported(const Character& character, Paper paper = Paper::A4) const {
        const QString path = m_folder.filePath("sheet.pdf");
        const QPageSize size = pageSizeOf(paper);
        const PaperPages pages = layOutSheet(describe(character, usualSetting()), size);
        if (const auto saved = savePdf(path, pages, size, "Sheet"); !saved) {
            giveUp(saved.error());
        }
        return path;
    }

    static QImage firstPageOf(const QString& path) {
        return QImage::fromData(outputOf("pdftoppm", {"-r", "72", "-singlefile", path}));
    }

    /// The text as a paragraph and as a fitted line.
    static PaperPages pagesWith(const QString& text) {
        Column column(0, 300);
        column.paragraph({{text, Face::Title}});
        column.add({.height = 50, .draw = [text](QPainter& painter) {
                        drawFitted(painter, {0, 0, 300, 50}, text, Face::Title, Qt::AlignLeft);
                    }});
        PageFlow flow(pageSizeOf(Paper::A4));
        flow.addBand({&column});
        return std::move(flow).finish({});
    }

    [[nodiscard]] QImage printedAs(const QString& text) const {
        const QString path = m_folder.filePath("text.pdf");
        if (const auto saved = savePdf(path, pagesWith(text), pageSizeOf(Paper::A4), {}); !saved) {
            giveUp(saved.error());
        }
        return firstPageOf(path);
    }

    QTemporaryDir m_folder;

private slots:
    static void cleanup() { setLanguage(Language::English); }

    void aUsualCharacterFitsOnePage() const {
        for (const Language language : allOf<Language>()) {
            setLanguage(language);
            for (const Paper paper : allOf<Paper>()) {
                const QString path = exported(usualMage(), paper);
                const QString text = pdfText(path);
                QVERIFY2(text.count(u'\f') == 1, qPrintable(text));
                VERIFY_CONTAINS(text, "Jördis");
                VERIFY_CONTAINS(text, language == Language::German ? "Geschoss" : "Bolt");
                QCOMPARE(firstPageOf(path).size(), pageSizeOf(paper).sizePoints());
            }
        }
    }

    void aTableThatRunsOnRepeatsItsHead() const {
        std::vector<Step> steps{SetFreeBuild{.on = true}, addingEdge("arcane-background-magic")};
        for (const auto& power : usualSetting().powers) {
            steps.emplace_back(AddPower{power->id});
        }
        int pagesWithRows = 0;
        for (const QString& page : pdfText(exported(built(steps))).split(u'\f')) {
            if (page.contains("PP:")) {
                VERIFY_CONTAINS(page, "Duration");
                QCOMPARE(page.contains("continued"), pagesWithRows++ > 0);
            }
        }
        QVERIFY(pagesWithRows > 1);
    }

    void longListsAndTextsFlowOnAndLoseNoWord() const {
        Setting setting = usualSetting();
        std::vector<Step> steps{SetFreeBuild{.on = true}};
        QStringList words;
        const auto word = [&](const QString& stem, int count) {
            return words.emplace_back(numbered(stem, count)).toStdString();
        };
        for (int count = 0; count < 30; ++count) {
            Edge edge;
            edge.id = EdgeId(word("edge", count));
            edge.name = sameInBoth(edge.id.str());
            edge.summary =
                sameInBoth(usualSetting().edges.find(EdgeId("berserk"))->summary.en + ' ' + word("end", count));
            setting.edges.put(edge);
            steps.push_back(addingEdge(edge.id.str()));
        }
        for (int count = 0; count < 60; ++count) {
            Item item;
            item.name = sameInBoth(word("item", count));
            steps.emplace_back(AddItem{item});
        }
        std::string note;
        for (int count = 0; count < 2500; ++count) {
            note += word("note", count) + (count % 700 == 0 ? '\n' : ' ');
        }
        steps.emplace_back(SetProfile{{{ProfileField::Notes, note}}});
        const Character character = built(steps, setting);
        for (const Paper paper : allOf<Paper>()) {
            const QString text = pdfText(exported(character, paper));
            const QStringList printed = text.split(QRegularExpression("\\W+"));
            const QSet<QString> found(printed.begin(), printed.end());
            for (const QString& each : words) {
                QVERIFY2(found.contains(each), qPrintable(each));
            }
            QVERIFY(text.count(u'\f') > 2);
            VERIFY_CONTAINS(text, QString("Page %1 of %1").arg(text.count(u'\f')));
        }
    }

    void aSinglePageHasNoNumber() const {
        const QString text = pdfText(exported(built({})));
        QCOMPARE(text.count(u'\f'), 1);
        QVERIFY(!text.contains("Page 1"));
    }

    void wordsWithLigaturesCanBeFound() const {
        const QString text = pdfText(exported(built({SetProfile{{{ProfileField::Name, "Griffin"},
                                                                 {ProfileField::Concept, "Raffish officer"},
                                                                 {ProfileField::Notes, "fifty waffles"}}}})));
        for (const char* words : {"Griffin", "Raffish officer", "fifty waffles"}) {
            VERIFY_CONTAINS(text, words);
        }
    }

    void scriptsThatNeedItAreShaped() const {
        // Each is held against the characters that stand for its finished glyphs.
        QCOMPARE(printedAs("Zoe\u0308"), printedAs("Zo\u00EB"));
        QCOMPARE(printedAs("\u0645\u062D\u0645\u062F"), printedAs("\uFEE3\uFEA4\uFEE4\uFEAA"));
        // Within Hebrew, an opening bracket looks like a closing one that is forced to run from the left.
        QCOMPARE(printedAs("\u05D0(\u05D1"), printedAs("\u202D\u05D1)\u05D0\u202C"));
    }

    static void aLineWithLatinWordsRunsFromTheLeft() {
        const auto drawn = [](const QString& text) {
            QImage line(200, 20, QImage::Format_RGB32);
            line.fill(Qt::white);
            QPainter painter(&line);
            drawFitted(painter, line.rect(), text, Face::Body, Qt::AlignLeft);
            painter.end();
            return line;
        };
        // The mark in front says so outright.
        QCOMPARE(drawn("שלום Setting"), drawn("\u200Eשלום Setting"));
    }

    void textBesideOtherScriptsCanBeFound() const {
        const QString text =
            pdfText(exported(built({SetProfile{{{ProfileField::Name, "Griffin محمد"},
                                                {ProfileField::Concept, "Raffish officer שלום"},
                                                {ProfileField::Notes, "fifty waffles, Zoe\u0308"}}}})));
        for (const char* words : {"Griffin", "Raffish officer", "fifty waffles", "שלום"}) {
            VERIFY_CONTAINS(text, words);
        }
        VERIFY_CONTAINS(text.normalized(QString::NormalizationForm_KC), "محمد");
        VERIFY_CONTAINS(text.normalized(QString::NormalizationForm_KC), "Zoë");
    }

    static void onlyCharactersWithoutAGlyphAreWarnedOf() {
        QCOMPARE(missingFontWarning(layOutSheet(describe(usualMage(), usualSetting()), pageSizeOf(Paper::A4))), "");
        QCOMPARE(missingFontWarning(pagesWith("محمد שלום Nguyễn ที่นี่ a\u200Db\uFE0F\nc")), "");
        VERIFY_CONTAINS(missingFontWarning(pagesWith("Ada \U0010FFFD")), "U+10FFFD");
        const QString chinese = missingFontWarning(pagesWith("漢"));
        QCOMPARE(chinese.contains(isWindows ? "Install a font" : "fonts-noto-cjk"),
                 !QFontMetrics(QFont()).inFont(u'漢'));
    }

    void whatTheUserWroteStaysText() const {
        const std::string markup = "<b>x</b> & %1";
        Item item;
        item.name = sameInBoth("Item " + markup);
        const QString text = pdfText(exported(built({SetProfile{{{ProfileField::Name, "Name " + markup},
                                                                 {ProfileField::Concept, "Concept " + markup},
                                                                 {ProfileField::Notes, "Note " + markup}}},
                                                     AddItem{item}})));
        for (const QString place : {"Name ", "Concept ", "Note ", "Item "}) {
            VERIFY_CONTAINS(text, place + toQString(markup));
        }
        VERIFY_CONTAINS(text, toQString(markup) + " · Setting");
    }

    void theSettingAndHouseRulesAreNamed() const {
        const Character character =
            built({SetHouseRule{HouseRule::MoreSkillPoints}, SetHouseRule{HouseRule::NoPowerPoints}});
        const QString text = pdfText(exported(character));
        VERIFY_CONTAINS(text, "Setting: Heldenhaus");
        VERIFY_CONTAINS(text, "Setting rules");
        VERIFY_CONTAINS(text, "More Skill Points:");
        VERIFY_CONTAINS(text, "No Power Points:");
    }

    void theSheetIsDarkOnWhiteInEitherTheme() const {
        applyTheme(Theme::Dark);
        const QImage page = firstPageOf(exported(usualMage()));
        applyTheme(Theme::Light);
        QCOMPARE(page, firstPageOf(exported(usualMage())));
        int white = 0;
        int dark = 0;
        for (int y = 0; y < page.height(); ++y) {
            for (int x = 0; x < page.width(); ++x) {
                white += qGray(page.pixel(x, y)) == 255 ? 1 : 0;
                dark += qGray(page.pixel(x, y)) < 100 ? 1 : 0;
            }
        }
        QVERIFY(white > page.width() * page.height() * 3 / 4);
        QVERIFY(dark > 1000);
    }
};

const bool isSheetRegistered = registerTest<SheetTest>();

} // namespace heldenhaus::tests

#include "sheet_test.moc"
