#pragma once

#include "core/base/algorithms.h"
#include "core/setting/combat/feat.h"

#include <vector>

namespace heldenhaus {

struct TableRow {
    int upTo = 0;
    Text name;
    /// Each befalls the victim, or whoever caused it if it is aimed at oneself.
    std::vector<Shared<Feat>> feats;
    /// A further die chooses among these.
    std::vector<TableRow> rows;

    bool operator==(const TableRow&) const = default;
};

struct RollTable {
    Damage dice;
    /// Never empty. The last takes all higher totals.
    std::vector<TableRow> rows;

    bool operator==(const RollTable&) const = default;
};

inline const TableRow& rowAt(const std::vector<TableRow>& rows, int total) {
    const TableRow* row = findIf(rows, [&](const TableRow& each) { return total <= each.upTo; });
    return row != nullptr ? *row : rows.back();
}

/// What anyone can do in place of an attack.
struct Manoeuvre {
    std::string id;
    Shared<Feat> feat;

    bool operator==(const Manoeuvre&) const = default;
};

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
    int drop{};
    int offHand{};
    int sweep{};
    int running{};
    int unsteady{};
    int improvised{};
    int aimBonus{};
    int aimRelief{};
    int limbShot{};
    int headShot{};
    int headDamage{};
    int coverStep{};
    int lightStep{};
    int lowCard{};
    int mostSupport{};
    int convictionSides{};
    int bennyPoints{};
    int maintaining{};
    int upkeep{};
    int escapeByStrength{};
    int worseFright{};
    int recharge{};
    int healingDays{};
    int worstHealingPenalty{};
    /// For breaking free and for interrupting.
    TraitId athleticSkill;
    TraitId escapeAttribute;
    /// A caster who is hurt rolls it to keep its powers.
    TraitId focusTrait;
    std::vector<Manoeuvre> manoeuvres;
    TableRow conviction;
    TableRow backlash;
    TableRow panic;
    RollTable fear;
    RollTable injuries;
    RollTable dynamicBacklash;
    RollTable creativeCombat;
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
