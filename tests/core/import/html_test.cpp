#include "core/import/import_limits.h"
#include "tests/core/import/imported.h"
#include "tests/large_texts.h"

namespace heldenhaus::tests {

class HtmlTest : public QObject {
    Q_OBJECT

    static std::string numbered(const char* pattern, std::size_t count) {
        std::string all;
        for (std::size_t number = 0; number < count; ++number) {
            all += QString(pattern).arg(number).toStdString();
        }
        return all;
    }
    static ReadProblem problemOf(const std::string& bytes) { return builtInImporter().read(bytes).error().problem; }
    static std::string ogre() { return "<h1>Ogre</h1><p>Attributes: Vigor d10</p>"; }

private slots:
    static void givesWhatABrowserShows_data() {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* name, const char* html, const char* shown) {
            QTest::newRow(name) << text(html) << text(shown);
        };
        row("entities", "&Ouml;&#196;&#xDC;&eacute;&hellip;&#150;&amp;lt;&nbsp;!", "ÖÄÜé…–&lt; !");
        row("signs that open no tag", "Size < 3 & Pace > 5", "Size < 3 & Pace > 5");
        row("a bracket in an attribute", "<a title=\"a > b\">c</a>", "c");
        row("what is unseen", "<!-- a > b --><style>p > b {}</style><script>if (a<b) c()</script>d", "d");
        row("open tags", "<UL><LI>a<LI\nclass=x>b</UL><p>c<br/>d", "• a\n• b\nc\nd");
        row("cells", "<table><tr><th>Pace:<td>6<tr><td>a<td>b</table>", "Pace: 6\na b");
        row("indented cells", "<table>\n <tr>\n  <td>a</td>\n  <td>b</td>\n </tr>\n <tr><td>c</td></tr>\n</table>",
            "a b\nc");
        row("a space between tags", "<p><b>Pace:</b> <i>6</i></p>", "Pace: 6");
        row("a charset that no longer holds", "<meta charset=\"windows-1250\"><p>Łucja 🎲", "Łucja 🎲");
        row("a closing tag in a script", "<script>a('</p>')</script>b", "b");
        row("text behind the end", "<html><body>a</body></html><p>b", "a\nb");
        row("Windows line ends", "<p>a\r\nb", "a\nb");
        row("links", "<p>a@b.c, @UUID[Item.x]{Block}, @UUID&#91;y]{z}", "a@b.c, Block, @UUID[y]{z}");
    }

    static void givesWhatABrowserShows() {
        QFETCH(const QString, html);
        QFETCH(const QString, shown);
        QCOMPARE(text(plainFromHtml(html.toStdString())), shown);
    }

    static void everyFormatDecodesEntities() {
        const ImportedHero block("<h1>&Ouml;dl&#196;nder</h1><p>Attribute: St&auml;rke W8, KONSTITUTION W6");
        QCOMPARE(block.field(ProfileField::Name), text("ÖdlÄnder"));
        QCOMPARE(block.hero.die("strength"), "d8");
        const ImportedHero actor("{\"system\": {\"attributes\": {\"agility\": {}}, \"details\": {\"appearance\": "
                                 "\"<p>&Ouml;l&#196;</p>\"}}}");
        QCOMPARE(actor.field(ProfileField::Looks), text("ÖlÄ"));
        const ImportedHero savaged(QString(R"({"appVersion": "1", "attributes": [], "description": "%1"})")
                                       .arg("&Ouml;l&#196;")
                                       .toStdString());
        QCOMPARE(savaged.field(ProfileField::Looks), text("ÖlÄ"));
    }

    static void aDecomposedNameIsComposed() {
        const ImportedHero read("Rene\u0301e\nAttribute: Sta\u0308rke W8\nAusru\u0308stung: Dolch");
        QCOMPARE(read.field(ProfileField::Name), text("Renée"));
        QCOMPARE(read.hero.character().gear.size(), 1U);
    }

    static void readsUpToTheLimits() {
        QCOMPARE(ImportedHero(repeated("<div>", mostHtmlNesting - 3) + ogre()).hero.die("vigor"), "d10");
        QCOMPARE(ImportedHero(repeated("<br>", mostHtmlTags - 4) + ogre()).hero.die("vigor"), "d10");
    }

    static void refusesPastTheLimits() {
        QCOMPARE(problemOf(repeated("<div>", mostHtmlNesting - 2) + ogre()), ReadProblem::TooDeep);
        QCOMPARE(problemOf(repeated("<div>", 200'000) + ogre()), ReadProblem::TooMuchMarkup);
        QCOMPARE(problemOf(repeated("<br>", mostHtmlTags) + ogre()), ReadProblem::TooMuchMarkup);
        QCOMPARE(problemOf("<p " + numbered("a%1 ", mostAttributesInTag + 1) + ">"), ReadProblem::TooMuchMarkup);
        QCOMPARE(problemOf("<p>" + numbered("<b id=%1>", 2000) + repeated("<p>a", 2000)), ReadProblem::TooDeep);
        QCOMPARE(
            problemOf("{\"appVersion\": \"1\", \"attributes\": [], \"description\": \"" + repeated("<i>", 600) + "\"}"),
            ReadProblem::TooDeep);
    }
};

const bool isHtmlTestRegistered = registerTest<HtmlTest>();

} // namespace heldenhaus::tests

#include "html_test.moc"
