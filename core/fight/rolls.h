#pragma once

#include "core/fight/dice.h"
#include "core/fight/strike.h"

#include <algorithm>
#include <span>

namespace heldenhaus {

// They stand in the header so that the forecast's inner loop can inline them.

constexpr int pointsOfRaise = 4;

struct TraitResult {
    int total = 0;
    bool isCritical = false;

    /// 0 for a failure, 1 for a success, and one more for each raise.
    [[nodiscard]] int successes(int target = usualTargetNumber) const {
        return isCritical || total < target ? 0 : 1 + ((total - target) / pointsOfRaise);
    }
    /// For all that a second raise adds nothing to.
    [[nodiscard]] int upToTwo() const { return std::min(2, successes()); }
};

inline TraitResult rollTrait(Dice& dice, TraitRoll roll, bool wildCard) {
    const int own = dice.acing(roll.sides);
    // An Extra rolls the second die only to see whether its 1 is critical.
    const int second = wildCard || own == 1 ? dice.acing(wildCard ? roll.wildSides : sidesOfWildDie, wildCard) : 0;
    return {.total = (wildCard ? std::max(own, second) : own) + roll.modifier,
            .isCritical = own + second == 2 && second == 1};
}

constexpr std::size_t mostAttackDice = 8;

/// Of one die, or of several that can each hit.
struct Rolled {
    std::array<int, mostAttackDice> totals{};
    TraitResult best;

    static Rolled of(TraitResult only) { return {{only.total}, only}; }
};

/// Of several dice, the Wild Die can replace the worst.
inline Rolled rollSeveral(Dice& dice, TraitRoll roll, bool wildCard, int count) {
    Rolled rolled;
    const std::span<int> totals = std::span(rolled.totals).first(static_cast<std::size_t>(count));
    std::ranges::generate(totals, [&] { return dice.acing(roll.sides) + roll.modifier; });
    const auto ones = std::ranges::count(totals, 1 + roll.modifier);
    const int wild = wildCard ? dice.acing(roll.wildSides, true) : 0;
    int& worst = *std::ranges::min_element(totals);
    worst = std::max(worst, wild + roll.modifier);
    rolled.best = {.total = std::ranges::max(totals), .isCritical = wild == 1 && 2 * (ones + 1) > count + 1};
    return rolled;
}

/// All dice of one hit.
struct DamageDice {
    DamageRoll own;
    /// For a raise, for Giant Killer and for Conviction; or 0.
    std::array<int, 3> furtherSides{};
    bool isDoubled = false;
};

inline int rollDamage(Dice& dice, const DamageDice& damage) {
    int total = damage.own.bonus;
    for (int die = 0; die < damage.own.count; ++die) {
        total += dice.acing(damage.own.sides);
    }
    total += damage.own.strengthSides > 0 ? dice.acing(damage.own.strengthSides) : 0;
    std::apply([&](auto... sides) { ((total += sides > 0 ? dice.acing(sides) : 0), ...); }, damage.furtherSides);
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
