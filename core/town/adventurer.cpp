#include "core/town/adventurer.h"

#include <cmath>

namespace heldenhaus {
namespace {

/// 170 x 0.9 must give 153, whichever way the product errs.
int roundedDown(double value) { return static_cast<int>(std::floor(value + 1e-7)); }

/// Calls `note` with each change that counts.
template <class Note>
double addUpRating(const Adventurer& adventurer, Rating rating, const TownRules& rules, const Note& note) {
    double sum = baseRating(adventurer, rating, rules);
    double factor = 1;
    for (const ClassAbility& ability : classOf(adventurer, rules).abilities) {
        for (const RatingChange& change : ability.changes) {
            if (change.rating == rating && ability.level <= adventurer.level) {
                sum += change.add;
                factor *= change.times;
                note(ability, change);
            }
        }
    }
    return rating == Rating::MaxHp ? std::max(1, roundedDown(sum * factor)) : sum * factor;
}

} // namespace

const AdventurerClass& classOf(const Adventurer& adventurer, const TownRules& rules) {
    return *rules.classes.find(adventurer.vocation);
}

std::optional<Aptitude> aptitudeBehind(Rating rating, const AdventurerClass& ownClass) {
    switch (rating) {
    case Rating::MaxHp: return Aptitude::Hp;
    case Rating::Critical: return Aptitude::Lck;
    case Rating::Attack: return ownClass.attackFrom;
    default: return std::nullopt;
    }
}

double baseRating(const Adventurer& adventurer, Rating rating, const TownRules& rules) {
    if (const auto aptitude = aptitudeBehind(rating, classOf(adventurer, rules))) {
        return adventurer.aptitudes[*aptitude] * (rating == Rating::Critical ? rules.criticalPerLuck : 1);
    }
    return rating == Rating::Repair ? rules.baseRepair : 0;
}

double ratingOf(const Adventurer& adventurer, Rating rating, const TownRules& rules) {
    return addUpRating(adventurer, rating, rules,
                       [](const ClassAbility& /*ability*/, const RatingChange& /*change*/) {});
}

RatingSum ratingSumOf(const Adventurer& adventurer, Rating rating, const TownRules& rules) {
    RatingSum sum{.from = aptitudeBehind(rating, classOf(adventurer, rules)),
                  .base = baseRating(adventurer, rating, rules)};
    sum.total = addUpRating(adventurer, rating, rules, [&](const ClassAbility& ability, const RatingChange& change) {
        if (change.add != 0) {
            sum.additions.push_back({.ability = &ability, .amount = change.add});
        }
        if (change.times != 1) {
            sum.factors.push_back({.ability = &ability, .amount = change.times});
        }
    });
    return sum;
}

int maxHpOf(const Adventurer& adventurer, const TownRules& rules) {
    return static_cast<int>(ratingOf(adventurer, Rating::MaxHp, rules));
}

bool isWounded(const Adventurer& adventurer, const TownRules& rules) {
    return adventurer.hp + 1e-7 < maxHpOf(adventurer, rules) * rules.woundedBelow;
}

int dailyHealing(const Adventurer& adventurer, const TownRules& rules) {
    return -roundedDown(-maxHpOf(adventurer, rules) * rules.healingPerDay);
}

int dailyRepair(const Adventurer& adventurer, const TownRules& rules) {
    return std::max(
        1, static_cast<int>(std::lround(ratingOf(adventurer, Rating::Repair, rules) * rules.conditionPerRepair)));
}

int xpToLeave(int level, const TownRules& rules) {
    double price = rules.firstLevelXp;
    for (int step = 1; step < level; ++step) {
        price *= rules.levelXpGrowth;
    }
    return level < rules.topLevel ? roundedDown(price) : 0;
}

int xpToReach(const Adventurer& adventurer, int level, const TownRules& rules) {
    int missing = -adventurer.xp;
    for (int passed = adventurer.level; passed < level; ++passed) {
        missing += xpToLeave(passed, rules);
    }
    return missing;
}

void gainXp(Adventurer& adventurer, std::int64_t xp, const TownRules& rules) {
    const AdventurerClass& ownClass = classOf(adventurer, rules);
    const int maxHpBefore = maxHpOf(adventurer, rules);
    xp += adventurer.xp;
    for (; adventurer.level < rules.topLevel && xp >= xpToLeave(adventurer.level, rules); ++adventurer.level) {
        xp -= xpToLeave(adventurer.level, rules);
        for (const auto& [aptitude, gain] : {std::pair(ownClass.primary, rules.primaryPerLevel),
                                             {ownClass.secondary, rules.secondaryPerLevel},
                                             {Aptitude::Hp, rules.hpPerLevel}}) {
            adventurer.aptitudes[aptitude] = std::min(highestAptitude, adventurer.aptitudes[aptitude] + gain);
        }
    }
    adventurer.xp = adventurer.level < rules.topLevel ? static_cast<int>(xp) : 0;
    const int maxHp = maxHpOf(adventurer, rules);
    adventurer.hp = std::min(maxHp, adventurer.hp + std::max(0, maxHp - maxHpBefore));
}

Unit unitOf(const Adventurer& adventurer, const TownRules& rules) {
    const AdventurerClass& ownClass = classOf(adventurer, rules);
    Unit unit = ownClass.unit;
    unit[UnitValue::Hp] += maxHpOf(adventurer, rules);
    unit[UnitValue::Damage] += ratingOf(adventurer, Rating::Attack, rules);
    unit[UnitValue::AttackSpeed] += adventurer.aptitudes[Aptitude::Agi] * rules.speedPerAgility;
    unit[UnitValue::Armor] += ratingOf(adventurer, Rating::Defence, rules) * rules.armorPerDefence;
    unit[UnitValue::MagicResist] += adventurer.aptitudes[Aptitude::Int] * rules.resistPerInt;
    unit[UnitValue::CritChance] += ratingOf(adventurer, Rating::Critical, rules);
    unit[UnitValue::SpellDamage] += adventurer.aptitudes[Aptitude::Int] * ownClass.spellDamagePerInt;
    return unit;
}

} // namespace heldenhaus
