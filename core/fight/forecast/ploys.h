#pragma once

#include "core/fight/lineup.h"

namespace heldenhaus {

/// One way to use a move, with all its choices made.
struct Ploy {
    std::size_t contingent = 0;
    /// The place among the fighter's moves of the one that it is made from.
    std::size_t origin = 0;
    Move move;
    int recipients = 1;
    /// Else it is used whenever it would change something.
    bool isOnce = false;
};

/// For each contingent, what its members try before they attack, in this order.
using Playbook = std::vector<std::vector<const Ploy*>>;

/// All that a canny player would think of for that contingent.
std::vector<Ploy> ploysOf(const Lineup& lineup, std::size_t contingent);

} // namespace heldenhaus
