#pragma once

#include "ui/documents/campaign_controller.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace heldenhaus {

class RowList;

/// One person's match or suggested matches, and the steps that the pair can take.
class MatchPanel : public QWidget {
public:
    explicit MatchPanel(CampaignController& controller);

    void showPerson(const PersonId& person);

private:
    void showSteps();
    void take(MatchAction action);

    CampaignController* m_controller;
    PersonId m_person;
    RowList* m_others;
    QLabel* m_state;
    QLabel* m_obstacle;
    EnumArray<MatchAction, QPushButton*> m_steps;
};

} // namespace heldenhaus
