#pragma once

#include "core/character/character.h"
#include "core/evaluation/sheet.h"
#include "core/fight/fight_rules.h"

#include <array>
#include <memory>

namespace heldenhaus {

struct TraitRoll {
    int sides = 4;
    int modifier = 0;
    int wildSides = sidesOfWildDie;

    [[nodiscard]] TraitRoll plus(int more) const { return {sides, modifier + more, wildSides}; }
};

struct DamageRoll {
    /// 0 if Strength does not count.
    int strengthSides = 0;
    int count = 0;
    int sides = 0;
    int bonus = 0;
};

KEYED_ENUM(RangeBand, (Melee, "melee"), (Short, "short"), (Medium, "medium"), (Long, "long"));

/// One of a sheet's attacks, in the numbers that a fight needs.
struct Strike {
    /// Its place among the sheet's attacks.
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
    /// Until it must be reloaded, or is used up. 0 for no limit.
    int shots = 0;
    bool canBeReloaded = false;
    /// In actions.
    int reload = 0;
    bool hasRecoil = true;
    bool isHeavy = false;
    bool needsBothHands = false;
    /// Bare hands are no weapon, unless they are trained.
    bool isArmed = true;
    /// How much of a penalty for Scale it ignores.
    int swat = 0;
    DamageKinds kinds;
};

struct Healing {
    TraitRoll roll;
    int cost = 0;
};

/// Something of a character's that no roll here takes account of.
struct Gap {
    std::string id;
    Text name;
};

/// All that a fight reads of a character.
struct Fighter {
    bool wildCard = true;
    int parry = 0;
    int toughness = 0;
    int armor = 0;
    int size = 0;
    int scale = 0;
    int pace = 0;
    int runningSides = 0;
    /// It stands with so many, and falls with more.
    int wounds = 0;
    int fatigueLevels = 0;
    int worstPenalty = 0;
    int ignoredWounds = 0;
    int bennies = 0;
    int powerPoints = 0;
    TraitRoll recovery;
    TraitRoll soak;
    TraitRoll vigor;
    TraitRoll evasion;
    /// What helps against Shaken helps against Stunned too.
    int recoveryBonus = 0;
    EnumArray<Knack, int> knacks;
    std::vector<Strike> strikes;
    std::optional<Healing> healing;
    std::vector<Ward> wards;
    /// By a shield, or by dodging.
    int cover = 0;
    bool isArmedInMelee = false;
    bool hasWoundCap = false;
    std::vector<Gap> gaps;
};

TraitRoll rollOf(const Sheet& sheet, const TraitId& trait);
Fighter fighterOf(const Character& character, const Sheet& sheet);

} // namespace heldenhaus
