#include "ui/documents/campaign_controller.h"

#include "core/base/algorithms.h"
#include "ui/kit/widgets/controls.h"

namespace heldenhaus {
namespace {

QString undoTextOf(const CampaignStep& step) {
    return std::visit(Overloaded{
                          [](const SetCampaignOptions&) { return Tr::tr("Campaign"); },
                          [](const PassDays& span) { return daysText(span.days); },
                          [](const Recruit&) { return term(Topic::Roster); },
                          [](const SetParty&) { return Tr::tr("Party"); },
                          [](const MatchStep&) { return term(Topic::Family); },
                          [](const SetAgeLimits&) { return term(Topic::Family); },
                          [](const auto& other) {
                              if constexpr (requires { other.person; }) {
                                  return term(Topic::Family);
                              } else if constexpr (requires { other.house; }) {
                                  return term(Topic::Household);
                              } else if constexpr (requires { other.who; }) {
                                  return term(Topic::Roster);
                              } else if constexpr (requires { other.bounty; }) {
                                  return term(Topic::Bounties);
                              } else {
                                  return term(Topic::Town);
                              }
                          },
                      },
                      step);
}

} // namespace

CampaignController::CampaignController(CampaignDocument& document, QWidget* dialogParent)
    : QObject(dialogParent), m_document(&document), m_dialogParent(dialogParent) {}

CampaignOutcome CampaignController::attempt(const Campaign& campaign, const CampaignStep& step,
                                            Confirmed confirmed) const {
    return apply(campaign, step, builtInTownRules(), m_document->settings().library().find(campaign.setting).get(),
                 confirmed);
}

QString CampaignController::complaintAbout(const CampaignStep& step) const {
    const CampaignOutcome outcome = attempt(campaign(), step, Confirmed::Yes);
    return outcome ? QString() : objectionText(outcome.error());
}

bool CampaignController::perform(const CampaignStep& step) {
    CampaignOutcome outcome = attempt(campaign(), step, Confirmed::No);
    if (!outcome && outcome.error().isQuestion()) {
        if (!askToGoAhead(m_dialogParent, Tr::tr("Recruit"), objectionText(outcome.error()),
                          Tr::tr("Recruit anyway"))) {
            return false;
        }
        outcome = attempt(campaign(), step, Confirmed::Yes);
    }
    if (!outcome) {
        emit news(objectionText(outcome.error()));
        return false;
    }
    m_document->commit(*std::move(outcome), undoTextOf(step));
    emit news({});
    return true;
}

bool CampaignController::passDays(int days) {
    const TownRules& rules = builtInTownRules();
    if (days <= rules.daysPerMonth || days > mostDaysToPass(campaign(), rules)) {
        return perform(PassDays{days});
    }
    // Two spans equal their sum, so a long one can pass in parts.
    constexpr int mostParts = 100;
    const int part = std::max(rules.daysPerMonth, days / mostParts);
    std::vector<CampaignStep> parts;
    for (int passed = 0; passed < days; passed += part) {
        parts.emplace_back(PassDays{std::min(part, days - passed)});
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
        emit news(outcome ? Tr::tr("Cancelled. No time has passed.") : objectionText(outcome.error()));
        return false;
    }
    m_document->commit(*std::move(outcome), undoText);
    return true;
}

} // namespace heldenhaus
