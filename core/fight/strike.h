#pragma once

#include "core/evaluation/sheet.h"

#include <array>

namespace heldenhaus {

/// In place of a combatant's place.
constexpr int nobody = -1;

struct TraitRoll {
    int sides = 4;
    int modifier = 0;
    int wildSides = sidesOfWildDie;

    [[nodiscard]] TraitRoll plus(int more) const { return {sides, modifier + more, wildSides}; }
    /// To tell the better of two: about twice the mean.
    [[nodiscard]] int worth() const { return sides + (2 * modifier); }
    bool operator==(const TraitRoll&) const = default;
};

struct DamageRoll {
    /// 0 if Strength does not count.
    int strengthSides = 0;
    int count = 0;
    int sides = 0;
    int bonus = 0;
};

inline DamageRoll damageRollOf(Damage damage, Die strength) {
    return {.strengthSides = damage.addsStrength ? strength.sides() : damage.leadSides,
            .count = damage.count,
            .sides = damage.sides,
            .bonus = damage.bonus + (damage.addsStrength ? strength.modifier() : 0)};
}

KEYED_ENUM(RangeBand, (Melee, "melee"), (Short, "short"), (Medium, "medium"), (Long, "long"));

/// What runs out: rounds, things to throw, potions, the points in a wand, or the one use of a feat.
struct Store {
    /// Empty for a feat.
    ItemId item;
    int amount = 0;
    bool operator==(const Store&) const = default;
};

/// What one use takes from one of the fighter's stores.
struct Draw {
    std::size_t store = 0;
    /// 0 if it takes nothing.
    int amount = 0;
};

/// One of a sheet's attacks, in the numbers that a fight needs.
struct Strike {
    /// Its places among the fighter's strikes and the sheet's attacks.
    std::size_t place = 0;
    std::size_t attack = 0;
    TraitRoll roll;
    EnumArray<RangeBand, DamageRoll> damage;
    int armorPiercing = 0;
    bool isMelee = true;
    bool isPower = false;
    /// Where short, medium and long range end, in inches. In melee, the reach.
    std::array<int, 3> range{};
    AreaOfEffect area = AreaOfEffect::None;
    int rateOfFire = 1;
    /// In the fighter's power points.
    int cost = 0;
    /// Until it must be reloaded. 0 for no limit.
    int shots = 0;
    /// For each shot.
    Draw draw;
    /// In actions.
    int reload = 0;
    /// Reloading takes the whole turn.
    bool windsUp = false;
    bool hasRecoil = true;
    bool isHeavy = false;
    bool needsBothHands = false;
    /// The other hand has a weapon like it, or is one.
    bool hasTwin = false;
    /// Bare hands are no weapon, unless they are trained.
    bool isArmed = true;
    /// The feats that go with a hit, such as a venom, go with this one.
    bool bearsFeats = false;
    /// How much of a penalty for Scale it ignores.
    int swat = 0;
    DamageKinds kinds;
};

} // namespace heldenhaus
