#include "core/household/house_memory.h"

#include "core/base/algorithms.h"

namespace heldenhaus {
namespace {

std::uint64_t hashOf(const EventId& event) {
    static_assert(sizeof(std::size_t) == sizeof(std::uint64_t), "With fewer bits, two ids could share a hash.");
    return std::hash<std::string>()(event.str());
}

} // namespace

HouseMemory::HouseMemory(const std::vector<EventMemory>& records) {
    for (const auto& [event, hearing] : records) {
        m_slots.push_back({hashOf(event), hearing});
        m_events.edit().push_back(event);
    }
}

std::vector<EventMemory> HouseMemory::records() const {
    std::vector<EventMemory> all;
    std::ranges::transform(*m_events, m_slots, std::back_inserter(all),
                           [](const EventId& event, const Slot& slot) { return EventMemory{event, slot.hearing}; });
    return all;
}

const Hearing* HouseMemory::find(const EventId& event) const {
    const Slot* slot = findBy(m_slots, &Slot::hash, hashOf(event));
    return slot != nullptr ? &slot->hearing : nullptr;
}

Hearing& HouseMemory::of(const EventId& event) {
    const std::uint64_t hash = hashOf(event);
    if (Slot* slot = findBy(m_slots, &Slot::hash, hash)) {
        return slot->hearing;
    }
    m_events.edit().push_back(event);
    return m_slots.emplace_back(hash).hearing;
}

} // namespace heldenhaus
