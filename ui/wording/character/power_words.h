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
/// "Damage +2/+3".
QString nameWithCosts(const PowerModifier& modifier);
/// "Damage +2 (+d6)".
QString modifierWithCost(const PowerModifier& modifier);

} // namespace heldenhaus
