#pragma once

#include "ui/campaign/common/campaign_tab.h"

namespace heldenhaus {

class ChroniclePage;
class Workspace;

/// The page between games: what waits, beside what happened.
class ChronicleTab : public CampaignTab {
public:
    explicit ChronicleTab(Workspace& workspace);

    [[nodiscard]] std::optional<Printable> printable() const override;
    /// Shows what happened in that house, or with an empty id everywhere.
    void reveal(const QString& id) override;

protected:
    void reportDaysAfter(int day) override;

private:
    ChroniclePage* m_chronicle;
};

} // namespace heldenhaus
