#pragma once

#include "core/base/enums.h"

#include <cstdint>

namespace heldenhaus {

enum class Tincture : std::uint8_t { Gold, Silver, Red, Blue, Green, Purple, Black };

constexpr auto keysOf(Tincture /*tag*/) { return keys("gold", "silver", "red", "blue", "green", "purple", "black"); }

enum class Division : std::uint8_t { Plain, PerPale, PerFess, PerBend, Quarterly, Chevron };

constexpr auto keysOf(Division /*tag*/) {
    return keys("plain", "per_pale", "per_fess", "per_bend", "quarterly", "chevron");
}

enum class Charge : std::uint8_t { None, Star, Tower, Cross, Crescent, Key, Tree, Sword };

constexpr auto keysOf(Charge /*tag*/) {
    return keys("none", "star", "tower", "cross", "crescent", "key", "tree", "sword");
}

struct CoatOfArms {
    Division division = Division::Plain;
    Tincture field = Tincture::Blue;
    Tincture second = Tincture::Red;
    Charge charge = Charge::Tower;
    Tincture chargeColour = Tincture::Gold;

    bool operator==(const CoatOfArms&) const = default;
};

} // namespace heldenhaus
