#pragma once

#include "core/fight/deck.h"
#include "core/fight/lineup.h"

#include <bit>

namespace heldenhaus {

/// Places by their cards, the highest first. Filing each under its card takes no comparing.
class TurnOrder {
public:
    void clear() { m_slots = 0; }

    void add(int place, ActionCard card) {
        const unsigned slot = lastSlot ^ card.order;
        const std::uint64_t bit = std::uint64_t{1} << slot;
        const auto added = static_cast<unsigned>(place);
        if ((m_slots & bit) == 0) [[likely]] {
            m_first[slot] = added;
        } else {
            m_next[m_last[slot]] = added;
        }
        m_last[slot] = added;
        m_next[added] = none;
        m_slots |= bit;
    }

    void forEach(const auto& visit) const {
        for (std::uint64_t left = m_slots; left != 0; left &= left - 1) {
            unsigned place = m_first[static_cast<unsigned>(std::countr_zero(left))];
            do {
                visit(place);
                place = m_next[place];
            } while (place != none);
        }
    }

private:
    static constexpr unsigned lastSlot = 63;
    static constexpr unsigned none = mostCombatants;

    std::uint64_t m_slots = 0;
    std::array<unsigned, lastSlot + 1> m_first{};
    std::array<unsigned, lastSlot + 1> m_last{};
    /// Who else holds the same card.
    std::array<unsigned, mostCombatants> m_next{};
};

} // namespace heldenhaus
