#include "tests/ui/support/fixtures.h"
#include "ui/kit/style/theme.h"
#include "ui/output/print/character_sheet.h"
#include "ui/output/print/page_output.h"
#include "ui/wording/language.h"

#include <QImage>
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

    void wordsWithLigaturesCanBeFound() const {
        const QString text = pdfText(exported(built({SetProfile{{{ProfileField::Name, "Griffin"},
                                                                 {ProfileField::Concept, "Raffish officer"},
                                                                 {ProfileField::Notes, "fifty waffles"}}}})));
        for (const char* words : {"Griffin", "Raffish officer", "fifty waffles"}) {
            VERIFY_CONTAINS(text, words);
        }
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
        VERIFY_CONTAINS(text, "House rules: More skill points, No power points");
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
