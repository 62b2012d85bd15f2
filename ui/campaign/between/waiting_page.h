#pragma once

#include "ui/campaign/common/campaign_page.h"

class QBoxLayout;
class QLabel;

namespace heldenhaus {

class Workspace;

/// All that waits for the game master, in the town and in every house.
class WaitingPage : public CampaignPage {
public:
    WaitingPage(CampaignController& controller, Workspace& workspace);

protected:
    void refresh() override;

private:
    Workspace* m_workspace;
    QLabel* m_head;
    QLabel* m_rest;
    QBoxLayout* m_cards;
    std::vector<QWidget*> m_shown;
};

} // namespace heldenhaus
