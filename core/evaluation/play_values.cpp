#include "core/evaluation/play_values.h"

#include "core/base/algorithms.h"
#include "core/evaluation/holdings/stacking.h"

namespace heldenhaus {

void derivePlayValues(const Character& character, const Holdings& holdings, Sheet& sheet) {
    const Constants& constants = character.rules.constants;
    Derived& derived = sheet.derived;
    for (const auto& [stat, sum] : {std::pair(Stat::Reach, &derived.reach),
                                    {Stat::FlyingPace, &derived.flyingPace},
                                    {Stat::SwimmingPace, &derived.swimmingPace},
                                    {Stat::BurrowingPace, &derived.burrowingPace},
                                    {Stat::IgnoredWounds, &derived.ignoredWoundPenalty}}) {
        *sum = holdings.bonus(stat);
        sum->keepAtLeast(0);
    }

    const int scaleSteps = constants.scaleStepsAt(derived.size.total);
    derived.scale = scaleSteps * constants.scaleStep;
    derived.reach.add(Origin::Size, std::max(0, scaleSteps));

    derived.recovery = holdings.bonus(Stat::Recovery);
    derived.soak = holdings.bonus(Stat::Soak);
    if (const auto equipped = equippedItems(character);
        character.has(HouseRule::UnarmoredHero) && findBy(equipped, &Item::type, ItemType::Armor) == nullptr) {
        derived.soak.add(Origin::HouseRule, constants.unarmoredSoak);
    }

    derived.powerDuration = fromBase(1, holdings.bonus(Stat::PowerDuration));
    derived.powerDuration.keepAtLeast(1);
    derived.powerDuration.keepAtMost(1000);
    derived.wealth = fromBase(constants.wealthDie.level, holdings.bonus(Stat::WealthDie));
    derived.wealth.keepAtLeast(Die::d4Level);

    holdings.forEach<FightKnack>([&](const FightKnack& effect, const ActiveEffect& active) {
        derived.knacks[effect.knack] += active.counts ? effect.amount : 0;
    });
    holdings.forEach<TraitBonus>([&](const TraitBonus& bonus, const ActiveEffect& active) {
        if (bonus.change != TraitChange::WildDie || !active.counts) {
            return;
        }
        if (TraitLine* trait = findBy(sheet.traits, &TraitLine::id, targetOf(bonus, active))) {
            trait->wildSides =
                Die{.level = std::clamp((trait->wildSides / 2) - 1 + bonus.amount, Die::d4Level, Die::d12Level)}
                    .sides();
        }
    });
    holdings.forEach<Ward>([&](const Ward& ward, const ActiveEffect& active) {
        if (active.counts) {
            derived.wards.push_back(ward);
        }
    });
    holdings.forEach<GrantFeat>([&](const GrantFeat& grant, const ActiveEffect& active) {
        if (active.counts) {
            sheet.feats.push_back({.feat = grant.feat, .from = active.source});
        }
    });
    holdings.forEach<SituationalBonus>([&](const SituationalBonus& bonus, const ActiveEffect& active) {
        if (active.counts) {
            sheet.situations.push_back({.bonus = bonus, .from = active.source});
        }
    });
}

int woundPenaltyAt(int wounds, const Constants& constants, const Derived& derived) {
    return std::min(0, constants.penaltyAt(wounds) + derived.ignoredWoundPenalty.total);
}

Odds oddsIn(const std::vector<HeldSituation>& situations, const TraitLine& trait, int modifier, int targetNumber,
            bool wildCard) {
    bool hasReroll = false;
    for (const HeldSituation& held : situations) {
        if (held.isFor(trait.id)) {
            modifier += held.bonus.amount;
            hasReroll = hasReroll || held.bonus.reroll;
        }
    }
    const Odds once = oddsOf(trait.die, trait.roll.total + modifier, targetNumber, wildCard, trait.wildSides);
    const double criticalFailure = 1.0 / (trait.die.sides() * (wildCard ? trait.wildSides : sidesOfWildDie));
    const auto twice = [&](double chance) { return chance + (std::max(0.0, 1 - chance - criticalFailure) * chance); };
    return hasReroll ? Odds{.success = twice(once.success), .raise = twice(once.raise)} : once;
}

} // namespace heldenhaus
