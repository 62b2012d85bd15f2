#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "core/files/setting_file.h"
#include "ui/campaign/common/campaign_tab.h"
#include "ui/characters/editor/character_editor.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/news_bar.h"
#include "ui/window/command_palette.h"
#include "ui/window/main_window.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/terms.h"

#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>

namespace heldenhaus {

namespace {

PaletteItem paletteItem(const QString& title, const QString& tag, const QString& detail, std::function<void()> run) {
    return {title, tag, detail, SearchText(joined({title, tag, detail}, " ").toStdString()), std::move(run)};
}

QString withoutKeyMark(QString text) {
    static const QRegularExpression mark("&(.)");
    return text.replace(mark, "\\1");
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

/// The buttons and tabs in view, unless a menu has the same.
void addControlsOf(const QWidget& content, PaletteItems& items) {
    const QString place = Tr::tr("On this page");
    const auto add = [&](const QString& title, std::function<void()> run) {
        if (!title.isEmpty() && findBy(items, &PaletteItem::title, title) == nullptr) {
            items.push_back(paletteItem(title, {}, place, std::move(run)));
        }
    };
    for (QPushButton* each : content.findChildren<QPushButton*>()) {
        if (each->isVisible() && each->isEnabled() && each->menu() != nullptr) {
            addActionsOf(each->menu()->actions(), withoutKeyMark(each->text()), items);
        } else if (each->isVisible() && each->isEnabled()) {
            add(withoutKeyMark(each->text()), [held = QPointer(each)] {
                if (held) {
                    held->click();
                }
            });
        }
    }
    for (QTabBar* bar : content.findChildren<QTabBar*>()) {
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
            add(bar->isTabVisible(tab) ? bar->tabText(tab) : QString(), [held = QPointer(bar), tab] {
                if (held) {
                    held->setCurrentIndex(tab);
                }
            });
        }
    }
}

} // namespace

void MainWindow::addEntriesTo(PaletteItems& items) {
    const CharacterDocument* current = m_workspace->current();
    const SettingLibrary& library = m_workspace->settings().library();
    const Setting& setting = current != nullptr ? current->setting() : *library.find(defaultSettingId());
    const RuleWords words(setting);
    const auto add = [&](const auto& catalogue) {
        for (const auto& entry : catalogue) {
            const QString name = localised(entry->name);
            const QString summary = words.summary(entry->ref());
            items.push_back({name, term(entry->ref().kind), summary, searchTextOf(*entry),
                             [this, name, summary, ref = entry->ref()] {
                                 if (currentEditor() == nullptr) {
                                     m_news->tell(name + ": " + summary);
                                     return;
                                 }
                                 m_workspace->setArea(Area::Characters);
                                 currentEditor()->showEntry(ref);
                             }});
        }
    };
    std::apply([&](const auto&... catalogue) { (add(catalogue), ...); },
               std::tie(setting.edges, setting.hindrances, setting.powers, setting.items, setting.skills, setting.folks,
                        setting.of<AbilityEntry>()));
}

void MainWindow::addDocumentsTo(PaletteItems& items) {
    for (const auto& document : m_workspace->documents()) {
        items.push_back(
            paletteItem(document->title(), Tr::tr("open"),
                        CharacterWords(document->character(), document->sheet(), document->setting()).rankAndFolk(),
                        [this, each = document.get()] { m_workspace->setCurrent(each); }));
    }
    const auto add = [&](Area area, const auto& things) {
        for (const auto& each : things) {
            items.push_back(paletteItem(toQString(each.name), m_areaTabs->tabText(static_cast<int>(area)),
                                        m_workspace->campaign().title(), [this, area, id = toQString(each.id.str())] {
                                            m_workspace->setArea(area);
                                            campaignTab().reveal(id);
                                        }));
        }
    };
    const Campaign& campaign = m_workspace->campaign().campaign();
    add(Area::Encounters, campaign.encounters);
    add(Area::Adventurers, campaign.adventurers);
    add(Area::Household, campaign.houses);
    add(Area::Plans, campaign.places);
}

void MainWindow::showPalette() {
    PaletteItems items;
    addActionsOf(menuBar()->actions(), {}, items);
    addControlsOf(*centralWidget(), items);
    addDocumentsTo(items);
    addEntriesTo(items);
    askInPalette(items, *m_workspace, this);
}

} // namespace heldenhaus
