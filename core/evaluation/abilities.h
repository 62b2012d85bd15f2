#pragma once

#include "core/character/character.h"
#include "core/evaluation/sum.h"

namespace heldenhaus {

struct HeldAbility {
    Ability ability;
    /// The folk, one of its choices, or `SpecialAbility` for the character's own.
    Source from;

    [[nodiscard]] bool isOwn() const { return from.origin == Origin::SpecialAbility; }
    /// All that it does is to bring edges and hindrances of the folk, which the sheet lists among the others.
    [[nodiscard]] bool onlyGrants() const;
};

/// The folk's plain effects under its name, its abilities, the options chosen for it, then the character's own.
std::vector<HeldAbility> abilitiesOf(const Character& character);

} // namespace heldenhaus
