#pragma once

#include "core/evaluation/casting.h"

#include <QString>

namespace heldenhaus {

/// "3 PP", or the modifier that stands in for the points.
QString costText(const Casting& casting);
/// "12″".
QString inchesText(int inches);
/// In inches where it is a distance.
QString rangeText(const Casting& casting);
QString durationText(Duration duration);
QString durationText(const Casting& casting);
/// Cost, range and duration.
QString castingText(const Casting& casting);
/// "+2 PP", or without points "+2".
QString costsText(const PowerModifier& modifier, bool usesPoints = true);
/// What it does, to stand behind its cost.
QString modifierEffect(const PowerModifier& modifier);
/// "Damage +2 (+d6)".
QString modifierWithCost(const PowerModifier& modifier);

/// "Damage + Range: 4 PP". Empty if the power cannot be cast so.
QString combinationText(const Combination& combination, const Casting& casting, const Setting& rules);

} // namespace heldenhaus
