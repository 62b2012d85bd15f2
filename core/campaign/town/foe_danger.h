#pragma once

#include "core/fight/lineup.h"
#include "core/library/library.h"

#include <map>

namespace heldenhaus {

/// It builds each creature once, as that takes far longer than the day on which a notice names it.
class FoeDangers {
public:
    explicit FoeDangers(const Library& library) : m_library(&library) {}

    /// From 0 to 1, by their number, Wounds, Toughness and best attack. Nothing if the bestiary lacks the creature.
    std::optional<double> of(const CreatureId& creature, int count, const EconomyRules& rules);

    /// The same for the foes among any.
    static double of(const Lineup& lineup, const EconomyRules& rules);

private:
    const Library* m_library;
    std::map<CreatureId, double> m_threats;
};

} // namespace heldenhaus
