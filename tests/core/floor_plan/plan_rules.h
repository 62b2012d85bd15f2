#pragma once

#include "core/floor_plan/floor_plan.h"

#include <QStringList>

namespace heldenhaus::tests {

/// A line for each rule of the generator that the plan breaks. It works from the squares alone, and shares no code with
/// the generator.
QStringList brokenRulesOf(const FloorPlan& plan);
/// Only those that hold for any house: whether it stands, and can be walked through.
QStringList brokenWaysOf(const FloorPlan& plan);

} // namespace heldenhaus::tests
