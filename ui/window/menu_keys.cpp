#include "ui/window/menu_keys.h"

#include "core/import/programs/importer.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>

namespace heldenhaus {

MenuKeys::MenuKeys(QMainWindow& window, const SettingStore& settings)
    : QObject(&window), m_window(&window), m_settings(&settings) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now != nullptr && now->window() == m_window) {
            now->installEventFilter(this);
        }
    });
}

bool MenuKeys::eventFilter(QObject* watched, QEvent* event) {
    // A field claims a key by accepting this event, so it must not see it.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
        return false;
    }
    if (!isInMenu(key->keyCombination())) {
        return false;
    }
    return !key->matches(QKeySequence::Paste) ||
           (qobject_cast<QLineEdit*>(watched) != nullptr && clipboardHoldsCharacter());
}

bool MenuKeys::isInMenu(const QKeySequence& keys) const {
    return std::ranges::any_of(m_window->menuBar()->findChildren<QAction*>(), [&](const QAction* action) {
        return action->isEnabled() && action->shortcuts().contains(keys);
    });
}

bool MenuKeys::clipboardHoldsCharacter() const {
    const QString text = QApplication::clipboard()->text().trimmed();
    const bool mayBeOne = text.contains(u'\n') || text.startsWith(u'{');
    return mayBeOne && Importer(m_settings->library()).read(text.toStdString()).has_value();
}

} // namespace heldenhaus
