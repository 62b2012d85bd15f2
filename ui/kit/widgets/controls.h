#pragma once

#include "ui/kit/style/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <functional>

class QLineEdit;
class QMessageBox;
class QPlainTextEdit;

namespace heldenhaus {

// Labels show their text as it is, never as HTML.
QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
QLabel* errorLabel();
/// The field's accessible name, on one line.
QLabel* fieldLabel(QWidget* field);
QLabel* headingLabel(const QString& text = {}, double scale = 1.15);
/// An empty label takes no room.
void setTextOrHide(QLabel& label, const QString& text);

QPushButton* button(const QString& text, std::function<void()> onClick);
/// It does nothing while a field of its window cannot be read.
QPushButton* primaryButton(const QString& text, std::function<void()> onClick);
/// Without a text as yet. It gives way before its parent would grow wider than its place.
QPushButton* narrowButton(std::function<void()> onClick);
/// With an empty menu.
QPushButton* menuButton(const QString& text);
QPushButton* iconButton(Icon sign, const QString& name, std::function<void()> onClick);

/// The field that Find jumps to.
QLineEdit* searchField(const QString& listName);
/// Read-only text, which the Tab key leaves.
QPlainTextEdit* readingPane(const QString& name);

template <class Controls = std::initializer_list<QWidget*>> void enableAll(const Controls& controls, bool isEnabled) {
    for (auto* each : controls) {
        each->setEnabled(isEnabled);
    }
}

/// A gap that takes the spare room of its row or column.
struct Stretch {};

/// An element of a row or column.
struct Placed {
    Placed(Stretch /*gap*/) : stretch(1) {}
    Placed(QWidget* placed) : widget(placed) {}
    Placed(QLayout* placed) : layout(placed) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

/// The element takes that share of the spare room.
inline Placed growing(Placed element, int share = 1) {
    element.stretch = share;
    return element;
}

QBoxLayout* hbox(std::initializer_list<Placed> elements, int spacing = 8);
QBoxLayout* vbox(std::initializer_list<Placed> elements, int spacing = 8);
void setPaddedLayout(QWidget* widget, QLayout* layout, int padding = 12);
QWidget* card(QLayout* layout);
QWidget* scrolling(QWidget* content);
/// As large as wanted, or as the screen has room for with a frame.
void resizeWithinScreen(QWidget& window, QSize wanted);

/// Gives the box our icon, and makes its text plain.
void styleMessageBox(QMessageBox& box, Severity severity);
/// Yes or no, with `details` as a list below the text.
bool askToGoAhead(QWidget* parent, const QString& title, const QString& text, const QString& yes,
                  const QStringList& details = {});
/// The position of the chosen one of `answers`, of which the first is the default. The last is also what Escape gives.
int askWhich(QWidget* parent, const QString& title, const QString& text, const QStringList& answers,
             const QStringList& details = {});
void showFailure(QWidget* parent, const QString& text);
/// The first few, and how many more there are. Nothing if there are none.
void showFailures(QWidget* parent, const QStringList& failures);

/// Calls `step` for each index, with a dialog to cancel in if that takes a while. False if it was cancelled, or if
/// a step returned false.
bool runWithProgress(QWidget* parent, const QString& text, std::size_t count,
                     const std::function<bool(std::size_t)>& step);

enum class SaveAnswer : std::uint8_t { Save, Discard, Cancel };
SaveAnswer askToSave(QWidget* parent, const QString& name);

/// Asks for a path to write, and adds the suffix if the user leaves it out. Empty if cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggested, const QString& filter);
/// In the folder that was last used.
QString suggestedPath(const QString& name, const QString& suffix);
QString archetypeFilter();

// These start in the folder that was last used. Empty if cancelled.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);
QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& filter);
QString askFolder(QWidget* parent, const QString& title);

/// Keeps an ampersand in a name from becoming a shortcut.
inline QString withoutMnemonic(QString text) { return text.replace(u'&', "&&"); }

} // namespace heldenhaus
