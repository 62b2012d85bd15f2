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
    /// If set, it gets each die.
    std::vector<RolledDie>* shown = nullptr;

    /// From 0 to one less than `count`. A multiplication, as a division would cost more than the number itself.
    int below(int count) {
        return static_cast<int>(((random.next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }

    int acing(int sides, bool isWild = false) {
        int last = 1 + below(sides);
        int total = last;
        while (last == sides) {
            last = 1 + below(sides);
            total += last;
        }
        if (shown != nullptr) [[unlikely]] {
            shown->push_back({sides, total, isWild});
        }
        return total;
    }
};

} // namespace heldenhaus
