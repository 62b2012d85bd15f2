#pragma once

#include "core/character/rule_book.h"
#include "core/steps/apply.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

/// Fails the test, and throws because it cannot go on.
[[noreturn]] void giveUp(const QString& reason);

const Setting& usualSetting();
/// A new character after these steps, each of them confirmed.
Character built(const std::vector<Step>& steps = {}, const Setting& setting = usualSetting());
Step naming(const std::string& name);
Step raising(const std::string& trait);
Step addingEdge(const std::string& edge);

/// Returns `path`, whose folder is made if need be.
QString written(const QString& path, const QByteArray& bytes);
QString written(const QString& path, const Character& character);
QByteArray bytesOf(const QString& path);
Character characterIn(const QString& path);
/// The file of a setting that extends the usual one.
QByteArray settingFile(const QByteArray& name, const QByteArray& members);
QByteArray newerArchetype();

/// What the program prints. Gives up unless it succeeds.
QByteArray outputOf(const QString& program, const QStringList& arguments);
/// With a form feed after each page.
QString pdfText(const QString& path);

} // namespace heldenhaus::tests

/// Line breaks and no-break spaces count as spaces.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    QVERIFY2(QDir::fromNativeSeparators(QString(text).simplified()).contains(QDir::fromNativeSeparators(part)),        \
             qPrintable(QString("“%1” is not in: %2").arg(part, text)))
