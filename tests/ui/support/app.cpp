#include "tests/ui/support/driver.h"
#include "ui/documents/seeds.h"
#include "ui/kit/widgets/news_bar.h"
#include "ui/kit/widgets/stat_tile.h"

#include <QAbstractEventDispatcher>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QTimer>

namespace heldenhaus::tests {
namespace {

void forgetPreferences() { QSettings(QSettings::IniFormat, QSettings::UserScope, "heldenhaus", "heldenhaus").clear(); }

} // namespace

App::App() {
    fixSeeds(1);
    forgetPreferences();
    QCoreApplication::instance()->installEventFilter(this);
    restart();
}

App::App(const Character& character) : App() {
    m_workspace->add(character);
    settle();
}

App::~App() {
    if (!m_answers.empty()) {
        QTest::qFail("An expected dialog did not open", __FILE__, __LINE__);
    }
    m_window.reset();
    m_workspace.reset();
    forgetPreferences();
    setLanguage(Language::English);
}

void App::restart() {
    m_window.reset();
    m_workspace.reset();
    m_settings = std::make_unique<SettingStore>(path("settings"));
    m_workspace = std::make_unique<Workspace>(*m_settings);
    m_window = std::make_unique<MainWindow>(*m_workspace);
    m_window->resize(1280, 800);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

bool App::eventFilter(QObject* watched, QEvent* event) {
    // Whether it shows depends on the machine's speed.
    if (watched->inherits("QProgressDialog")) {
        return false;
    }
    if (auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr) {
        // A timer of its own for each dialog, so that an answer can open further ones.
        QTimer::singleShot(0, dialog, [this, dialog] {
            answer(*dialog);
            // On Windows, settling swallows the signal for the closed dialog's loop to end.
            QAbstractEventDispatcher::instance()->interrupt();
        });
    }
    return false;
}

void App::answer(QDialog& dialog) {
    QString problem = "Unexpected dialog";
    if (m_answers.empty() && m_improvised) {
        m_answers.push_back(m_improvised);
    }
    if (!m_answers.empty()) {
        const Answer next = std::move(m_answers.front());
        m_answers.pop_front();
        problem = "The dialog stayed open";
        try {
            settle();
            next(dialog);
        } catch (const std::runtime_error& error) {
            problem = error.what();
        }
    }
    if (dialog.isVisible()) {
        QTest::qFail(qPrintable(problem + ": " + dialog.windowTitle() + u'\n' + textIn(dialog)), __FILE__, __LINE__);
        dialog.done(QDialog::Rejected);
    }
}

void App::command(const QString& text) const {
    QList<QAction*> actions = m_window->menuBar()->actions();
    while (!actions.isEmpty()) {
        QAction* action = actions.takeFirst();
        if (action->menu() != nullptr) {
            actions << action->menu()->actions();
        } else if (action->isEnabled() && action->text().remove(u'&').startsWith(text)) {
            action->trigger();
            settle();
            return;
        }
    }
    giveUp("No enabled menu entry begins with " + text);
}

void App::open(const QString& file) {
    m_answers.push_front(choosingFile(file));
    command("Open…");
}

void App::drop(const QString& file) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    const std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint> middle =
        m_window->rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &release);
    settle();
}

CharacterDocument& App::document() const {
    if (m_workspace->current() == nullptr) {
        giveUp("No character is open");
    }
    return *m_workspace->current();
}

QString App::die(const std::string& trait) const { return toQString(toString(document().sheet().die(TraitId(trait)))); }

QString App::tile(const QString& name) const { return shown<StatTile>(*m_window, name).value(); }

QString App::news() const {
    QStringList texts;
    for (const QFrame* frame : m_window->findChildren<QFrame*>()) {
        if (const auto* bar = dynamic_cast<const NewsBar*>(frame); bar != nullptr && bar->isVisible()) {
            texts << bar->text();
        }
    }
    return texts.join(u'\n');
}

} // namespace heldenhaus::tests
