#pragma once

#include "core/setting/ids.h"

#include <cstdint>
#include <vector>

namespace heldenhaus {

enum class Status : std::uint8_t { Shaken, Distracted, Vulnerable, Stunned, Entangled, Bound, Prone };

constexpr auto keysOf(Status /*tag*/) {
    return keys("shaken", "distracted", "vulnerable", "stunned", "entangled", "bound", "prone");
}

/// The numbers of a fight. Their values are in `settings/fight/rules.json`.
struct FightRules {
    int mostRounds{};
    int jokerBonus{};
    int mostGangUp{};
    int furtherAction{};
    int mostActions{};
    int wildAttack{};
    int recoil{};
    int mediumRange{};
    int longRange{};
    int distracted{};
    int vulnerable{};
    int proneInMelee{};
    int proneUnderFire{};
    int raiseDieSides{};
    int giantSizes{};
    int evasion{};
    /// From Rate of Fire 1 on.
    std::vector<int> bulletsByRate;
    /// How many foes a forecast puts under each `AreaOfEffect`.
    std::vector<int> caughtByArea;
    TraitId recoveryTrait;
    TraitId soakTrait;
    TraitId evasionTrait;
};

} // namespace heldenhaus
