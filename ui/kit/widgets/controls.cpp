#include "ui/kit/widgets/controls.h"

#include "ui/kit/widgets/number_field.h"
#include "ui/storage/file_names.h"
#include "ui/storage/preferences.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QScreen>
#include <QScrollArea>

namespace heldenhaus {
namespace {

/// Enter presses it while it has the focus, and never while another widget has.
class FocusButton : public QPushButton {
public:
    explicit FocusButton(const QString& text) : QPushButton(text) { setAutoDefault(false); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            menu() != nullptr ? showMenu() : click();
        } else {
            QPushButton::keyPressEvent(event);
        }
    }
};

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Placed> elements, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    layout->setContentsMargins({});
    for (const Placed& element : elements) {
        if (element.widget != nullptr) {
            layout->addWidget(element.widget, element.stretch);
        } else if (element.layout != nullptr) {
            layout->addLayout(element.layout, element.stretch);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* mutedLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("muted", true);
    return label;
}

QLabel* errorLabel() {
    QLabel* label = plainLabel();
    label->setProperty("error", true);
    return label;
}

QLabel* fieldLabel(QWidget* field) {
    QLabel* label = mutedLabel(field->accessibleName());
    label->setWordWrap(false);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(false);
    label->setMinimumWidth(1);
    label->setFont(headingFont(scale));
    return label;
}

void setTextOrHide(QLabel& label, const QString& text) {
    label.setText(text);
    label.setHidden(text.isEmpty());
}

QPushButton* button(const QString& text, std::function<void()> onClick) {
    auto* made = new FocusButton(text);
    QObject::connect(made, &QPushButton::clicked, made, std::move(onClick));
    return made;
}

QPushButton* primaryButton(const QString& text, std::function<void()> onClick) {
    auto* made = new FocusButton(text);
    QObject::connect(made, &QPushButton::clicked, made, [made, run = std::move(onClick)] {
        if (checkFieldsIn(*made->window())) {
            run();
        }
    });
    made->setProperty("primary", true);
    return made;
}

QPushButton* narrowButton(std::function<void()> onClick) {
    QPushButton* made = button({}, std::move(onClick));
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    made->setProperty("narrow", true);
    return made;
}

QPushButton* menuButton(const QString& text) {
    auto* made = new FocusButton(text);
    made->setMenu(new QMenu(made));
    return made;
}

QPushButton* iconButton(Icon sign, const QString& name, std::function<void()> onClick) {
    QPushButton* made = button({}, std::move(onClick));
    made->setIcon(icon(sign));
    made->setToolTip(name);
    made->setAccessibleName(name);
    made->setProperty("square", true);
    return made;
}

QLineEdit* searchField(const QString& listName) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(Tr::tr("Search"));
    field->setAccessibleName(Tr::tr("Search in: %1").arg(listName));
    field->setProperty("search", true);
    field->setClearButtonEnabled(true);
    field->addAction(icon(Icon::Search, Tone::Muted), QLineEdit::LeadingPosition);
    return field;
}

QPlainTextEdit* readingPane(const QString& name) {
    auto* pane = new QPlainTextEdit;
    pane->setAccessibleName(name);
    pane->setReadOnly(true);
    pane->setTabChangesFocus(true);
    return pane;
}

QBoxLayout* hbox(std::initializer_list<Placed> elements, int spacing) {
    return box(QBoxLayout::LeftToRight, elements, spacing);
}
QBoxLayout* vbox(std::initializer_list<Placed> elements, int spacing) {
    return box(QBoxLayout::TopToBottom, elements, spacing);
}

void setPaddedLayout(QWidget* widget, QLayout* layout, int padding) {
    layout->setContentsMargins(padding, padding, padding, padding);
    widget->setLayout(layout);
}

QWidget* card(QLayout* layout) {
    auto* frame = new QFrame;
    frame->setProperty("card", true);
    setPaddedLayout(frame, layout, 10);
    return frame;
}

QWidget* scrolling(QWidget* content) {
    class Area : public QScrollArea {
    protected:
        /// Qt loses the resize event of content that grows while it is being shown, which leaves it squeezed.
        void showEvent(QShowEvent* event) override {
            QScrollArea::showEvent(event);
            if (QLayout* inner = widget()->layout()) {
                inner->setGeometry(widget()->contentsRect());
            }
        }
    };
    auto* area = new Area;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

void resizeWithinScreen(QWidget& window, QSize wanted) {
    constexpr QSize frame(4, 32);
    window.resize(wanted.boundedTo(window.screen()->availableSize() - frame));
}

void styleMessageBox(QMessageBox& box, Severity severity) {
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(icon(iconOf(severity), toneOf(severity)).pixmap(QSize(36, 36), box.devicePixelRatio()));
}

bool askToGoAhead(QWidget* parent, const QString& title, const QString& text, const QString& yes,
                  const QStringList& details) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(details.isEmpty() ? 420 : 600);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(yes);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QBoxLayout* layout = vbox({plainLabel(text), buttons}, 12);
    if (!details.isEmpty()) {
        auto* list = new QPlainTextEdit("•  " + details.join("\n•  "));
        list->setReadOnly(true);
        list->setTabChangesFocus(true);
        list->setAccessibleName(title);
        layout->insertWidget(1, list, 1);
    }
    setPaddedLayout(&dialog, layout, 16);
    return dialog.exec() == QDialog::Accepted;
}

int askWhich(QWidget* parent, const QString& title, const QString& text, const QStringList& answers,
             const QStringList& details) {
    constexpr qsizetype mostDetails = 12;
    const QStringList shown = details.mid(0, mostDetails) + QStringList(details.size() > mostDetails ? 1 : 0, "…");
    QMessageBox box(QMessageBox::NoIcon, title, text + (shown.isEmpty() ? "" : "\n\n• " + shown.join("\n• ")),
                    QMessageBox::NoButton, parent);
    styleMessageBox(box, Severity::Warning);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, buttons.size() + 1 == answers.size() ? QMessageBox::RejectRole
                                                                              : QMessageBox::AcceptRole);
    }
    box.setDefaultButton(qobject_cast<QPushButton*>(buttons.front()));
    box.exec();
    return static_cast<int>(buttons.contains(box.clickedButton()) ? buttons.indexOf(box.clickedButton())
                                                                  : buttons.size() - 1);
}

