#pragma once

#include "core/character/character.h"

namespace heldenhaus {

constexpr int handCount = 2;

enum class Grip : std::uint8_t {
    /// One hand for whatever can be used with one.
    Least,
    Full,
};

/// 0 for what is neither a weapon nor a shield.
int handsFor(const Item& item, Grip grip);

/// A row of weapons to throw or shoot is one in hand, and the rest at the belt.
int piecesInHand(const Possession& row, const Item& item);

/// For all that is equipped.
int handsNeeded(const Character& character, Grip grip);

} // namespace heldenhaus
