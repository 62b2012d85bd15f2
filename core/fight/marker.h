#pragma once

#include "core/base/shared.h"
#include "core/fight/strike.h"

namespace heldenhaus {

/// What holds on someone for a while: a power, a poison, an injury, or a note of the game master's.
struct Influence {
    /// Of two with one name, the later replaces the earlier.
    Text name;
    Effects effects;
    PowerId power;
    /// What maintaining it adds.
    int rounds = 0;
    TraitId shakenOffBy;
    int resistance = 0;
    Until until = Until::Time;

    bool operator==(const Influence&) const = default;
};

/// How long an injury outlasts the fight.
KEYED_ENUM(Mending, (Fight, "fight"), (Day, "day"), (Healed, "healed"), (Never, "never"));

struct Marker {
    Shared<Influence> what;
    int target = 0;
    /// Whoever keeps the power up.
    int caster = nobody;
    /// It ends with the caster's turn of that round, or else with the target's. 0 for no limit.
    int lastRound = 0;
    Mending mending = Mending::Fight;

    bool operator==(const Marker&) const = default;
};

} // namespace heldenhaus
