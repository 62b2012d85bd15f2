#include "tests/test_registry.h"
#include "tests/ui/support/fixtures.h"
#include "ui/storage/file_io.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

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
};

const bool isManualTestRegistered = registerTest<ManualTest>();

} // namespace heldenhaus::tests

#include "manual_test.moc"
