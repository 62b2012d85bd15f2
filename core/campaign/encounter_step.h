#pragma once

#include "core/fight/encounter.h"
#include "core/fight/tracker/tracker.h"

namespace heldenhaus {

/// Without an id, adds a new one.
struct PutEncounter {
    Encounter encounter;
};
struct RemoveEncounter {
    EncounterId encounter;
};
/// Replaces the fight that is under way, if any. The party comes with the step, as the core reads no files.
struct StartFight {
    EncounterId encounter;
    Lineup party;
};
struct ActInFight {
    FightAction action;
};
struct EndFight {};

} // namespace heldenhaus
