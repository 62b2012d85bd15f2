#pragma once

#include "ui/documents/campaign_controller.h"
#include "ui/documents/workspace.h"

#include <QWidget>

class QLabel;

namespace heldenhaus {

class Meter;
class RowList;
class StatTile;

/// All about one adventurer, with the buttons that act on them.
class AdventurerPane : public QWidget {
public:
    AdventurerPane(CampaignController& controller, Workspace& workspace);
    /// Null disables the pane.
    void showAdventurer(const Adventurer* adventurer);

private:
    QLayout* makeButtons(Workspace& workspace);
    void showRatings();
    void showAbilities();

    CampaignController* m_controller;
    Adventurer m_shown;
    QLabel* m_name;
    QLabel* m_classAndLevel;
    QLabel* m_errand;
    Meter* m_hp;
    Meter* m_xp;
    std::map<Rating, StatTile*> m_ratings;
    QLabel* m_aptitudes;
    QLabel* m_personality;
    QLabel* m_combat;
    RowList* m_abilities;
    std::vector<QAction*> m_linkedActions;
};

} // namespace heldenhaus
