#include "core/campaign/campaign_edit.h"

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
    const int by = dayOf(step.date, rules()) - m_campaign.day;
    // Only a birth can lie before the calendar's first day.
    const Overloaded shift{
        [by](int& day) { day = std::max(0, day + by); },
        [by](std::optional<int>& day) { day = day ? std::optional(std::max(0, *day + by)) : std::nullopt; }};
    const auto shiftAll = [&](auto& list, auto member) {
        for (auto& each : list) {
            shift(each.*member);
        }
    };
    shift(m_campaign.day);
    shift(m_campaign.lastSession);
    shiftAll(m_campaign.chronicle, &ChronicleEntry::day);
    shiftAll(m_campaign.digests, &Digest::day);
    shiftAll(m_campaign.bounties, &Bounty::deadline);
    shiftAll(m_campaign.family.matches, &Match::feast);
    shiftAll(m_campaign.family.matches, &Match::plannedBirth);
    shiftAll(m_campaign.family.people, &Person::died);
    for (Person& person : m_campaign.family.people) {
        person.born += by;
    }
    for (House& house : m_campaign.houses) {
        shiftAll(house.ledger, &LedgerEntry::day);
        shiftAll(house.history, &MonthRecord::day);
        shiftAll(house.rooms, &Room::readyOn);
        shiftAll(house.matters, &Matter::day);
        shift(house.lastFeast);
        for (auto& [event, memory] : house.memory) {
            shift(memory.day);
        }
    }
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
    entry.isPinned = step.isPinned.value_or(entry.isPinned || (step.index && entry.event != Event::Own));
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
