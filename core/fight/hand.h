#pragma once

#include "core/fight/deck.h"
#include "core/fight/lineup.h"

#include <span>

namespace heldenhaus {

/// Those who act on one card, by their places. It is one number, so that hands sort without a branch.
class Hand {
public:
    Hand(int first, int count, ActionCard card)
        : m_bits((std::uint32_t{card.order} << 16U) | (static_cast<std::uint32_t>(first) << 8U) |
                 static_cast<std::uint32_t>(count)) {}

    [[nodiscard]] int first() const { return static_cast<std::uint8_t>(m_bits >> 8U); }
    [[nodiscard]] int count() const { return static_cast<std::uint8_t>(m_bits); }
    [[nodiscard]] ActionCard card() const { return {static_cast<std::uint8_t>(m_bits >> 16U)}; }
    /// Its part of a list that has something for each place.
    template <class T> [[nodiscard]] std::span<T> of(std::span<T> all) const {
        return all.subspan(static_cast<std::size_t>(first()), static_cast<std::size_t>(count()));
    }

    /// The highest card first.
    static void sort(std::span<Hand> hands);

private:
    static_assert(mostCombatants < 256);
    std::uint32_t m_bits;
};

inline void Hand::sort(std::span<Hand> hands) {
    constexpr std::size_t few = 16;
    if (hands.size() > few) {
        std::ranges::sort(hands, std::greater(), &Hand::m_bits);
        return;
    }
    for (std::size_t sorted = 1; sorted < hands.size(); ++sorted) {
        std::uint32_t carried = hands[sorted].m_bits;
        for (Hand& earlier : hands.first(sorted)) {
            const std::uint32_t own = earlier.m_bits;
            earlier.m_bits = std::max(own, carried);
            carried = std::min(own, carried);
        }
        hands[sorted].m_bits = carried;
    }
}

} // namespace heldenhaus
