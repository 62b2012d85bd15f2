#include "core/campaign/state/chronicle.h"

#include "core/base/algorithms.h"

#include <algorithm>

namespace heldenhaus {

namespace {

void addTo(Digest& sum, const Digest& part) {
    for (const auto& [occasion, count] : part.counts) {
        sum.counts[occasion] =
            static_cast<int>(std::min<std::int64_t>(std::int64_t{sum.counts[occasion]} + count, 1'000'000'000));
    }
    sum.rewards = std::min(largest<Money>, sum.rewards + part.rewards);
}

void fold(SharedList<Digest>& digests, const ChronicleEntry& entry, const TownRules& rules) {
    const int first = std::max(0, entry.day - rules.calendar.dateOf(entry.day).day + 1);
    const auto place =
        static_cast<std::size_t>(std::ranges::lower_bound(digests, first, {}, &Digest::day) - digests.begin());
    if (place == digests.size() || digests[place].day != first) {
        digests.add({.day = first});
        for (std::size_t later = digests.size() - 1; later > place; --later) {
            std::swap(digests.edit(later), digests.edit(later - 1));
        }
    }
    addTo(digests.edit(place),
          {.counts = {{entry.occasion, 1}}, .rewards = entry.occasion == Occasion::Rewarded ? entry.reward : Money{}});
}

/// `isKept` for many entries.
auto routineTest(const TownRules& rules) {
    EnumArray<Occasion, bool> milestones;
    for (const Occasion occasion : allOf<Occasion>()) {
        milestones[occasion] = isKept({.occasion = occasion}, rules);
    }
    return [milestones](const ChronicleEntry& entry) {
        return !entry.isPinned && !entry.isRewritten && !milestones[entry.occasion];
    };
}

} // namespace

const Phrasing& phrasingOf(const ChronicleEntry& entry, const TownRules& rules) {
    const Phrasing* own = rules.phrasings.find(entry.phrasing);
    return own != nullptr ? *own : *rules.phrasings.find(idOf(entry.occasion));
}

void record(Campaign& campaign, ChronicleEntry entry) {
    // Well within the chronicle's length, so that it does not matter when that was last trimmed.
    constexpr std::ptrdiff_t remembered = 100;
    const auto newest = std::make_reverse_iterator(campaign.chronicle.end());
    const auto forgotten = newest + std::min(remembered, std::ssize(campaign.chronicle));
    const auto last = std::find_if(newest, forgotten, [&](const ChronicleEntry& earlier) {
        return earlier.occasion == entry.occasion && earlier.phrasing == entry.phrasing;
    });
    // The day alone would always give the same line to what happens at a month's end.
    const int line = last != forgotten ? last->telling + 1 : campaign.day + (campaign.day / 7);
    entry.telling = line % Phrasing::mostLines;
    entry.day = campaign.day;
    campaign.chronicle.add(std::move(entry));
}

void record(Campaign& campaign, House& house, ChronicleEntry entry) {
    const EventId event = entry.phrasing.empty() ? idOf(entry.occasion) : entry.phrasing;
    const bool isNew = house.memory->find(event) == nullptr;
    Hearing& memory = house.memory.edit().of(event);
    // Each house starts somewhere else in the list.
    const int line = isNew ? campaign.day + (campaign.day / 7) + static_cast<int>(house.name.size()) : memory.times + 1;
    entry.telling = memory.times = line % Phrasing::mostLines;
    entry.day = memory.day = campaign.day;
    entry.house = house.id;
    entry.subject = house.name;
    campaign.chronicle.add(std::move(entry));
}

bool isKept(const ChronicleEntry& entry, const TownRules& rules) {
    return entry.isPinned || entry.isRewritten || rules.phrasings.find(idOf(entry.occasion))->isMilestone;
}

bool isNotable(const ChronicleEntry& entry, const TownRules& rules) {
    constexpr std::array ofTheHeroes{Occasion::Petition,     Occasion::ThreatGrew,  Occasion::ThreatStruck,
                                     Occasion::HeroesBeaten, Occasion::ThreatTaken, Occasion::ThreatEnded};
    return !entry.house.empty() || isKept(entry, rules) || contains(ofTheHeroes, entry.occasion);
}

void trimChronicle(Campaign& campaign) {
    const TownRules& rules = *campaign.rules;
    if (std::ssize(campaign.chronicle) <= rules.chronicleLength) {
        return;
    }
    const auto isRoutine = routineTest(rules);
    int ofTown = -rules.chronicleLength;
    int ofHouses = -rules.chronicleLength;
    const auto excessOf = [&](const ChronicleEntry& entry) -> int& { return entry.house.empty() ? ofTown : ofHouses; };
    for (const ChronicleEntry& entry : campaign.chronicle) {
        excessOf(entry) += isRoutine(entry) ? 1 : 0;
    }
    campaign.chronicle.eraseIf([&](const ChronicleEntry& entry) {
        const bool goes = isRoutine(entry) && excessOf(entry)-- > 0;
        if (goes) {
            fold(campaign.digests, entry, rules);
        }
        return goes;
    });
    // What lies further back becomes one, so that the file stays bounded.
    constexpr std::size_t mostDigests = 600;
    while (campaign.digests.size() > mostDigests) {
        Digest oldest = campaign.digests.front();
        campaign.digests.erase(0);
        addTo(oldest, campaign.digests.front());
        campaign.digests.edit(0) = std::move(oldest);
    }
}

std::vector<Digest> digestsAfter(int day, const Campaign& campaign) {
    const TownRules& rules = *campaign.rules;
    SharedList<Digest> digests = campaign.digests;
    digests.eraseIf([&](const Digest& each) {
        return each.day + rules.calendar.daysIn(rules.calendar.dateOf(each.day).month) <= day + 1;
    });
    const auto isRoutine = routineTest(rules);
    for (const ChronicleEntry& entry : campaign.chronicle) {
        // A level that brings an ability is told by itself, and counts all the same.
        const bool counts = entry.occasion == Occasion::Learned || isRoutine(entry);
        if (entry.day > day && counts && entry.house.empty()) {
            fold(digests, entry, rules);
        }
    }
    return {digests.begin(), digests.end()};
}

Digest sumOf(std::span<const Digest> digests) {
    Digest sum;
    for (const Digest& each : digests) {
        addTo(sum, each);
    }
    return sum;
}

} // namespace heldenhaus
