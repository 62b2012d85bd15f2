#pragma once

#include "core/base/random.h"

namespace heldenhaus {

/// The source of chance for the forecast and the tracker alike.
struct Dice {
    Random random;

    /// From 0 to one less than `count`. A multiplication, as a division would cost more than the number itself.
    int below(int count) {
        return static_cast<int>(((random.next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }

    /// Whether it is a Wild Die matters only to dice that keep a record.
    int acing(int sides, bool /*isWild*/ = false) {
        int last = 1 + below(sides);
        int total = last;
        while (last == sides) {
            last = 1 + below(sides);
            total += last;
        }
        return total;
    }
};

} // namespace heldenhaus
