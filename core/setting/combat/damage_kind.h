#pragma once

#include "core/base/enums.h"

#include <string_view>
#include <vector>

namespace heldenhaus {

/// `Bane` stands for any creature's own weakness, whatever that is.
KEYED_ENUM(DamageKind, (Blunt, "blunt"), (Piercing, "piercing"), (Slashing, "slashing"), (Fire, "fire"), (Cold, "cold"),
           (Electricity, "electricity"), (Acid, "acid"), (Radiation, "radiation"), (Magic, "magic"), (Silver, "silver"),
           (ColdIron, "cold_iron"), (Holy, "holy"), (Poison, "poison"), (Fear, "fear"), (Bane, "bane"));

using DamageKinds = std::vector<DamageKind>;

constexpr bool isPhysical(DamageKind kind) { return kind <= DamageKind::Slashing; }

/// Of feats more than of weapons.
constexpr bool isAffliction(DamageKind kind) { return kind == DamageKind::Poison || kind == DamageKind::Fear; }

struct ListedKinds {
    DamageKinds kinds;
    /// False if the text holds anything else.
    bool areAll = true;
};

/// Of a list such as "fire and cold iron", in English or German. "Magic fire" names none, as it is neither of the two.
ListedKinds kindsListedIn(std::string_view text);

/// Of a description such as "a lance of ice".
DamageKinds kindsMentionedIn(std::string_view text);

} // namespace heldenhaus
