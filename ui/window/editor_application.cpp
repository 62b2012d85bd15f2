#include "ui/window/editor_application.h"

#include "core/bundled/bundled.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/files/setting_file.h"
#include "ui/kit/style/theme.h"
#include "ui/output/print/sheet_style.h"
#include "ui/storage/preferences.h"
#include "ui/storage/system.h"
#include "ui/window/file_commands.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QTimer>

namespace heldenhaus {
namespace {

/// On macOS a double click hands the file to the running program.
class FileOpener : public QObject {
public:
    explicit FileOpener(MainWindow& window) : m_window(&window) {
        QCoreApplication::instance()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* opening = event->type() == QEvent::FileOpen ? dynamic_cast<QFileOpenEvent*>(event) : nullptr;
        if (opening != nullptr) {
            m_window->files().open({opening->file()});
        }
        return opening != nullptr;
    }

private:
    MainWindow* m_window;
};

/// The window is laid out for it, and Wine names a system font that cannot be loaded.
void useBundledFont() {
    constexpr qreal leastPoints = 9;
    // Setting a style brings back the system's fonts for menus and lists, so that comes first.
    applyTheme(std::nullopt);
    applyStyleSheet();
    loadBundledFonts();

    QFont font(QStringList{"Noto Sans", "DejaVu Sans"});
    font.setPointSizeF(std::max(leastPoints, QApplication::font().pointSizeF()));
    QApplication::setFont(font);
}

} // namespace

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

    if (isWindows) {
        useBundledFont();
    }
    SettingStore settings;

    Workspace workspace(settings);
    Recovery recovery(workspace);
    // The window then comes up with its characters. What needs a question or a message waits for it.
    for (const QString& path : recovery.leftBehind().isEmpty() ? parser.positionalArguments() : QStringList()) {
        std::ignore = workspace.open(path);
    }
    MainWindow window(workspace);
    const std::unique_ptr<FileOpener> opener = isMacOs ? std::make_unique<FileOpener>(window) : nullptr;
    window.show();

    // After the first paint, as noting the recent files waits for the disk.
    QTimer::singleShot(std::chrono::milliseconds(100), &window, [&] {
        window.offerRecovery(recovery);
        window.openAtStart(parser.positionalArguments());
    });
    return QApplication::exec();
}

} // namespace heldenhaus
