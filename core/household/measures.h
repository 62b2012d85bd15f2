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
enum class Measure : std::uint8_t { Reputation, Comfort, Discretion, Order, Loyalty };
constexpr auto keysOf(Measure /*tag*/) { return keys("reputation", "comfort", "discretion", "order", "loyalty"); }

enum class StaffRole : std::uint8_t { Steward, Personal, Kitchen, Stable, Nursery, Guards };

constexpr auto keysOf(StaffRole /*tag*/) {
    return keys("steward", "personal", "kitchen", "stable", "nursery", "guards");
}

/// Only a named servant can hold one.
enum class Post : std::uint8_t { None, WetNurse, Valet, Spy };

constexpr auto keysOf(Post /*tag*/) { return keys("none", "wet_nurse", "valet", "spy"); }

} // namespace heldenhaus
