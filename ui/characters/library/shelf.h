#pragma once

#include <cstdint>

namespace heldenhaus {

/// A part of the library.
enum class Shelf : std::uint8_t { All, Characters, Creatures };

} // namespace heldenhaus
