#include "ui/documents/campaign_controller.h"

#include "core/files/file_limits.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/campaign/campaign_step_words.h"

namespace heldenhaus {

CampaignController::CampaignController(CampaignDocument& document, QWidget* dialogParent)
    : QObject(dialogParent), m_document(&document), m_dialogParent(dialogParent) {}

CampaignOutcome CampaignController::attempt(const Campaign& campaign, const CampaignStep& step,
                                            Confirmed confirmed) const {
    return keptSavable(campaign, apply(campaign, step, m_document->settings().library(), confirmed));
}

QString CampaignController::problemWith(const CampaignStep& step) const {
    const CampaignOutcome outcome = attempt(campaign(), step, Confirmed::Yes);
    return outcome ? QString() : objectionText(outcome.error(), campaign());
}

bool CampaignController::perform(const CampaignStep& step) {
    CampaignOutcome outcome = attempt(campaign(), step, Confirmed::No);
    if (!outcome && outcome.error().isQuestion) {
        const CampaignQuestionWords words = wordsFor(outcome.error(), campaign());
        if (!askToGoAhead(m_dialogParent, words.title, words.text, words.yes, words.details)) {
            return false;
        }
        outcome = attempt(campaign(), step, Confirmed::Yes);
    }
    if (!outcome) {
        emit news(objectionText(outcome.error(), campaign()));
        return false;
    }
    m_document->commit(*std::move(outcome), undoTextOf(step));
    emit news({});
    return true;
}

QString CampaignController::entriesFrom(std::size_t known) const {
    QStringList lines;
    for (std::size_t index = known; index < campaign().chronicle.size(); ++index) {
        lines << chronicleText(campaign().chronicle[index], campaign());
    }
    return lines.join(u' ');
}

bool CampaignController::passDays(int days) {
    // An event comes within months, so such a span is short too.
    const bool stops = campaign().stopsAtEvents && campaign().events &&
                       ((!campaign().houses.empty() && rules().household.eventChance > 0) ||
                        (stakesOf(campaign()) != nullptr && !campaign().party.empty() &&
                         (!campaign().bounties.empty() || campaign().hasEconomy)));
    if (stops || days <= rules().calendar.daysPerMonth || days > mostDaysToPass(campaign())) {
        return perform(PassDays{days, stops, currentLanguage()});
    }
    // Two spans equal their sum, so a long one can pass in parts.
    constexpr int mostParts = 100;
    const int part = std::max(rules().calendar.daysPerMonth, days / mostParts);
    std::vector<CampaignStep> parts;
    for (int passed = 0; passed < days; passed += part) {
        parts.emplace_back(PassDays{std::min(part, days - passed), false, currentLanguage()});
    }
    return performAsOne(parts, daysText(days));
}

bool CampaignController::catchUp(RealDay today) {
    std::vector<CampaignStep> years;
    for (int behind = yearsBehind(campaign(), today) - 1; behind >= 0; --behind) {
        years.emplace_back(Tick{today - std::chrono::days(behind)});
    }
    return performAsOne(years, Tr::tr("Catch up"));
}

bool CampaignController::performAsOne(std::span<const CampaignStep> steps, const QString& undoText) {
    CampaignOutcome outcome = campaign();
    const bool isComplete =
        runWithProgress(m_dialogParent, Tr::tr("Time passes…"), steps.size(), [&](std::size_t index) {
            outcome = attempt(*outcome, steps[index], Confirmed::Yes);
            return outcome.has_value();
        });
    if (!isComplete) {
        emit news(outcome ? Tr::tr("Cancelled. No time has passed.") : objectionText(outcome.error(), campaign()));
        return false;
    }
    m_document->commit(*std::move(outcome), undoText);
    return true;
}

} // namespace heldenhaus
