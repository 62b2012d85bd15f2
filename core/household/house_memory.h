#pragma once

#include "core/base/shared.h"
#include "core/household/household_rules.h"

namespace heldenhaus {

struct Hearing {
    int times = 0;
    int day = 0;

    bool operator==(const Hearing&) const = default;
};

struct EventMemory {
    EventId event;
    Hearing hearing;
};

/// When a house last heard of each event. It keeps a house from hearing the same twice, however busy the chronicle is.
class HouseMemory {
public:
    HouseMemory() = default;
    explicit HouseMemory(const std::vector<EventMemory>& records);

    [[nodiscard]] const Hearing* find(const EventId& event) const;
    /// A new one, if there is none of that event.
    Hearing& of(const EventId& event);

    [[nodiscard]] bool hasHeardAfter(int day, const EventId& event) const {
        const Hearing* last = find(event);
        return last != nullptr && last->day > day;
    }
    /// In the order of their first hearing.
    [[nodiscard]] std::vector<EventMemory> records() const;
    void expectUse() const { prefetch(std::span(m_slots)); }

    bool operator==(const HouseMemory&) const = default;

private:
    struct Slot {
        /// Of the event's id. Comparing the ids themselves is too slow for many houses.
        std::uint64_t hash = 0;
        Hearing hearing;

        bool operator==(const Slot&) const = default;
    };

    /// One for each event.
    std::vector<Slot> m_slots;
    Shared<std::vector<EventId>> m_events;
};

} // namespace heldenhaus
