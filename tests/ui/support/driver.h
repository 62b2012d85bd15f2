#pragma once

#include "tests/ui/support/fixtures.h"
#include "ui/characters/editor/character_editor.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/window/main_window.h"

#include <QDialog>
#include <QTemporaryDir>

#include <deque>
#include <map>

namespace heldenhaus::tests {

/// Delivers what is queued, as a user's next action would wait for it.
void settle();

/// By accessible name, object name or button text.
bool isCalled(const QWidget& widget, const QString& name);

/// The visible widget of that name in the window of `root`.
template <class T> T& shown(const QWidget& root, const QString& name) {
    for (QWidget* each : root.findChildren<QWidget*>()) {
        auto* widget = dynamic_cast<T*>(each);
        if (widget != nullptr && each->isVisible() && each->window() == root.window() && isCalled(*each, name)) {
            return *widget;
        }
    }
    giveUp("Nothing visible is called " + name);
}

void click(const QWidget& root, const QString& button);
/// An entry of that button's menu.
void pickFrom(const QWidget& root, const QString& button, const QString& entry);
void openTab(const QWidget& root, const QString& title);
/// Replaces the field's text, key by key.
void type(const QWidget& root, const QString& field, const QString& text);
void choose(const QWidget& root, const QString& box, const QString& item);
/// All that the visible labels and text areas say.
QString textIn(const QWidget& root);

// A chip is meant by the beginning of its text.
void clickChip(const QWidget& root, const QString& bar, const QString& chip);
QStringList chipsIn(const QWidget& root, const QString& bar);

// A row is meant by its id, its title, or the beginning of its detail.
Row rowIn(const QWidget& root, const QString& list, const QString& row);
void clickRow(const QWidget& root, const QString& list, const QString& row);
void doubleClickRow(const QWidget& root, const QString& list, const QString& row);
void clickPlus(const QWidget& root, const QString& list, const QString& row);
void clickMinus(const QWidget& root, const QString& list, const QString& row);
QStringList titlesIn(const QWidget& root, const QString& list);

/// What a user does with a dialog, until it closes.
using Answer = std::function<void(QDialog&)>;
Answer pressing(const QString& button, const QStringList& expectedWords = {});
/// For a dialog with one list and OK.
Answer picking(const QString& row);
Answer choosingFile(const QString& path);
/// Sets boxes and fields by their names, and presses OK.
Answer filling(const std::map<QString, QString>& choices, const std::map<QString, QString>& fields);

/// The real window, with preferences, settings and a folder of its own.
/// A dialog that is not expected, stays open or never comes fails the test.
class App : public QObject {
public:
    App();
    explicit App(const Character& character);
    App(const App&) = delete;
    App(App&&) = delete;
    App& operator=(const App&) = delete;
    App& operator=(App&&) = delete;
    ~App() override;

    /// Starts anew from what is on the disk.
    void restart();
    /// Answers are used in order, one for each dialog that opens.
    void expect(Answer answer) { m_answers.push_back(std::move(answer)); }
    /// Answers every dialog for which no other answer is waiting.
    void improvise(Answer answer) { m_improvised = std::move(answer); }
    /// Triggers the first menu entry that begins so.
    void command(const QString& text) const;
    void open(const QString& file);
    void drop(const QString& file) const;

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] MainWindow& window() const { return *m_window; }
    [[nodiscard]] Workspace& workspace() const { return *m_workspace; }
    [[nodiscard]] CharacterDocument& document() const;
    [[nodiscard]] const Character& character() const { return document().character(); }
    [[nodiscard]] QString die(const std::string& trait) const;
    [[nodiscard]] QString tile(const QString& name) const;
    [[nodiscard]] QString news() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void answer(QDialog& dialog);

    QTemporaryDir m_folder;
    std::deque<Answer> m_answers;
    Answer m_improvised;
    std::unique_ptr<SettingStore> m_settings;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace heldenhaus::tests
