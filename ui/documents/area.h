#pragma once

#include <cstdint>

namespace heldenhaus {

/// The window's tabs.
enum class Area : std::uint8_t { Characters, Encounters, Adventurers, Household, Plans, Chronicle };

} // namespace heldenhaus
