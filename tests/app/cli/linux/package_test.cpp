#include "app/cli/command_line.h"
#include "core/bundled/bundled.h"
#include "core/files/setting_file.h"
#include "tests/ui/support/fixtures.h"
#include "ui/storage/file_io.h"
#include "ui/wording/language.h"

#include <QProcess>
#include <QRegularExpression>

namespace heldenhaus::tests {
namespace {

/// Each command's line of `--help`.
QStringList usageLines() {
    QString help;
    QTextStream out(&help);
    runCommandLine({"heldenhaus-cli", "--help", "--lang", "en"}, out, out);
    return help.split(u'\n').filter(QRegularExpression("^  [a-z]")).replaceInStrings(" -o ", " --output ");
}

QStringList matchesIn(const QString& line, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(line)) {
        found << match.captured(1);
    }
    return found;
}

/// What bash offers for the last of these words.
QStringList completionsOf(const QStringList& words) {
    QProcess bash;
    bash.start("bash", QStringList{"-c",
                                   ". \"$0\"; COMP_WORDS=(heldenhaus-cli \"$@\") COMP_CWORD=$#; _heldenhaus_cli; "
                                   "echo \"${COMPREPLY[@]}\"",
                                   SOURCE_FOLDER "/resources/package/completions/heldenhaus-cli"} +
                           words);
    bash.waitForFinished();
    return QString::fromUtf8(bash.readAllStandardOutput()).trimmed().split(u' ');
}

} // namespace

class PackageTest : public QObject {
    Q_OBJECT

private slots:
    static void theManPageAndTheCompletionKnowAllOfTheHelp() {
        const QString page = toQString(readFile(SOURCE_FOLDER "/resources/package/heldenhaus-cli.1").value())
                                 .remove(QRegularExpression(R"(\\f[BIR]|\\)"))
                                 .replace(" -o ", " --output ");
        QVERIFY(usageLines().size() > 1);
        for (const QString& line : usageLines()) {
            const QString command = line.trimmed().section(u' ', 0, 0);
            const QString section = page.section(".TP\n" + command + u' ', 1).section(".TP", 0, 0).prepend(u' ');
            QVERIFY2(section.size() > 1 && completionsOf({""}).contains(command), qPrintable(command));
            for (const QString& option : matchesIn(line, "(--[a-z-]+)")) {
                VERIFY_CONTAINS(section, option);
                QVERIFY2(completionsOf({command, "--"}).contains(option), qPrintable(option));
            }
            for (const QString& choice : matchesIn(line, R"((--[a-z-]+ [a-z][a-z0-9|-]+))")) {
                const QStringList values = choice.section(u' ', 1).split(u'|');
                QStringList offered = completionsOf({command, choice.section(u' ', 0, 0), ""});
                QCOMPARE(QSet(offered.begin(), offered.end()), QSet(values.begin(), values.end()));
                for (const QString& value : values) {
                    VERIFY_CONTAINS(section, value);
                }
            }
        }
    }

    static void theCompletionKnowsTheBuiltInSettings() {
        const QStringList offered = completionsOf({"generate", "--setting", ""});
        for (const SettingSource& source : builtInSettings()) {
            QVERIFY2(offered.contains(toQString(source.own.id.str())), source.own.id.str().c_str());
        }
    }
};

const bool isPackageTestRegistered = registerTest<PackageTest>();

} // namespace heldenhaus::tests

#include "package_test.moc"
