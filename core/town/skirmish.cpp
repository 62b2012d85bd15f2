#include "core/town/skirmish.h"

#include <cmath>

namespace heldenhaus {
namespace {

int damageOf(double attack, double defence, const TownRules& rules, Random& random) {
    const double spread = 1 + (rules.damageSpread * random.between(-100, 100) / 100);
    return std::max(1, static_cast<int>(std::lround((attack * spread) - defence)));
}

} // namespace

FightResult fight(const Adventurer& adventurer, const Enemy& enemy, int enemyHp, const TownRules& rules,
                  Random& random) {
    const double attack = ratingOf(adventurer, Rating::Attack, rules);
    const double critical = ratingOf(adventurer, Rating::Critical, rules);
    const double defence = ratingOf(adventurer, Rating::Defence, rules);
    const double enemyHitChance = rules.enemyHitChance * (1 - ratingOf(adventurer, Rating::Dodge, rules));
    const double fleesBelow = maxHpOf(adventurer, rules) * std::lerp(rules.fleesBelow.least, rules.fleesBelow.most,
                                                                     adventurer.personality[Drive::Safety]);
    // The longer reach strikes alone for the first rounds.
    const int headStart = (classOf(adventurer, rules).reach - enemy.reach) / rules.reachPerFreeStrike;

    FightResult result{.enemyHp = enemyHp};
    for (int round = 0; round < rules.mostRounds; ++round) {
        if (round >= -headStart && random.chance(rules.hitChance)) {
            const double factor = random.chance(critical) ? rules.criticalFactor : 1;
            result.enemyHp -= damageOf(attack * factor, enemy.defence, rules, random);
            result.xp += enemy.xp / rules.hitsPerKillXp;
            ++result.hits;
        }
        if (result.enemyHp <= 0) {
            result.xp += enemy.xp;
            result.end = FightEnd::Won;
            break;
        }
        if (round >= headStart && random.chance(enemyHitChance)) {
            result.hpLost = std::min(adventurer.hp, result.hpLost + damageOf(enemy.attack, defence, rules, random));
            if (adventurer.hp - result.hpLost < fleesBelow) {
                result.end = result.hpLost == adventurer.hp ? FightEnd::Down : FightEnd::Fled;
                break;
            }
        }
    }
    return result;
}

const Enemy& enemyFor(double danger, const TownRules& rules, Random& random) {
    const auto isNearer = [&](const Enemy* left, const Enemy* right) {
        return std::abs(left->danger - danger) < std::abs(right->danger - danger);
    };
    std::array<const Enemy*, 2> nearest{};
    for (const auto& enemy : rules.enemies) {
        if (enemy->isRetired) {
            continue;
        }
        if (nearest[0] == nullptr || isNearer(enemy.get(), nearest[0])) {
            nearest = {enemy.get(), nearest[0]};
        } else if (nearest[1] == nullptr || isNearer(enemy.get(), nearest[1])) {
            nearest[1] = enemy.get();
        }
    }
    return nearest[1] != nullptr ? *random.pick(nearest) : *nearest[0];
}

} // namespace heldenhaus
