#include "core/campaign/general_steps.h"
#include "core/campaign/state/dates.h"
#include "core/campaign/state/edit.h"

namespace heldenhaus {

CampaignVerdict perform(CampaignEdit& edit, const SetDate& step) {
    constexpr int lastYear = 20'000;
    if (auto objection =
            firstObjection({checkRange("year", step.date.year, 1, lastYear),
                            checkRange("month", step.date.month, 1, edit.rules().calendar.monthCount())})) {
        return objection;
    }
    if (auto objection = checkRange("day", step.date.day, 1, edit.rules().calendar.daysIn(step.date.month))) {
        return objection;
    }
    moveToDay(edit.campaign, edit.rules().calendar.dayOf(step.date));
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const PutEntry& step) {
    SharedList<ChronicleEntry>& chronicle = edit.campaign.chronicle;
    HouseId house = step.house;
    if (auto objection = firstObjection(
            {step.index ? checkRange("index", *step.index, 0, static_cast<double>(chronicle.size()) - 1) : std::nullopt,
             step.text || !step.index ? checkText(step.text.value_or("")) : std::nullopt,
             house.empty() ? std::nullopt : resolveName(edit.campaign.houses, house)})) {
        return objection;
    }
    ChronicleEntry& entry =
        step.index ? chronicle.edit(static_cast<std::size_t>(*step.index))
                   : chronicle.add(ChronicleEntry{.day = edit.campaign.day, .occasion = Occasion::Own, .house = house});
    entry.text = step.text ? sameInBoth(std::string(trimmed(*step.text))) : entry.text;
    entry.isRewritten = entry.isRewritten || (step.text && entry.occasion != Occasion::Own);
    const bool onlyMarks = step.isPublic && !step.text;
    entry.isPinned =
        step.isPinned.value_or(entry.isPinned || (step.index && entry.occasion != Occasion::Own && !onlyMarks));
    if (step.isPublic) {
        entry.isPublic = step.isPublic;
    } else if (entry.isRewritten && !entry.isPublic) {
        entry.isPublic = false;
    }
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const RemoveEntry& step) {
    if (auto objection = checkRange("index", step.index, 0, static_cast<double>(edit.campaign.chronicle.size()) - 1)) {
        return objection;
    }
    edit.campaign.chronicle.erase(static_cast<std::size_t>(step.index));
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const EndSession& /*step*/) {
    edit.campaign.lastSession = edit.campaign.day;
    return std::nullopt;
}

} // namespace heldenhaus
