#pragma once

#include "ui/campaign/common/campaign_page.h"
#include "ui/campaign/fight/action_chips.h"
#include "ui/campaign/fight/order_list.h"
#include "ui/documents/workspace.h"

#include <QPointer>

class QMenu;
class QStackedWidget;

namespace heldenhaus {

class DamageEntry;
class RowList;

/// The fight under way: the order of play, who acts on whom, and the log.
class TrackerPage : public CampaignPage {
public:
    TrackerPage(CampaignController& controller, Workspace& workspace, std::function<void()> onEnded);

    /// For when another fight has begun.
    void forgetFight();

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeOrderColumn();
    QLayout* makeActionColumn();
    void fillMenu(QMenu& menu);
    void bindKeys(QWidget* view);
    void act(const FightAction& action);
    void end();

    void choose(int who, OrderList::Choice choice);
    void takeActor(int who);
    /// The next standing opponent after that one, or else that one.
    [[nodiscard]] int opponentAfter(int who) const;
    void followFight();
    void showIntent();
    void showLog();

    Workspace* m_workspace;
    std::function<void()> m_onEnded;
    /// A copy, so that a dialog or a menu never looks at one that has been replaced.
    TrackedFight m_fight;
    Intent m_intent;
    /// Whom each has last aimed at.
    std::map<int, int> m_lastTargets;
    /// The round and the combatant whose turn was last shown.
    std::pair<int, int> m_shownTurn;
    std::optional<Participant> m_described;
    QStackedWidget* m_stack;
    QLabel* m_round;
    ChipBar* m_pool;
    OrderList* m_order;
    ChipBar* m_prompt;
    CombatantCard* m_actorCard;
    CombatantCard* m_targetCard;
    DamageEntry* m_damage;
    ChipBar* m_circumstances;
    ChipBar* m_attacks;
    ChipBar* m_others;
    QLabel* m_features;
    RowList* m_log;
    QWidget* m_lastLog = nullptr;
    QPointer<QWidget> m_playersWindow;
};

} // namespace heldenhaus
