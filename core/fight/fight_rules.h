#pragma once

#include "core/setting/ids.h"

#include <vector>

namespace heldenhaus {

KEYED_ENUM(Status, (Shaken, "shaken"), (Distracted, "distracted"), (Vulnerable, "vulnerable"), (Stunned, "stunned"),
           (Entangled, "entangled"), (Bound, "bound"), (Prone, "prone"));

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
    int raiseDieStep{};
    int unarmedDefender{};
    int woundCap{};
    /// As in the later printing, in place of Distracted.
    bool entangledIsVulnerable = false;
    // Canny tactics.
    int benniesKeptForSoak{};
    int benniesKeptFromRerolls{};
    int woundsWorthHealing{};
    // The heroes' least chance not to lose for each verdict.
    int easyPercent{};
    int fairPercent{};
    int hardPercent{};
    int deadlyPercent{};
    /// If a hero goes down more often, it is not easy.
    int easyDownPercent{};
    /// An attack that wounds less often cannot hurt.
    int harmlessPercent{};
    int stalematePercent{};
    /// By how many points a hero's risk must pass the others' to earn a warning.
    int fragilePercent{};
    /// From Rate of Fire 1 on.
    std::vector<int> bulletsByRate;
    /// How many foes a forecast puts under each `AreaOfEffect`.
    std::vector<int> caughtByArea;
    /// The ids of powers, edges and abilities that a forecast loses nothing by leaving out.
    std::vector<std::string> withoutBearing;
    bool operator==(const FightRules&) const = default;
};

} // namespace heldenhaus
