#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "core/files/setting_file.h"
#include "ui/campaign/common/campaign_tab.h"
#include "ui/characters/editor/character_editor.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/news_bar.h"
#include "ui/window/command_palette.h"
#include "ui/window/main_window.h"
#include "ui/window/manual_window.h"
#include "ui/window/palette_actions.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/terms.h"

#include <QMenuBar>
#include <QTabBar>

namespace heldenhaus {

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

void MainWindow::addPagesTo(PaletteItems& items) {
    for (int tab = 0; tab < m_areaTabs->count(); ++tab) {
        const auto area = static_cast<Area>(tab);
        if (const QWidget* pages =
                area == Area::Characters ? static_cast<QWidget*>(currentEditor()) : &campaignTab(area)) {
            addControlsOutOfView(*pages, m_areaTabs->tabText(tab), [this, area] { m_workspace->setArea(area); }, items);
        }
    }
}

void MainWindow::showPalette() {
    PaletteItems items;
    addActionsOf(menuBar()->actions(), {}, items);
    addControlsInView(*centralWidget(), items);
    addDocumentsTo(items);
    addPagesTo(items);
    addEntriesTo(items);
    addGuideTo(items, this);
    askInPalette(items, *m_workspace, this);
}

} // namespace heldenhaus
