#include "ui/documents/campaign_document.h"

#include "ui/storage/campaign/campaign_links.h"
#include "ui/wording/campaign/town_words.h"

#include <QFileInfo>

namespace heldenhaus {

CampaignDocument::CampaignDocument(Campaign campaign, QString path, const SettingStore& settings)
    : Document(std::move(path), settings), m_campaign(std::move(campaign)) {
    constexpr int mostUndoSteps = 300;
    undoStack().setUndoLimit(mostUndoSteps);

    connect(&settings, &SettingStore::changed, this, &Document::changed);
}

std::string CampaignDocument::textFor(const QString& path) const { return campaignTextFor(m_campaign, path); }

QString CampaignDocument::title() const {
    return !m_campaign.name.empty() || path().isEmpty() ? campaignName(m_campaign)
                                                        : QFileInfo(path()).completeBaseName();
}

void CampaignDocument::showSaved(Campaign campaign) {
    undoStack().clear();
    m_campaign = std::move(campaign);
    emit changed();
    markSaved(path());
}

void CampaignDocument::commit(Campaign changed, const QString& undoText) {
    if (changed != m_campaign) {
        undoStack().push(new Snapshot<Campaign>(
            m_campaign, std::move(changed),
            [this](const Campaign& value) {
                m_campaign = value;
                emit this->changed();
            },
            undoText));
    }
}

} // namespace heldenhaus
