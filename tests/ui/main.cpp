#include "tests/test_registry.h"
#include "ui/wording/language.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Tests need no display, and neither see nor touch the user's preferences and settings.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariableIsSet("TEST_UNDER_X11") ? "xcb" : "offscreen");
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("LANGUAGE", "en");
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("config"));
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    heldenhaus::setLanguage(heldenhaus::Language::English);
    return heldenhaus::tests::runTests(QCoreApplication::arguments());
}
