#include "tests/test_registry.h"
#include "tests/ui/support/driver.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/storage/file_io.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>
#include <QTextBrowser>

namespace heldenhaus::tests {

class ManualTest : public QObject {
    Q_OBJECT

    static QString withoutCode(const QString& path) {
        return QString::fromUtf8(bytesOf(path))
            .remove(QRegularExpression("```.*?```", QRegularExpression::DotMatchesEverythingOption));
    }

    /// As Git's web viewers spell them.
    static QStringList anchorsIn(const QString& path) {
        QStringList anchors;
        for (const auto& heading :
             QRegularExpression("^#+ (.*)$", QRegularExpression::MultilineOption).globalMatch(withoutCode(path))) {
            anchors << heading.captured(1)
                           .toLower()
                           .remove(QRegularExpression("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption))
                           .replace(u' ', u'-');
        }
        return anchors;
    }

private slots:
    static void everyLinkLeadsSomewhere() {
        QStringList broken;
        int links = 0;
        for (const QString& page :
             filesAmong({SOURCE_FOLDER "/docs", SOURCE_FOLDER "/README.md", SOURCE_FOLDER "/CHANGELOG.md"}, {"*.md"})) {
            for (const auto& link :
                 QRegularExpression(R"(\]\((?!https?:)([^)#]*)#?([^)]*)\))").globalMatch(withoutCode(page))) {
                const QString target =
                    link.captured(1).isEmpty() ? page : QFileInfo(page).dir().filePath(link.captured(1));
                ++links;
                if (!QFileInfo::exists(target) ||
                    (!link.captured(2).isEmpty() && !anchorsIn(target).contains(link.captured(2)))) {
                    broken << QFileInfo(page).fileName() + ": " + link.captured();
                }
            }
        }
        QVERIFY(links > 100);
        QCOMPARE(broken.join(u'\n'), "");
    }

    static void theGuideSetsInBoldOnlyWhatTheWindowSays() {
        const QString catalogue = QString::fromUtf8(bytesOf(SOURCE_FOLDER "/translations/heldenhaus_de.ts"));
        for (const auto& [language, tag] : {std::pair("en", "source"), {"de", "translation"}}) {
            QSet<QString> labels;
            for (const auto& label : QRegularExpression(QString("<%1>([^<]*)<").arg(tag)).globalMatch(catalogue)) {
                labels << label.captured(1).remove("&amp;").remove(u'…').replace("&apos;", "'").trimmed();
            }
            QStringList unknown;
            for (const GuidePage page : allOf<GuidePage>()) {
                const QString path =
                    QString(SOURCE_FOLDER "/docs/guide/%1/%2.md").arg(language, toQString(keyOf(page)));
                for (const auto& bold : QRegularExpression(R"(\*\*([^*]+)\*\*)").globalMatch(withoutCode(path))) {
                    unknown << bold.captured(1).simplified().split(" > ");
                }
            }
            QVERIFY(unknown.size() > 100);
            unknown.removeIf([&](const QString& each) { return labels.contains(each); });
            QCOMPARE(unknown.join(", "), "");
        }
    }

    static void helpOpensAtWhatIsInView() {
        App app(built());
        const auto reading = [](const QString& title) {
            return [=](QDialog& manual) {
                QCOMPARE(manual.findChild<QTextBrowser*>()->toPlainText().section(u'\n', 0, 0), title);
                manual.close();
            };
        };
        app.expect(reading("A hero by hand"));
        app.command("Manual");
        app.command("Sheet");
        app.expect(reading("Printing"));
        app.command("Manual");

        app.expect([](QDialog& dialog) {
            dialog.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            QTest::keyClick(&dialog, Qt::Key_F1);
            settle();
            dialog.reject();
        });
        app.expect(reading("Your own rules"));
        app.command("Settings and own content");

        app.command("Deutsch");
        app.command("Haushalt");
        app.expect(reading("Ein Haus führen"));
        app.command("Handbuch");
    }
};

const bool isManualTestRegistered = registerTest<ManualTest>();

} // namespace heldenhaus::tests

#include "manual_test.moc"
