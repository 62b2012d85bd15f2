#pragma once

#include "ui/documents/area.h"
#include "ui/documents/campaign_document.h"
#include "ui/wording/campaign/town_words.h"

#include <span>

namespace heldenhaus {

/// Carries a widget's step to the campaign, asking the user on the way where the rules have a question.
class CampaignController : public QObject {
    Q_OBJECT

public:
    CampaignController(CampaignDocument& document, QWidget* dialogParent);

    [[nodiscard]] CampaignDocument& document() const { return *m_document; }
    [[nodiscard]] const Campaign& campaign() const { return m_document->campaign(); }
    [[nodiscard]] const TownRules& rules() const { return *campaign().rules; }

    [[nodiscard]] const Library& library() const { return m_document->settings().library(); }
    [[nodiscard]] const FightRules& fightRules() const { return library().rulesOf(campaign().setting).fight; }

    /// False if the step was refused or its question declined.
    bool perform(const CampaignStep& step);
    /// Why the step would be refused, for a form to show. Empty if it would not.
    [[nodiscard]] QString problemWith(const CampaignStep& step) const;
    /// One undo step. A long span shows its progress, and changes nothing if it is cancelled.
    bool passDays(int days);
    /// Likewise for the live clock.
    bool catchUp(RealDay today);
    /// All or nothing, as one undo step, with no questions asked.
    bool performAsOne(std::span<const CampaignStep> steps, const QString& undoText);

    /// What the chronicle has gained since it had that many entries.
    [[nodiscard]] QString entriesFrom(std::size_t known) const;

signals:
    /// Empty once a step has gone through.
    void news(const QString& text);
    void sampleWanted();
    /// With the id of what to show there, if anything.
    void wanted(heldenhaus::Area area, const QString& id);

private:
    [[nodiscard]] CampaignOutcome attempt(const Campaign& campaign, const CampaignStep& step,
                                          Confirmed confirmed) const;

    CampaignDocument* m_document;
    QWidget* m_dialogParent;
};

} // namespace heldenhaus
