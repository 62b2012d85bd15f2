#pragma once

#include "core/fight/tracker/tracker.h"

#include <QWidget>

#include <functional>

class QLabel;
class QMenu;
class QPushButton;

namespace heldenhaus {

class ChipBar;
class Library;

using FightActing = std::function<void(const FightAction&)>;

/// One combatant's numbers, counters, conditions and markers, all to be changed by a click.
class CombatantCard : public QWidget {
public:
    /// `role` stands before the name.
    CombatantCard(QString role, FightActing act);

    /// The fight, the rules and the library must stay as they are until the next call.
    void showCombatant(const TrackedFight& fight, int who, const FightRules& rules, const Library& library,
                       int further = 0);

private:
    void fillMenu();
    void offerEdges(QMenu& menu);
    void askForMarker();
    void askAbout(const Marker& marker);

    QString m_role;
    FightActing m_act;
    const TrackedFight* m_fight = nullptr;
    const FightRules* m_rules = nullptr;
    const Library* m_library = nullptr;
    int m_who = nobody;
    QLabel* m_name;
    QPushButton* m_menu;
    QMenu* m_edges;
    ChipBar* m_chips;
};

} // namespace heldenhaus
