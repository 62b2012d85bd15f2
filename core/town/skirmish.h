#pragma once

#include "core/base/random.h"
#include "core/town/adventurer.h"

namespace heldenhaus {

enum class FightEnd : std::uint8_t { Won, Fled, Down };

struct FightResult {
    FightEnd end = FightEnd::Fled;
    int hits = 0;
    int hpLost = 0;
    int xp = 0;
    int enemyHp = 0;
};

/// Strike by strike, until one side is down or the adventurer's caution wins. Changes nobody.
FightResult fight(const Adventurer& adventurer, const Enemy& enemy, int enemyHp, const TownRules& rules,
                  Random& random);

/// One of the two enemies whose danger is nearest.
const Enemy& enemyFor(double danger, const TownRules& rules, Random& random);

} // namespace heldenhaus
