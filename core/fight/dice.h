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
    int below(int count) { return scaled(random.next() >> 32U, count); }

    int acing(int sides, bool isWild = false) {
        // One number serves for the die and for its first ace, which spares the processor a guess that often fails.
        int total = 0;
        int pair = 0;
        do {
            const std::uint64_t bits = random.next();
            const int first = 1 + scaled(bits >> 32U, sides);
            pair = first + (static_cast<int>(first == sides) * (1 + scaled(bits & 0xFFFF'FFFFU, sides)));
            total += pair;
        } while (pair == 2 * sides);
        if (record != nullptr) [[unlikely]] {
            keep({sides, total, isWild});
        }
        return total;
    }

private:
    /// A multiplication, as a division would cost more than the number itself.
    static int scaled(std::uint64_t bits, int count) {
        return static_cast<int>((bits * static_cast<std::uint64_t>(count)) >> 32U);
    }
    void keep(RolledDie die) const;
};

} // namespace heldenhaus
