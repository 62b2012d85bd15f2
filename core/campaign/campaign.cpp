#include "core/campaign/campaign.h"

#include "core/base/algorithms.h"

#include <ranges>

namespace heldenhaus {

const EventEntry& eventOf(const ChronicleEntry& entry, const TownRules& rules) {
    if (const EventEntry* custom = rules.events.find(entry.customEvent)) {
        return *custom;
    }
    const EventEntry* usual = rules.events.find(idOf(entry.event));
    return usual != nullptr ? *usual : *builtInTownRules().events.find(idOf(entry.event));
}

Topic topicOf(Event event) { return eventOf({.event = event}, builtInTownRules()).topic; }

Date dateOf(int day, const TownRules& rules) {
    const int length = rules.daysPerYear();
    const int inYear = ((day % length) + length) % length;
    Date date{.year = 1 + ((day - inYear) / length), .day = 1 + inYear};
    for (; date.day > rules.daysIn(date.month); ++date.month) {
        date.day -= rules.daysIn(date.month);
    }
    return date;
}

int dayOf(Date date, const TownRules& rules) {
    return ((date.year - 1) * rules.daysPerYear()) + rules.daysBefore(date.month) + date.day - 1;
}

Forecast forecastOf(const House& house, const Campaign& campaign) {
    return forecastFor(
        house, campaign.day, [&](int day) { return daysOfEndedMonth(day, *campaign.rules); },
        campaign.rules->household);
}

std::vector<const Adventurer*> lodgersOf(const Campaign& campaign, const BuildingId& building) {
    std::vector<const Adventurer*> lodgers;
    for (const Adventurer& each : campaign.adventurers) {
        if (each.errand.state == Activity::Lodging && each.errand.building == building) {
            lodgers.push_back(&each);
        }
    }
    return lodgers;
}

const Adventurer* takerOf(const Campaign& campaign, const BountyId& bounty) {
    return findIf(campaign.adventurers, [&](const Adventurer& each) { return each.errand.bounty == bounty; });
}

std::vector<const Bounty*> openBounties(const Campaign& campaign) {
    std::set<std::string_view> taken;
    for (const Adventurer& each : campaign.adventurers) {
        taken.insert(each.errand.bounty.str());
    }
    std::vector<const Bounty*> open;
    for (const Bounty& bounty : campaign.bounties) {
        if (!bounty.isForPlayers && !taken.contains(bounty.id.str())) {
            open.push_back(&bounty);
        }
    }
    return open;
}

bool welcomes(const Building& building, const AdventurerClass& ownClass, const TownRules& rules) {
    return building.stands() &&
           (building.type == ownClass.building || rules.buildingTypes.find(building.type)->lodgesAll);
}

std::string nextIdIn(Campaign& campaign, std::string_view kind) {
    return std::string(kind) + '-' + std::to_string(++campaign.lastNumber);
}

void numberNotables(Campaign& campaign) {
    for (House& house : campaign.houses) {
        for (Notable& notable : house.notables) {
            if (notable.id.empty()) {
                notable.id = NotableId("notable-" + std::to_string(++campaign.lastNotableNumber));
            }
        }
    }
}

int yearsBehind(const Campaign& campaign, RealDay today) {
    return static_cast<int>(
        (std::max(today, campaign.liveClock.value_or(today)) - campaign.liveClock.value_or(today)).count());
}

void record(Campaign& campaign, ChronicleEntry entry) {
    // Well within the chronicle's length, so that it does not matter when that was last trimmed.
    constexpr std::size_t remembered = 100;
    const auto recent =
        std::span(campaign.chronicle).last(std::min(remembered, campaign.chronicle.size())) | std::views::reverse;
    const auto last = std::ranges::find_if(recent, [&](const ChronicleEntry& earlier) {
        return earlier.event == entry.event && earlier.customEvent == entry.customEvent;
    });
    // The day alone would always give the same line to what happens at a month's end.
    const int line = last != recent.end() ? last->telling + 1 : campaign.day + (campaign.day / 7);
    entry.telling = line % EventEntry::mostLines;
    entry.day = campaign.day;
    campaign.chronicle.push_back(std::move(entry));
}

void record(Campaign& campaign, House& house, ChronicleEntry entry) {
    // Each house starts somewhere else in the list.
    const auto [place, isFirst] =
        house.memory.try_emplace(entry.customEvent.empty() ? idOf(entry.event) : entry.customEvent);
    EventMemory& memory = place->second;
    memory = {.times = (isFirst ? campaign.day + (campaign.day / 7) + static_cast<int>(house.name.size())
                                : memory.times + 1) %
                       EventEntry::mostLines,
              .day = campaign.day};
    entry.telling = memory.times;
    entry.day = campaign.day;
    entry.house = house.id;
    entry.subject = house.name;
    campaign.chronicle.push_back(std::move(entry));
}

void awardXp(Campaign& campaign, Adventurer& adventurer, std::int64_t xp, const TownRules& rules) {
    const int before = adventurer.level;
    gainXp(adventurer, xp, rules);
    for (int level = before + 1; level <= adventurer.level; ++level) {
        const bool learns = findBy(classOf(adventurer, rules).abilities, &ClassAbility::level, level) != nullptr;
        if (learns || level == adventurer.level) {
            record(campaign, {.event = learns ? Event::Learned : Event::Levelled,
                              .who = adventurer.name,
                              .vocation = adventurer.vocation,
                              .amount = level});
        }
    }
}

void vacate(Campaign& campaign, const Building& building) {
    for (Adventurer& each : campaign.adventurers) {
        if (each.errand.building != building.id && each.post != building.id) {
            continue;
        }
        if (each.errand.state == Activity::Lodging && !building.stands()) {
            record(campaign, {.event = Event::TurnedOut, .who = each.name, .subject = building.name});
        }
        each.errand = {};
        each.post = {};
    }
}

} // namespace heldenhaus
