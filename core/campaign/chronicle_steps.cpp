#include "core/campaign/campaign_edit.h"
#include "core/campaign/dates.h"

namespace heldenhaus {

CampaignVerdict CampaignEdit::perform(const SetDate& step) {
    constexpr int lastYear = 20'000;
    if (auto objection = firstObjection({checkRange("year", step.date.year, 1, lastYear),
                                         checkRange("month", step.date.month, 1, rules().monthCount())})) {
        return objection;
    }
    if (auto objection = checkRange("day", step.date.day, 1, rules().daysIn(step.date.month))) {
        return objection;
    }
    moveToDay(m_campaign, dayOf(step.date, rules()));
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const PutEntry& step) {
    std::vector<ChronicleEntry>& chronicle = m_campaign.chronicle;
    HouseId house = step.house;
    if (auto objection = firstObjection(
            {step.index ? checkRange("index", *step.index, 0, static_cast<double>(chronicle.size()) - 1) : std::nullopt,
             (step.text || !step.index) && trimmed(step.text.value_or("")).empty() ? refuse(CampaignReason::TextNeeded)
                                                                                   : std::nullopt,
             house.empty() ? std::nullopt : resolveName(m_campaign.houses, house)})) {
        return objection;
    }
    ChronicleEntry& entry =
        step.index ? chronicle[static_cast<std::size_t>(*step.index)]
                   : chronicle.emplace_back(ChronicleEntry{.day = m_campaign.day, .event = Event::Own, .house = house});
    entry.text = step.text ? sameInBoth(std::string(trimmed(*step.text))) : entry.text;
    entry.isRewritten = entry.isRewritten || (step.text && entry.event != Event::Own);
    const bool onlyMarks = step.isPublic && !step.text;
    entry.isPinned = step.isPinned.value_or(entry.isPinned || (step.index && entry.event != Event::Own && !onlyMarks));
    if (step.isPublic) {
        entry.isPublic = step.isPublic;
    } else if (entry.isRewritten && !entry.isPublic) {
        entry.isPublic = false;
    }
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const RemoveEntry& step) {
    if (auto objection = checkRange("index", step.index, 0, static_cast<double>(m_campaign.chronicle.size()) - 1)) {
        return objection;
    }
    m_campaign.chronicle.erase(m_campaign.chronicle.begin() + step.index);
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const EndSession& /*step*/) {
    m_campaign.lastSession = m_campaign.day;
    return std::nullopt;
}

} // namespace heldenhaus
