#pragma once

#include "ui/campaign/common/campaign_tab.h"
#include "ui/documents/workspace.h"

class QTabWidget;

namespace heldenhaus {

class PartyPage;
class PlanPage;
class TrackerPage;

/// The campaign's encounters, the fight under way, and the party.
class EncountersTab : public CampaignTab {
public:
    explicit EncountersTab(Workspace& workspace);

    void showParty();
    /// The party or everyone in the fight while that is in view, else the chosen encounter's overview.
    [[nodiscard]] std::optional<Printable> printable() const override;

private:
    void showNewFight();

    QTabWidget* m_pages;
    TrackerPage* m_tracker;
    PlanPage* m_plan;
    PartyPage* m_party;
};

} // namespace heldenhaus
