#pragma once

#include "ui/documents/campaign_controller.h"

#include <QWidget>

#include <map>

class QAction;
class QLabel;
class QPushButton;

namespace heldenhaus {

class RowList;
class Workspace;

/// One person's match or suggested matches, and the steps that the pair can take.
class MatchPanel : public QWidget {
public:
    MatchPanel(CampaignController& controller, const Workspace& workspace);

    void showPerson(const PersonId& person);

private:
    void showSteps();
    void take(MatchAction action);

    CampaignController* m_controller;
    const Workspace* m_workspace;
    PersonId m_person;
    RowList* m_others;
    QLabel* m_state;
    QLabel* m_obstacle;
    std::map<MatchAction, QPushButton*> m_steps;
    /// What sets the rules aside lies in a menu, out of a stray key's reach.
    std::map<MatchAction, QAction*> m_overrides;
};

} // namespace heldenhaus
