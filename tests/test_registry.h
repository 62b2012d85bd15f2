#pragma once

#include <QFileInfo>
#include <QTest>

#include <map>
#include <memory>
#include <source_location>

namespace heldenhaus::tests {

using TestFactory = std::unique_ptr<QObject> (*)();

inline std::map<QString, TestFactory>& registeredTests() {
    static std::map<QString, TestFactory> tests;
    return tests;
}

/// Enters a test class under the name of its file, so that many classes share one program.
template <class Test> bool registerTest(std::source_location where = std::source_location::current()) noexcept {
    const TestFactory make = []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); };
    return registeredTests().emplace(QFileInfo(QString::fromUtf8(where.file_name())).baseName(), make).second;
}

/// `PROGRAM` runs all classes; `PROGRAM FILE_STEM [QTEST_ARGUMENTS]` runs one.
inline int runTests(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int failures = 0;
    bool ranAny = false;
    for (const auto& [name, make] : registeredTests()) {
        if (wanted.isEmpty() || wanted == name) {
            failures += QTest::qExec(make().get(), arguments);
            ranAny = true;
        }
    }
    if (!ranAny) {
        qCritical("No test is registered as %s", qPrintable(wanted));
    }
    return ranAny && failures == 0 ? 0 : 1;
}

} // namespace heldenhaus::tests
