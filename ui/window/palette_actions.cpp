#include "ui/window/palette_actions.h"

#include "core/base/algorithms.h"
#include "ui/kit/widgets/lazy_page.h"
#include "ui/kit/widgets/news_bar.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QCheckBox>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>
#include <QTabWidget>

namespace heldenhaus {
namespace {

QString withoutKeyMark(QString text) {
    static const QRegularExpression mark("&(.)");
    return text.replace(mark, "\\1");
}

void addUnlessListed(const QString& title, const QString& place, std::function<void()> run, PaletteItems& items) {
    if (!title.isEmpty() && findBy(items, &PaletteItem::title, title) == nullptr) {
        items.push_back(paletteItem(title, {}, place, std::move(run)));
    }
}

/// The tabs around a widget, outermost first, each with the index of the page that holds it.
std::vector<std::pair<QTabWidget*, int>> tabsAround(const QWidget& widget) {
    std::vector<std::pair<QTabWidget*, int>> way;
    for (const QWidget* page = &widget; page->parentWidget() != nullptr; page = page->parentWidget()) {
        auto* tabs = qobject_cast<QTabWidget*>(page->parentWidget()->parentWidget());
        if (tabs != nullptr && tabs->indexOf(page) >= 0) {
            way.emplace(way.begin(), tabs, tabs->indexOf(page));
        }
    }
    return way;
}

QString placeOf(const QWidget& widget, const QString& root) {
    QStringList names(root);
    for (const auto& [tabs, index] : tabsAround(widget)) {
        names << tabs->tabText(index);
    }
    return joined(names, " › ");
}

/// Itself, or a button of the same text, as an empty page has one in place of its list's. Null if neither can be used.
QWidget* usableLike(QWidget& widget) {
    const auto isUsable = [](const QWidget* each) { return each->isVisible() && each->isEnabled(); };
    const auto* push = qobject_cast<QPushButton*>(&widget);
    if (push == nullptr || push->menu() != nullptr || push->isVisible()) {
        return isUsable(&widget) ? &widget : nullptr;
    }
    for (QPushButton* each : widget.window()->findChildren<QPushButton*>()) {
        if (each->text() == push->text() && isUsable(each)) {
            return each;
        }
    }
    return nullptr;
}

using WidgetAction = std::function<void(QWidget&)>;

void focusOn(QWidget& widget) { widget.setFocus(Qt::TabFocusReason); }
void clickOn(QWidget& button) { qobject_cast<QPushButton*>(&button)->click(); }

/// `then` runs only if the widget can be used once its page shows.
std::function<void()> turningTo(QWidget& widget, std::function<void()> show, WidgetAction then) {
    return [held = QPointer(&widget), show = std::move(show), then = std::move(then)] {
        show();
        for (const auto& [tabs, index] : held ? tabsAround(*held) : std::vector<std::pair<QTabWidget*, int>>()) {
            tabs->setCurrentIndex(index);
        }
        if (QWidget* usable = held ? usableLike(*held) : nullptr) {
            then(*usable);
        }
    };
}

void addPagesBelow(const QWidget& root, const QString& name, const std::function<void()>& show, PaletteItems& items) {
    for (const QTabWidget* tabs : root.findChildren<QTabWidget*>()) {
        for (int index = 0; index < tabs->count(); ++index) {
            if (!tabs->isTabVisible(index)) {
                continue;
            }
            if (auto* lazy = dynamic_cast<LazyPage*>(tabs->widget(index))) {
                lazy->content();
            }
            addUnlessListed(tabs->tabText(index), placeOf(*tabs, name),
                            turningTo(*tabs->widget(index), show, [](QWidget&) {}), items);
        }
    }
}

void addButtonOutOfView(QPushButton& push, const QString& name, const std::function<void()>& show,
                        PaletteItems& items) {
    const auto add = [&](const QString& title, WidgetAction press) {
        const bool asksFirst = title.endsWith(u'…');
        addUnlessListed(title, placeOf(push, name), turningTo(push, show, asksFirst ? std::move(press) : focusOn),
                        items);
    };
    if (push.menu() == nullptr) {
        add(withoutKeyMark(push.text()), clickOn);
        return;
    }
    for (QAction* action : push.menu()->actions()) {
        add(withoutKeyMark(action->text()), [held = QPointer(action)](QWidget&) {
            if (held) {
                held->trigger();
            }
        });
    }
}

} // namespace

PaletteItem paletteItem(const QString& title, const QString& tag, const QString& detail, std::function<void()> run) {
    return {title, tag, detail, SearchText(joined({title, tag, detail}, " ").toStdString()), std::move(run)};
}

void addActionsOf(const QList<QAction*>& actions, const QString& place, PaletteItems& items) {
    for (QAction* action : actions) {
        const QString title = withoutKeyMark(action->text());
        if (action->menu() != nullptr) {
            addActionsOf(action->menu()->actions(), joined({place, title}, " › "), items);
        } else if (action->isEnabled() && !action->isSeparator()) {
            items.push_back(paletteItem(title, action->shortcut().toString(QKeySequence::NativeText), place,
                                        [held = QPointer(action)] {
                                            if (held) {
                                                held->trigger();
                                            }
                                        }));
        }
    }
}

void addControlsInView(const QWidget& root, PaletteItems& items) {
    const QString place = Tr::tr("On this page");
    for (QPushButton* each : root.findChildren<QPushButton*>()) {
        if (each->isVisible() && each->isEnabled() && each->menu() != nullptr) {
            addActionsOf(each->menu()->actions(), withoutKeyMark(each->text()), items);
        } else if (each->isVisible() && each->isEnabled()) {
            addUnlessListed(withoutKeyMark(each->text()), place, turningTo(*each, [] {}, clickOn), items);
        }
    }
    for (QTabBar* bar : root.findChildren<QTabBar*>()) {
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
            addUnlessListed(bar->isTabVisible(tab) ? bar->tabText(tab) : QString(), place,
                            turningTo(*bar, [] {}, [bar, tab](QWidget&) { bar->setCurrentIndex(tab); }), items);
        }
    }
}

void addControlsOutOfView(const QWidget& root, const QString& name, const std::function<void()>& show,
                          PaletteItems& items) {
    addPagesBelow(root, name, show, items);
    for (QPushButton* each : root.findChildren<QPushButton*>()) {
        if (!each->isVisible() && dynamic_cast<NewsBar*>(each->parentWidget()) == nullptr) {
            addButtonOutOfView(*each, name, show, items);
        }
    }
    for (QCheckBox* each : root.findChildren<QCheckBox*>()) {
        addUnlessListed(withoutKeyMark(each->text()), placeOf(*each, name), turningTo(*each, show, focusOn), items);
    }
}

} // namespace heldenhaus
