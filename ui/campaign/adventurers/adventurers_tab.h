#pragma once

#include "ui/campaign/common/campaign_tab.h"
#include "ui/documents/workspace.h"

class QTabWidget;

namespace heldenhaus {

class BountyPage;
class RosterPage;

/// The campaign's roster, town, bounties, chronicle and combat profiles.
class AdventurersTab : public CampaignTab {
public:
    explicit AdventurersTab(Workspace& workspace);

    /// The chronicle while in view, else the roster.
    [[nodiscard]] std::optional<Printable> printable() const override;

private:
    QTabWidget* m_pages;
    RosterPage* m_roster;
    BountyPage* m_bounties;
};

} // namespace heldenhaus
