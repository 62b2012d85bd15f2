#pragma once

#include "core/base/enum_array.h"
#include "core/base/id.h"
#include "core/base/units.h"

#include <cstdint>

namespace heldenhaus {

using EventId = Id<struct EventTag>;
using RoomTypeId = Id<struct RoomTypeTag>;

/// A factor of a formula, kept whole so that a half is exactly a half.
using Thousandths = Quantity<struct ThousandthsTag>;
template <> inline constexpr std::int64_t partsPerWhole<Thousandths> = 1000;

constexpr int topScore = 100;
constexpr int middleScore = 50;

/// The scores that people talk about.
KEYED_ENUM(Measure, (Reputation, "reputation"), (Comfort, "comfort"), (Discretion, "discretion"), (Order, "order"),
           (Loyalty, "loyalty"));

KEYED_ENUM(StaffRole, (Steward, "steward"), (Personal, "personal"), (Kitchen, "kitchen"), (Stable, "stable"),
           (Nursery, "nursery"), (Guards, "guards"));

/// Only a named servant can hold one.
KEYED_ENUM(Post, (None, "none"), (WetNurse, "wet_nurse"), (Valet, "valet"), (Spy, "spy"));

} // namespace heldenhaus
