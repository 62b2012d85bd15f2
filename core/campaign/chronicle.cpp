#include "core/campaign/chronicle.h"

#include <algorithm>

namespace heldenhaus {

namespace {

void addTo(Digest& sum, const Digest& part) {
    for (const auto& [event, count] : part.counts) {
        sum.counts[event] =
            static_cast<int>(std::min<std::int64_t>(std::int64_t{sum.counts[event]} + count, 1'000'000'000));
    }
    sum.rewards = std::min(largest<Money>, sum.rewards + part.rewards);
}

void fold(std::vector<Digest>& digests, const ChronicleEntry& entry, const TownRules& rules) {
    const int first = std::max(0, entry.day - dateOf(entry.day, rules).day + 1);
    auto place = std::ranges::lower_bound(digests, first, {}, &Digest::day);
    if (place == digests.end() || place->day != first) {
        place = digests.insert(place, {.day = first});
    }
    ++place->counts[entry.event];
    if (entry.event == Event::Rewarded) {
        place->rewards = std::min(largest<Money>, place->rewards + entry.reward);
    }
}

/// Rules of version 1 mark none, so the built-in ones always count.
EnumArray<Event, bool> milestonesOf(const TownRules& rules) {
    EnumArray<Event, bool> milestones;
    for (const Event event : allOf<Event>()) {
        milestones[event] =
            eventOf({.event = event}, rules).isMilestone || eventOf({.event = event}, builtInTownRules()).isMilestone;
    }
    return milestones;
}

} // namespace

bool isKept(const ChronicleEntry& entry, const TownRules& rules) {
    return entry.isPinned || entry.isRewritten || eventOf({.event = entry.event}, rules).isMilestone ||
           eventOf({.event = entry.event}, builtInTownRules()).isMilestone;
}

bool isNotable(const ChronicleEntry& entry, const TownRules& rules) {
    return !entry.house.empty() || isKept(entry, rules);
}

void trimChronicle(Campaign& campaign, const TownRules& rules) {
    if (std::ssize(campaign.chronicle) <= rules.chronicleLength) {
        return;
    }
    const EnumArray<Event, bool> milestones = milestonesOf(rules);
    const auto isRoutine = [&](const ChronicleEntry& entry) {
        return !entry.isPinned && !entry.isRewritten && !milestones[entry.event];
    };
    int ofTown = -rules.chronicleLength;
    int ofHouses = -rules.chronicleLength;
    const auto excessOf = [&](const ChronicleEntry& entry) -> int& { return entry.house.empty() ? ofTown : ofHouses; };
    for (const ChronicleEntry& entry : campaign.chronicle) {
        excessOf(entry) += isRoutine(entry) ? 1 : 0;
    }
    std::erase_if(campaign.chronicle, [&](const ChronicleEntry& entry) {
        const bool goes = isRoutine(entry) && excessOf(entry)-- > 0;
        if (goes) {
            fold(campaign.digests, entry, rules);
        }
        return goes;
    });
    // What lies further back becomes one, so that the file stays bounded.
    constexpr std::ptrdiff_t mostDigests = 600;
    if (const std::ptrdiff_t excess = std::ssize(campaign.digests) - mostDigests; excess > 0) {
        const auto first = campaign.digests.begin();
        std::for_each(first + 1, first + 1 + excess, [&](const Digest& each) { addTo(*first, each); });
        campaign.digests.erase(first + 1, first + 1 + excess);
    }
}

std::vector<Digest> digestsAfter(int day, const Campaign& campaign) {
    const TownRules& rules = *campaign.rules;
    std::vector<Digest> digests;
    std::ranges::copy_if(campaign.digests, std::back_inserter(digests), [&](const Digest& each) {
        return each.day + rules.daysIn(dateOf(each.day, rules).month) > day + 1;
    });
    const EnumArray<Event, bool> milestones = milestonesOf(rules);
    for (const ChronicleEntry& entry : campaign.chronicle) {
        // A level that brings an ability is told by itself, and counts all the same.
        const bool counts =
            entry.event == Event::Learned || (!entry.isPinned && !entry.isRewritten && !milestones[entry.event]);
        if (entry.day > day && counts && entry.house.empty()) {
            fold(digests, entry, rules);
        }
    }
    return digests;
}

Digest sumOf(std::span<const Digest> digests) {
    Digest sum;
    for (const Digest& each : digests) {
        addTo(sum, each);
    }
    return sum;
}

} // namespace heldenhaus
