#include "ui/window/editor_application.h"

#include "core/bundled/bundled.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/files/setting_file.h"
#include "ui/kit/style/theme.h"
#include "ui/storage/preferences.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

namespace heldenhaus {

std::future<void> readBuiltInRules() {
    return std::async(std::launch::async, [] { std::ignore = builtInLibrary(); });
}

int runEditor() {
    QCoreApplication::setApplicationName("heldenhaus");
    QCoreApplication::setApplicationVersion(HELDENHAUS_VERSION);
    QGuiApplication::setDesktopFileName("org.heldenhaus.Heldenhaus");
    setLanguage(Preferences().choice<Language>().value_or(systemLanguage()));

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("files", Tr::tr("All that can be read"), "[FILE...]");
    parser.process(QCoreApplication::arguments());

    SettingStore settings;
    Workspace workspace(settings);
    Recovery recovery(workspace);
    // The window then comes up with its characters. What needs a question or a message waits for it.
    for (const QString& path : recovery.leftBehind().isEmpty() ? parser.positionalArguments() : QStringList()) {
        std::ignore = workspace.open(path);
    }
    MainWindow window(workspace);
    window.show();
    // After the first paint, as noting the recent files waits for the disk.
    QTimer::singleShot(std::chrono::milliseconds(100), &window, [&] {
        window.offerRecovery(recovery);
        window.openAtStart(parser.positionalArguments());
    });
    return QApplication::exec();
}

} // namespace heldenhaus
