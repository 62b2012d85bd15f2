#pragma once

#include "core/base/random.h"
#include "core/household/house_event.h"

namespace heldenhaus {

/// Events to draw by weight, each at most once. They must outlive it.
class EventUrn {
public:
    explicit EventUrn(std::size_t room) { m_lots.reserve(room); }

    void add(const HouseEvent& event, int weight) {
        m_total += m_lots.emplace_back(&event, static_cast<std::uint64_t>(weight)).weight;
    }
    void removeAll(Happening kind) {
        for (Lot& lot : m_lots) {
            m_total -= lot.event->kind == kind ? std::exchange(lot.weight, 0) : 0;
        }
    }
    /// Null if none is left.
    const HouseEvent* takeOne(Random& random) {
        if (m_total == 0) {
            return nullptr;
        }
        auto lot = m_lots.begin();
        for (std::uint64_t left = random.next() % m_total; left >= lot->weight; ++lot) {
            left -= lot->weight;
        }
        m_total -= std::exchange(lot->weight, 0);
        return lot->event;
    }

private:
    struct Lot {
        const HouseEvent* event = nullptr;
        std::uint64_t weight = 0;
    };

    std::vector<Lot> m_lots;
    std::uint64_t m_total = 0;
};

} // namespace heldenhaus
