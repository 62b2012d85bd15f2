#pragma once

#include "core/campaign/state/players_fight.h"
#include "ui/documents/campaign_document.h"
#include "ui/documents/live_page.h"

class QLabel;

namespace heldenhaus {

class OrderList;
class RevealedPlan;

/// For a second screen. All that it shows comes from `PlayersFight` and `PlayersView`.
class PlayersWindow : public LivePage {
public:
    PlayersWindow(const CampaignDocument& document, QWidget* parent);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const CampaignDocument* m_document;
    QLabel* m_round;
    OrderList* m_order;
    RevealedPlan* m_plan;
};

} // namespace heldenhaus
