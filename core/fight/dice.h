#pragma once

#include "core/base/random.h"

#include <array>
#include <vector>

namespace heldenhaus {

/// The source of chance for the forecast and the tracker alike.
struct Dice {
    Random random;

    /// From 0 to one less than `count`.
    int below(int count) {
        return static_cast<int>((std::uint64_t{draw()} * static_cast<std::uint32_t>(count)) >> 32U);
    }

    /// A die without sides shows 0.
    int acing(int sides) { return totalFor(sides, draw()); }
    int wildDie(int sides) { return acing(sides); }

    /// Both from one number, of which the Wild Die gets the lower half.
    std::pair<int, int> withWildDie(int sides, int wildSides) {
        const std::uint32_t upper = draw();
        const auto lower = static_cast<std::uint32_t>(random.state);
        const int own = totalFor(sides, upper);
        return {own, totalFor(wildSides, lower)};
    }

private:
    static constexpr int mostTabledSides = 12;
    static constexpr unsigned untabledBits = 22;
    using Totals = std::array<std::array<std::int8_t, 1U << (32 - untabledBits)>, mostTabledSides + 1>;
    /// What `workOut` makes of all numbers that begin alike, or -1. A forecast spends much of its time on dice.
    static const Totals sureTotals;

    /// The upper half of a congruential generator with Knuth's multiplier, as `Random::next` is too slow for a
    /// forecast.
    std::uint32_t draw() {
        random.state = (random.state * 6364136223846793005U) + 1442695041U;
        return static_cast<std::uint32_t>(random.state >> 32U);
    }

    int totalFor(int sides, std::uint32_t number) {
        const auto row = static_cast<std::uint32_t>(sides);
        const int sure = row <= mostTabledSides ? sureTotals[row][number >> untabledBits] : -1;
        if (sure < 0) [[unlikely]] {
            return workOut(sides, number);
        }
        return sure;
    }

    [[gnu::noinline]] int workOut(int sides, std::uint32_t number);
};

struct RolledDie {
    int sides = 0;
    /// With its aces.
    int total = 0;
    bool isWild = false;

    bool operator==(const RolledDie&) const = default;
};

/// Stands in for `Dice` at the table, and lists what they show.
struct ShownDice {
    Dice* dice = nullptr;
    std::vector<RolledDie>* shown = nullptr;

    [[nodiscard]] int acing(int sides) const;
    [[nodiscard]] int wildDie(int sides) const;
    [[nodiscard]] std::pair<int, int> withWildDie(int sides, int wildSides) const;
};

} // namespace heldenhaus
