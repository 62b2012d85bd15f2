#pragma once

#include "ui/campaign/common/campaign_page.h"
#include "ui/printing/page_dialogs.h"

namespace heldenhaus {

class RowList;
class Workspace;

/// The bounties, and for the selected one what each adventurer makes of it.
class BountyPage : public CampaignPage {
public:
    BountyPage(CampaignController& controller, Workspace& workspace);

    /// The notice board.
    [[nodiscard]] Printable printable() const;

protected:
    void refresh() override;

private:
    [[nodiscard]] const Bounty* selected() const;
    void showSelected();

    /// A day ahead, to tell who gets each open bounty when several want it.
    Campaign m_tomorrow;
    RowList* m_bounties;
    QPushButton* m_edit;
    QPushButton* m_withdraw;
    std::vector<QPushButton*> m_forTheTable;
    QLabel* m_text;
    QLabel* m_name;
    QLabel* m_facts;
    QLabel* m_rule;
    RowList* m_verdicts;
};

} // namespace heldenhaus
