#pragma once

#include "core/base/random.h"

#include <vector>

namespace heldenhaus {

struct RolledDie {
    int sides = 0;
    /// With its aces.
    int total = 0;
    bool isWild = false;

    bool operator==(const RolledDie&) const = default;
};

/// The source of chance for the forecast and the tracker alike.
struct Dice {
    Random random;
    /// If it is set, it gets each acing die.
    std::vector<RolledDie>* record = nullptr;

    /// From 0 to one less than `count`.
    int below(int count) { return static_cast<int>((draw() * static_cast<std::uint64_t>(count)) >> 32U); }

    int acing(int sides, bool isWild = false) {
        // What is left of the number serves for the first ace, which spares the processor a guess that often fails.
        int total = 0;
        int pair = 0;
        do {
            const std::uint64_t scaled = draw() * static_cast<std::uint64_t>(sides);
            const int first = 1 + static_cast<int>(scaled >> 32U);
            const int second =
                1 + static_cast<int>(((scaled & 0xFFFF'FFFFU) * static_cast<std::uint64_t>(sides)) >> 32U);
            pair = first + (second * static_cast<int>(first == sides));
            total += pair;
        } while (pair == 2 * sides);
        if (record != nullptr) [[unlikely]] {
            keep({sides, total, isWild});
        }
        return total;
    }

private:
    /// The upper half of Knuth's 64-bit congruential generator, as `Random::next` would take much of a forecast's time.
    std::uint64_t draw() {
        random.state = (random.state * 6364136223846793005U) + 1442695040888963407U;
        return random.state >> 32U;
    }
    [[gnu::noinline]] void keep(RolledDie die) const;
};

} // namespace heldenhaus
