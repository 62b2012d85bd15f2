#include "app/cli/command_line.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    // Sheets need fonts, and so a GUI application, but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QGuiApplication application(argc, argv);
    QTextStream out(stdout);
    QTextStream err(stderr);
    return static_cast<int>(heldenhaus::runCommandLine(QCoreApplication::arguments(), out, err));
}
