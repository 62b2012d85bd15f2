#include "ui/documents/campaign_document.h"

#include "core/campaign/campaign_difference.h"
#include "ui/storage/campaign_links.h"
#include "ui/wording/town_words.h"

#include <QFileInfo>

namespace heldenhaus {
namespace {

/// An undo step that holds only what the step changed.
class CampaignCommand : public QUndoCommand {
public:
    /// Makes the change at once.
    CampaignCommand(Document& document, Campaign& campaign, Campaign changed, const QString& text)
        : QUndoCommand(text), m_document(&document), m_campaign(&campaign), m_difference(campaign, std::move(changed)) {
    }

    void undo() override { setDone(false); }
    void redo() override { setDone(true); }

private:
    void setDone(bool isDone) {
        if (std::exchange(m_isDone, isDone) != isDone) {
            m_difference.exchange(*m_campaign);
        }
        emit m_document->changed();
    }

    Document* m_document;
    Campaign* m_campaign;
    CampaignDifference m_difference;
    bool m_isDone = true;
};

} // namespace

CampaignDocument::CampaignDocument(Campaign campaign, QString path, const SettingStore& settings)
    : Document(std::move(path), settings), m_campaign(std::move(campaign)) {
    constexpr int mostUndoSteps = 300;
    undoStack().setUndoLimit(mostUndoSteps);
    // First, so that no page words an amount before it.
    useCurrencyOf(m_campaign);
    connect(this, &Document::changed, this, [this] { useCurrencyOf(m_campaign); });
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
        undoStack().push(new CampaignCommand(*this, m_campaign, std::move(changed), undoText));
    }
}

} // namespace heldenhaus
