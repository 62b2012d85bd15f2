#pragma once

#include "core/campaign/state/campaign.h"
#include "core/files/campaign/campaign_file.h"
#include "ui/documents/document.h"

namespace heldenhaus {

class CampaignDocument : public Document {
public:
    CampaignDocument(Campaign campaign, QString path, const SettingStore& settings);

    [[nodiscard]] const Campaign& campaign() const { return m_campaign; }
    /// Null if the campaign's setting is not installed.
    [[nodiscard]] const Setting* setting() const { return settings().library().find(m_campaign.setting).get(); }

    [[nodiscard]] std::function<std::string()> frozenText() const override {
        return std::bind_front(writeCampaign, m_campaign);
    }
    [[nodiscard]] std::string textFor(const QString& path) const override;
    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString suffix() const override { return "campaign"; }

    /// The day on which the last span that was asked for ends, as a decision may stop it early. It is not saved.
    [[nodiscard]] int endOfSpan() const { return m_endOfSpan; }
    void setEndOfSpan(int day) { m_endOfSpan = day; }

    /// For a campaign that was written to this document's file. The undo history ends.
    void showSaved(Campaign campaign);

private:
    /// Only the controller changes the campaign, as it checks each change first.
    friend class CampaignController;

    /// Adds one undo step. References into the campaign do not outlast it.
    void commit(Campaign changed, const QString& undoText);

    Campaign m_campaign;
    int m_endOfSpan = 0;
};

} // namespace heldenhaus