void showFailure(QWidget* parent, const QString& text) {
    QMessageBox message(QMessageBox::Warning, "Heldenhaus", text, QMessageBox::Ok, parent);
    styleMessageBox(message, Severity::Error);
    message.exec();
}

void showFailures(QWidget* parent, const QStringList& failures) {
    constexpr qsizetype mostShown = 5;
    QStringList shown = failures.mid(0, mostShown);
    if (failures.size() > mostShown) {
        shown << Tr::tr("Further files that failed: %1").arg(failures.size() - mostShown);
    }
    if (!shown.isEmpty()) {
        showFailure(parent, shown.join("\n\n"));
    }
}

bool runWithProgress(QWidget* parent, const QString& text, std::size_t count,
                     const std::function<bool(std::size_t)>& step) {
    QProgressDialog progress(text, Tr::tr("Cancel"), 0, static_cast<int>(count), parent);
    progress.setWindowTitle("Heldenhaus");
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(250);
    for (std::size_t index = 0; index < count; ++index) {
        progress.setValue(static_cast<int>(index));
        if (progress.wasCanceled() || !step(index)) {
            return false;
        }
    }
    return true;
}

SaveAnswer askToSave(QWidget* parent, const QString& name) {
    QMessageBox message(QMessageBox::Question, Tr::tr("Unsaved changes"), Tr::tr("Save the changes to “%1”?").arg(name),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    styleMessageBox(message, Severity::Warning);
    message.setDefaultButton(QMessageBox::Save);
    const int answer = message.exec();
    if (answer == QMessageBox::Save) {
        return SaveAnswer::Save;
    }
    return answer == QMessageBox::Discard ? SaveAnswer::Discard : SaveAnswer::Cancel;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggested, const QString& filter) {
    QFileDialog dialog(parent, title, QFileInfo(suggested).path(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggested).suffix());
    dialog.selectFile(QFileInfo(suggested).fileName());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString suggestedPath(const QString& name, const QString& suffix) {
    return Preferences().lastFolder() + u'/' + asFileName(name) + u'.' + suffix;
}

QString archetypeFilter() { return Tr::tr("Character files") + " (*.hero)"; }

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    return QFileDialog::getOpenFileName(parent, title, Preferences().lastFolder(), filter);
}

QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& filter) {
    return QFileDialog::getOpenFileNames(parent, title, Preferences().lastFolder(), filter);
}

QString askFolder(QWidget* parent, const QString& title) {
    return QFileDialog::getExistingDirectory(parent, title, Preferences().lastFolder());
}

} // namespace heldenhaus
