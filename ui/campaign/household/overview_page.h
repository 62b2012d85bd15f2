#pragma once

#include "ui/campaign/household/house_page.h"

class QLabel;
class QPushButton;

namespace heldenhaus {

class SecretsPanel;
class StatTile;
class Workspace;

/// How the house stands, on one card, beside its secrets.
class OverviewPage : public HousePage {
public:
    OverviewPage(CampaignController& controller, Workspace& workspace);

protected:
    void present(const House& house) override;

private:
    struct Talk {
        Measure measure = Measure::Reputation;
        StatTile* tile = nullptr;
        QLabel* saying = nullptr;
    };

    void showTalk(const House& house);

    StatTile* m_treasury;
    StatTile* m_balance;
    StatTile* m_condition;
    StatTile* m_servants;
    QLabel* m_troubles;
    std::vector<Talk> m_talk;
    QLabel* m_gives;
    QPushButton* m_waiting;
    QPushButton* m_renovate;
    SecretsPanel* m_secrets;
};

} // namespace heldenhaus
