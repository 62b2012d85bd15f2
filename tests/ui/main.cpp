#include "tests/test_registry.h"
#include "ui/storage/system.h"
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
    if (heldenhaus::isWindows) {
        // The editor's own, as the offscreen platform knows none there.
        QApplication::setFont(QFont("Noto Sans", 9));
    }
    heldenhaus::setLanguage(heldenhaus::Language::English);
    return heldenhaus::tests::runTests(QCoreApplication::arguments());
}
