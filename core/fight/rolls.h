#pragma once

#include "core/fight/dice.h"
#include "core/fight/strike.h"

#include <algorithm>
#include <span>

namespace heldenhaus {

// They stand in the header so that the forecast's inner loop can inline them. Each takes `Dice` or `ShownDice`.

constexpr int pointsOfRaise = 4;

/// The inner loop binds it to a reference, as GCC 12 would not split a `const` one into registers.
struct TraitResult {
    int total = 0;
    bool isCritical = false;

    /// 0 for a failure, 1 for a success, and one more for each raise.
    [[nodiscard]] int successes(int target = usualTargetNumber) const {
        return isCritical ? 0 : std::max(0, total - target + pointsOfRaise) / pointsOfRaise;
    }
    /// For all that a second raise adds nothing to.
    [[nodiscard]] int upToTwo() const { return std::min(2, successes()); }
};

inline TraitResult rollTrait(auto&& dice, TraitRoll roll, bool wildCard) {
    if (!wildCard) {
        // An Extra rolls the second die only to see whether its 1 is critical.
        const int own = dice.acing(roll.sides);
        return {.total = own + roll.modifier, .isCritical = own == 1 && dice.acing(sidesOfWildDie) == 1};
    }
    const auto [own, wild] = dice.withWildDie(roll.sides, roll.wildSides);
    return {.total = std::max(own, wild) + roll.modifier, .isCritical = own + wild == 2};
}

constexpr std::size_t mostAttackDice = 8;

/// Of one die, or of several that can each hit.
struct Rolled {
    std::array<int, mostAttackDice> totals{};
    TraitResult best;

    static Rolled of(TraitResult only) { return {{only.total}, only}; }
};

/// Of several dice, the Wild Die can replace the worst.
inline Rolled rollSeveral(auto&& dice, TraitRoll roll, bool wildCard, int count) {
    Rolled rolled;
    const std::span<int> totals = std::span(rolled.totals).first(static_cast<std::size_t>(count));
    std::ranges::generate(totals, [&] { return dice.acing(roll.sides) + roll.modifier; });
    const auto ones = std::ranges::count(totals, 1 + roll.modifier);
    const int wild = wildCard ? dice.wildDie(roll.wildSides) : 0;
    int& worst = *std::ranges::min_element(totals);
    worst = std::max(worst, wild + roll.modifier);
    rolled.best = {.total = std::ranges::max(totals), .isCritical = wild == 1 && 2 * (ones + 1) > count + 1};
    return rolled;
}

/// All dice of one hit.
struct DamageDice {
    DamageRoll own;
    /// For Giant Killer, for a raise and for Conviction; or 0.
    std::array<int, 3> furtherSides{};
    bool isDoubled = false;
};

inline int rollDamage(auto&& dice, const DamageDice& damage) {
    const auto ifAny = [&](int sides) { return sides > 0 ? dice.acing(sides) : 0; };
    const auto [giant, raise, conviction] = damage.furtherSides;
    int total = damage.own.bonus + ifAny(damage.own.count > 0 ? damage.own.sides : 0);
    for (int die = 1; die < damage.own.count; ++die) [[unlikely]] {
        total += dice.acing(damage.own.sides);
    }
    total += ifAny(damage.own.strengthSides);
    total += ifAny(giant);
    // Rolling no die is quicker than guessing at a raise.
    total += dice.acing(raise);
    total += ifAny(conviction);
    return damage.isDoubled ? 2 * total : total;
}

/// Such as 2d6 rounds.
inline int rollWithoutAces(Dice& dice, Damage what) {
    int total = what.bonus;
    for (int die = 0; die < what.count; ++die) {
        total += 1 + dice.below(what.sides);
    }
    return total;
}

} // namespace heldenhaus
