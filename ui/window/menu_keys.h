#pragma once

#include "ui/storage/setting_store.h"

#include <QObject>

class QKeySequence;
class QMainWindow;

namespace heldenhaus {

/// Keeps the menus' keys working in the window's text fields, which would take some for themselves: Ctrl+E and Ctrl+D
/// under X11, and Paste even for a whole stat block. The keys that edit text stay with the field.
class MenuKeys : public QObject {
public:
    MenuKeys(QMainWindow& window, const SettingStore& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isInMenu(const QKeySequence& keys) const;
    [[nodiscard]] bool clipboardHoldsCharacter() const;

    QMainWindow* m_window;
    const SettingStore* m_settings;
};

} // namespace heldenhaus
