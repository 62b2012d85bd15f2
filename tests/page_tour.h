#pragma once

#include "core/bundled/bundled.h"
#include "core/campaign/apply.h"
#include "core/fight/fight_rules.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/files/setting_file.h"
#include "core/generator/generator.h"
#include "ui/documents/workspace.h"
#include "ui/storage/bundled.h"
#include "ui/window/characters_tab.h"
#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTabBar>

#include <functional>

namespace heldenhaus::tests {

/// `firstView` is the time in milliseconds from asking for the page until it was painted.
using PageVisit = std::function<void(const QString& page, double firstView)>;

/// Turns to each tab of each visible bar below `root`, and to the tabs within those.
inline void forEachTab(const QWidget& root, const QString& path, const PageVisit& visit, QElapsedTimer& sinceAsked,
                       const QList<QTabBar*>& outer = {}) {
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
    }
    QList<QTabBar*> bars = root.findChildren<QTabBar*>();
    bars.removeIf([&](const QTabBar* bar) { return !bar->isVisible() || outer.contains(bar); });
    if (bars.isEmpty()) {
        visit(path, static_cast<double>(sinceAsked.nsecsElapsed()) / 1e6);
        sinceAsked.start();
        return;
    }
    QTabBar* top =
        *std::ranges::min_element(bars, {}, [&](const QTabBar* bar) { return bar->mapTo(&root, QPoint()).y(); });
    for (int tab = 0; tab < top->count(); ++tab) {
        if (top->isTabVisible(tab)) {
            top->setCurrentIndex(tab);
            forEachTab(root, path + " / " + top->tabText(tab), visit, sinceAsked, outer + QList{top});
        }
    }
}

inline Campaign sampleInAFight(const Character& hero, const Library& library) {
    const Campaign sample = sampleCampaign(library);
    const Lineup party{{.who = Participant(hero), .side = Side::Heroes}};
    return apply(sample, StartFight{sample.encounters.front().id, party}, library).value();
}

/// Shows every page of the window, well filled: a Legendary caster, a dragon, the library, and the sample campaign in a
/// fight.
inline void forEachPage(MainWindow& window, Workspace& workspace, const PageVisit& visit) {
    QElapsedTimer sinceAsked;
    sinceAsked.start();
    const auto tour = [&](const QString& name) { forEachTab(*window.centralWidget(), name, visit, sinceAsked); };
    const Library& library = workspace.settings().library();
    tour("Welcome");

    const Order caster{.role = RoleId("mage"), .rank = Rank::Legendary, .seed = 3};
    const Character legend = generate(caster, *library.find(defaultSettingId()), builtInNames()).value();
    workspace.setCampaign(sampleInAFight(legend, library), {});
    workspace.setArea(Area::Characters);
    QCoreApplication::processEvents();
    sinceAsked.start();
    workspace.add(legend);
    tour("Hero");
    workspace.open(":/bestiary/fire-dragon").value();
    tour("Creature");
    dynamic_cast<CharactersTab&>(*window.findChild<QWidget*>("characters")).showLibrary();
    tour("Library");

    for (const auto& [area, name] : {std::pair(Area::Encounters, "Encounters"),
                                     {Area::Adventurers, "Adventurers"},
                                     {Area::Household, "Household"},
                                     {Area::Plans, "Plans"},
                                     {Area::Chronicle, "Chronicle"}}) {
        workspace.setArea(area);
        tour(name);
    }
}

} // namespace heldenhaus::tests
