#pragma once

#include "core/base/enums.h"

namespace heldenhaus {

KEYED_ENUM(Tincture, (Gold, "gold"), (Silver, "silver"), (Red, "red"), (Blue, "blue"), (Green, "green"),
           (Purple, "purple"), (Black, "black"));

KEYED_ENUM(Division, (Plain, "plain"), (PerPale, "per_pale"), (PerFess, "per_fess"), (PerBend, "per_bend"),
           (Quarterly, "quarterly"), (Chevron, "chevron"));

KEYED_ENUM(Charge, (None, "none"), (Star, "star"), (Tower, "tower"), (Cross, "cross"), (Crescent, "crescent"),
           (Key, "key"), (Tree, "tree"), (Sword, "sword"));

struct CoatOfArms {
    Division division = Division::Plain;
    Tincture field = Tincture::Blue;
    Tincture second = Tincture::Red;
    Charge charge = Charge::Tower;
    Tincture chargeColour = Tincture::Gold;

    bool operator==(const CoatOfArms&) const = default;
};

} // namespace heldenhaus
