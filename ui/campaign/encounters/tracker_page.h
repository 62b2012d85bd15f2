#pragma once

#include "ui/campaign/common/campaign_page.h"
#include "ui/documents/workspace.h"

class QStackedWidget;

namespace heldenhaus {

class CombatantPanel;
class RowList;

/// The fight under way: whose turn it is, the chosen combatant, and the log.
class TrackerPage : public CampaignPage {
public:
    TrackerPage(CampaignController& controller, Workspace& workspace);

    /// For when another fight has begun.
    void forgetFight();

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSoakBar();
    void act(const FightAction& action);
    void end();
    void showOrder(const TrackedFight& fight);
    void showLog(const TrackedFight& fight);
    void showCombatant();

    QStackedWidget* m_stack;
    QLabel* m_round;
    RowList* m_order;
    RowList* m_log;
    CombatantPanel* m_panel;
    QLabel* m_soakText;
    QWidget* m_soakBar = nullptr;
    std::string m_shownName;
    /// The round and the combatant whose turn was last shown.
    std::pair<int, int> m_shownTurn;
};

} // namespace heldenhaus
