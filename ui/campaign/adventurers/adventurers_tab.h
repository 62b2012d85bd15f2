#pragma once

#include "ui/campaign/common/campaign_tab.h"
#include "ui/documents/workspace.h"

class QTabWidget;

namespace heldenhaus {

class ChroniclePage;

class RosterPage;

/// The campaign's roster, town, bounties, chronicle and combat profiles.
class AdventurersTab : public CampaignTab {
public:
    explicit AdventurersTab(Workspace& workspace);

    /// The chronicle while in view, else the roster.
    [[nodiscard]] std::optional<Printable> printable() const override;

protected:
    [[nodiscard]] bool isChronicleInView() const override;
    [[nodiscard]] bool tells(const ChronicleEntry& /*entry*/) const override { return true; }
    void showChronicleAfter(int day) override;

private:
    QTabWidget* m_pages;
    RosterPage* m_roster;

    ChroniclePage* m_chronicle;
};

} // namespace heldenhaus
