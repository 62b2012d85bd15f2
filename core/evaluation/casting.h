#pragma once

#include "core/evaluation/sheet.h"

#include <span>

namespace heldenhaus {

/// What using a power takes for one caster.
struct Casting {
    PowerId power;
    /// Empty for a caster without an arcane background.
    TraitId skill;
    /// False under the rule of no power points, where the modifier stands in for the cost.
    bool usesPoints = true;
    int cost = 0;
    int modifier = 0;
    /// Those that the modifier stands in for.
    int waivedPoints = 0;
    /// The cost or the modifier is the least of several.
    bool varies = false;
    Text range;
    Text duration;
    /// For this caster. Empty unless the range is a distance.
    std::vector<int> rangeInches;
    /// For this caster. Empty if the duration is only a text.
    std::vector<Duration> lasts;
    std::optional<Damage> damage;
    AreaOfEffect area = AreaOfEffect::None;
    /// The power's own.
    std::vector<PowerModifier> modifiers;
    /// Those of the setting that suit the power.
    std::vector<ModifierId> generalModifiers;
    /// They are in the cost and the range already.
    std::vector<ModifierId> limitations;
    /// The item that holds the power, if one does.
    ItemId holder;
    /// No roll and no points.
    bool isPotion = false;
    bool operator==(const Casting&) const = default;
};

/// The character need not know the power yet.
Casting castingOf(const Power& power, const Character& character, const Sheet& sheet);

/// One for each of the sheet's powers, in their order.
std::vector<Casting> castingsOf(const Character& character, const Sheet& sheet);

/// One for each power of each item that is at hand.
std::vector<Casting> itemCastingsOf(const Character& character, const Sheet& sheet);

/// Whether one of the character's arcane backgrounds can learn it. With none, anything goes.
bool isPermitted(const PowerId& power, const Character& character, const Sheet& sheet);

struct ModifierInUse {
    const PowerModifier* modifier = nullptr;
    /// From 0.
    std::size_t strength = 0;
};

/// The power's own and the general ones that suit it. They point into `casting` and `rules`.
std::vector<const PowerModifier*> modifiersFor(const Casting& casting, const Setting& rules);
/// Empty if the power cannot be cast so.
std::vector<ModifierInUse> chosenModifiers(const Combination& combination, const Casting& casting,
                                           const Setting& rules);
/// With their costs in its cost, or in the modifier that stands in for it.
Casting withModifiers(Casting casting, std::span<const ModifierInUse> chosen);

} // namespace heldenhaus
