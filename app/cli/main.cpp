#include "app/cli/command_line.h"

#include <QGuiApplication>

#ifdef Q_OS_WIN
#include <QScopeGuard>

#include <qt_windows.h>
#endif

namespace {

QtMessageHandler usualHandler() {
    static const QtMessageHandler handler = qInstallMessageHandler(nullptr);
    return handler;
}

/// While it starts, Qt looks for a runtime folder, which cron does not provide and no command needs.
void skipRuntimeFolder(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    const bool isAboutIt = message.startsWith("QStandardPaths:") && message.contains("runtime", Qt::CaseInsensitive);
    if (!isAboutIt) {
        usualHandler()(type, context, message);
    }
}

} // namespace

int main(int argc, char** argv) {
#ifdef Q_OS_WIN
    // Only its own platform has the system's fonts. The console keeps its code page after we have gone.
    qunsetenv("QT_QPA_PLATFORM");
    const auto restoreConsole = qScopeGuard([usual = GetConsoleOutputCP()] { SetConsoleOutputCP(usual); });
    SetConsoleOutputCP(CP_UTF8);
#else
    // Sheets need fonts, and so a GUI application, but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif

    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QtMessageHandler usual = usualHandler();
    qInstallMessageHandler(skipRuntimeFolder);
    const QGuiApplication application(argc, argv);
    qInstallMessageHandler(usual);
    QTextStream out(stdout);
    QTextStream err(stderr);
    return static_cast<int>(heldenhaus::runCommandLine(QCoreApplication::arguments(), out, err));
}
