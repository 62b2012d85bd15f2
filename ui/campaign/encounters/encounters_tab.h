#pragma once

#include "ui/campaign/common/campaign_tab.h"
#include "ui/documents/workspace.h"

class QTabWidget;

namespace heldenhaus {

class PartyPage;
class PlanPage;

/// The campaign's encounters, the fight under way, and the party.
class EncountersTab : public CampaignTab {
public:
    explicit EncountersTab(Workspace& workspace);

    void showParty();
    /// The party while it is in view, else the chosen encounter's overview.
    [[nodiscard]] std::optional<Printable> printable() const override;

protected:
    [[nodiscard]] bool isChronicleInView() const override { return false; }
    [[nodiscard]] bool tells(const ChronicleEntry& /*entry*/) const override { return true; }
    void showChronicleAfter(int /*day*/) override { m_workspace->setArea(Area::Adventurers); }

private:
    Workspace* m_workspace;
    QTabWidget* m_pages;
    PlanPage* m_plan;
    PartyPage* m_party;
};

} // namespace heldenhaus
