#include "tests/ui/support/driver.h"

#include "ui/kit/widgets/chip_bar.h"
#include "ui/kit/widgets/stepper_delegate.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>

namespace heldenhaus::tests {
namespace {

QModelIndex indexOfRow(const RowList& list, const QString& wanted) {
    for (int place = 0; place < list.model()->rowCount(); ++place) {
        const QModelIndex index = list.model()->index(place, 0);
        const Row& row = rowAt(index);
        if (row.id == wanted || row.title == wanted || (row.title.isEmpty() && row.detail.startsWith(wanted))) {
            return index;
        }
    }
    giveUp(list.accessibleName() + " has no row " + wanted);
}

QRect scrolledTo(RowList& list, const QString& row) {
    const QModelIndex index = indexOfRow(list, row);
    list.scrollTo(index);
    return list.visualRect(index);
}

void clickAt(QWidget* widget, QPoint point) {
    QTest::mouseClick(widget, Qt::LeftButton, {}, point);
    settle();
}

void clickStepper(RowList& list, const QString& row, QRect StepperDelegate::Parts::* part) {
    const auto& delegate = dynamic_cast<const StepperDelegate&>(*list.itemDelegate());
    clickAt(list.viewport(), (delegate.partsIn(scrolledTo(list, row)).*part).center());
}

} // namespace

void settle() {
    // A queued slot may queue another.
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
    }
}

bool isCalled(const QWidget& widget, const QString& name) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return widget.accessibleName() == name || widget.objectName() == name ||
           (button != nullptr && button->text().remove(u'&') == name);
}

void click(const QWidget& root, const QString& button) {
    auto& found = shown<QAbstractButton>(root, button);
    if (!found.isEnabled()) {
        giveUp(button + " is disabled");
    }
    // Near the left end, where a check box has its box.
    clickAt(&found, {8, found.height() / 2});
}

void pickFrom(const QWidget& root, const QString& button, const QString& entry) {
    const QList<QAction*> actions = shown<QPushButton>(root, button).menu()->actions();
    QAction* const* action =
        findIf(actions, [&](const QAction* each) { return each->text() == entry && each->isEnabled(); });
    if (action == nullptr) {
        giveUp(button + " offers no " + entry);
    }
    (*action)->trigger();
    settle();
}

void openTab(const QWidget& root, const QString& title) {
    for (QTabBar* bar : root.findChildren<QTabBar*>()) {
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title || bar->tabText(tab).startsWith(title + " (")) {
                clickAt(bar, bar->tabRect(tab).center());
                return;
            }
        }
    }
    giveUp("There is no tab " + title);
}

void type(const QWidget& root, const QString& field, const QString& text) {
    QWidget* widget = &shown<QWidget>(root, field);
    widget = widget->focusProxy() != nullptr ? widget->focusProxy() : widget;
    widget->setFocus();
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(widget, text);
    settle();
}

void choose(const QWidget& root, const QString& box, const QString& item) {
    auto& found = shown<QComboBox>(root, box);
    const QModelIndex index = found.model()->index(found.findText(item), 0);
    if (!index.isValid()) {
        giveUp(box + " does not offer " + item);
    }
    found.showPopup();
    found.view()->scrollTo(index);
    clickAt(found.view()->viewport(), found.view()->visualRect(index).center());
}

QString textIn(const QWidget& root) {
    QStringList texts;
    for (const QLabel* label : root.findChildren<QLabel*>()) {
        texts << (label->isVisible() ? label->text() : QString());
    }
    for (const QPlainTextEdit* area : root.findChildren<QPlainTextEdit*>()) {
        texts << (area->isVisible() ? area->toPlainText() : QString());
    }
    return joined(texts, "\n");
}

Row rowIn(const QWidget& root, const QString& list, const QString& row) {
    return rowAt(indexOfRow(shown<RowList>(root, list), row));
}

void clickChip(const QWidget& root, const QString& bar, const QString& chip) {
    auto& chips = shown<ChipBar>(root, bar);
    const Chip* found =
        findIf(chips.chips(), [&](const Chip& each) { return each.press && each.text.startsWith(chip); });
    if (found == nullptr) {
        giveUp("No chip is called " + chip + " among " + chipsIn(root, bar).join(", "));
    }
    QTest::mouseClick(&chips, Qt::LeftButton, {},
                      chips.rectOf(static_cast<std::size_t>(found - chips.chips().data())).center());
    settle();
}

QStringList chipsIn(const QWidget& root, const QString& bar) {
    QStringList texts;
    std::ranges::transform(shown<ChipBar>(root, bar).chips(), std::back_inserter(texts), &Chip::text);
    return texts;
}

void clickRow(const QWidget& root, const QString& list, const QString& row) {
    auto& found = shown<RowList>(root, list);
    clickAt(found.viewport(), scrolledTo(found, row).center());
}

void doubleClickRow(const QWidget& root, const QString& list, const QString& row) {
    clickRow(root, list, row);
    auto& found = shown<RowList>(root, list);
    QTest::mouseDClick(found.viewport(), Qt::LeftButton, {}, scrolledTo(found, row).center());
    settle();
}

void clickPlus(const QWidget& root, const QString& list, const QString& row) {
    clickStepper(shown<RowList>(root, list), row, &StepperDelegate::Parts::raise);
}

void clickMinus(const QWidget& root, const QString& list, const QString& row) {
    clickStepper(shown<RowList>(root, list), row, &StepperDelegate::Parts::lower);
}

QStringList titlesIn(const QWidget& root, const QString& list) {
    const QAbstractItemModel& model = *shown<RowList>(root, list).model();
    QStringList titles;
    for (int place = 0; place < model.rowCount(); ++place) {
        titles << rowAt(model.index(place, 0)).title;
    }
    return titles;
}

Answer pressing(const QString& button, const QStringList& expectedWords) {
    return [=](QDialog& dialog) {
        for (const QString& words : expectedWords) {
            VERIFY_CONTAINS(textIn(dialog), words);
        }
        click(dialog, button);
    };
}

Answer picking(const QString& row) {
    return [=](QDialog& dialog) {
        clickRow(dialog, dialog.windowTitle(), row);
        click(dialog, "OK");
    };
}

Answer filling(const std::map<QString, QString>& choices, const std::map<QString, QString>& fields) {
    return [=](QDialog& dialog) {
        for (const auto& [box, item] : choices) {
            choose(dialog, box, item);
        }
        for (const auto& [field, typed] : fields) {
            type(dialog, field, typed);
        }
        click(dialog, "OK");
    };
}

Answer choosingFile(const QString& path) {
    return [=](QDialog& dialog) {
        // Typed keys would open the completer over the dialog.
        shown<QLineEdit>(dialog, "fileNameEdit").setText(path);
        dialog.accept();
    };
}

} // namespace heldenhaus::tests
