#pragma once

#include "core/fight/tracker/tracked_fight.h"

namespace heldenhaus {

struct Figure {
    int who = 0;
    int number = 0;
    bool stands = true;
    bool isActing = false;
    Vitals vitals;
    bool operator==(const Figure&) const = default;
};

/// One row of the order of play: a Wild Card, or the Extras who act on one card.
struct Seat {
    std::string name;
    Side side = Side::Heroes;
    std::optional<ActionCard> card;
    /// The Wounds that it stands with.
    int mostWounds = 0;
    int mostPoints = 0;
    std::vector<Figure> figures;
    /// On any of them, each once.
    std::vector<Text> markers;
    bool operator==(const Seat&) const = default;
};

std::vector<Seat> seatsOf(const TrackedFight& fight);

} // namespace heldenhaus
