#include "tests/ui/support/fixtures.h"

#include "core/bundled/bundled.h"
#include "core/files/archetype_file.h"
#include "core/files/setting_file.h"
#include "core/setting/setting_library.h"
#include "ui/storage/file_io.h"
#include "ui/storage/system.h"
#include "ui/wording/numbers.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>

#include <stdexcept>

namespace heldenhaus::tests {

void giveUp(const QString& reason) {
    QTest::qFail(qPrintable(reason), __FILE__, __LINE__);
    throw std::runtime_error(reason.toStdString());
}

const Setting& usualSetting() {
    const Library& library = builtInLibrary();
    return *library.find(defaultSettingId());
}

Character built(const std::vector<Step>& steps, const Setting& setting) {
    Character character = newCharacter(setting);
    for (const Step& step : steps) {
        Outcome outcome = heldenhaus::apply(character, step, setting, Confirmed::Yes);
        if (!outcome) {
            giveUp(toQString(keyOf(outcome.error().reason)) + ": " + toQString(outcome.error().subject.id));
        }
        character = *std::move(outcome);
    }
    return character;
}

Step naming(const std::string& name) { return SetProfile{{{ProfileField::Name, name}}}; }
Step raising(const std::string& trait) { return RaiseTrait{TraitId(trait)}; }
Step addingEdge(const std::string& edge) { return AddEdge{{.edge = EdgeId(edge)}}; }

QString written(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        giveUp("Cannot write " + path);
    }
    return path;
}

QString written(const QString& path, const Character& character) {
    return written(path, QByteArray::fromStdString(writeArchetype(character)));
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        giveUp("Cannot read " + path);
    }
    return file.readAll();
}

Character characterIn(const QString& path) {
    auto character = loadArchetype(path);
    if (!character) {
        giveUp(character.error());
    }
    return *std::move(character);
}

QByteArray settingFile(const QByteArray& name, const QByteArray& members) {
    return R"({"format": "heldenhaus-setting", "version": 1, "extends": "heldenhaus", "name": ")" + name + "\",\n" +
           members + "}";
}

QByteArray newerArchetype() { return R"({"format": "heldenhaus-archetype", "version": 99})"; }

namespace {

/// Wine starts a program of the machine, but neither waits for it nor hears it.
QByteArray outputBeyondWine(const QString& program, const QStringList& arguments) {
    const QTemporaryDir folder;
    const auto quoted = [](QString argument) {
        static const QRegularExpression drive("(^|=)C:/");
        argument.replace(drive, R"(\1)" + qEnvironmentVariable("WINEPREFIX") + "/drive_c/");
        return u'\'' + argument.replace(u'\'', R"('\'')") + u'\'';
    };
    const QString script =
        written(folder.filePath("run.sh"), QString("cd %1; %2 %3 >out; echo $? >ending; mv ending status\n")
                                               .arg(quoted(folder.path()), program, joinedWords(arguments, quoted, " "))
                                               .toUtf8());
    QProcess::startDetached("Z:/bin/sh", {quoted(script).mid(1).chopped(1)});
    for (const QDeadlineTimer patience(60'000); !QFile::exists(folder.filePath("status")) && !patience.hasExpired();) {
        QThread::msleep(10);
    }
    if (bytesOf(folder.filePath("status")) != "0\n") {
        giveUp(program + " failed");
    }
    return bytesOf(folder.filePath("out"));
}

} // namespace

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    if (isWindows && qEnvironmentVariableIsSet("WINEPREFIX") && !program.contains(u'/')) {
        return outputBeyondWine(program, arguments);
    }

    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        giveUp(program + " failed: " + process.errorString() + u' ' + process.readAllStandardError());
    }
    return process.readAllStandardOutput();
}

QString pdfText(const QString& path) {
    return QString::fromUtf8(outputOf("pdftotext", {"-enc", "UTF-8", "-layout", path, "-"}));
}

} // namespace heldenhaus::tests
