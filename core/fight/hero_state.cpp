#include "core/fight/hero_state.h"

#include "core/fight/rolls.h"

namespace heldenhaus {

Constitution constitutionOf(const Fighter& fighter) {
    return {.vigor = fighter.vigor,
            .wildCard = fighter.wildCard,
            .recharge = fighter.knacks[Knack::Recharge],
            .healsFast = fighter.rules[HouseRule::FastHealing] || fighter.knacks[Knack::Regeneration] > 0};
}

void tidy(HeroState& state) {
    if (state.wounds == 0) {
        state.hoursRested = 0;
        std::erase_if(state.injuries, [](const Injury& injury) { return injury.mending < Mending::Never; });
    }
}

void rest(HeroState& state, std::int64_t hours, Random& random, const FightRules& rules,
          const std::vector<HouseRule>& settingRules) {

    if (state.isDead) {
        return;
    }
    const Constitution& own = state.constitution;
    state.pointsSpent =
        static_cast<int>(std::max<std::int64_t>(0, state.pointsSpent - (hours * (rules.recharge + own.recharge))));
    state.fatigue = static_cast<int>(std::max<std::int64_t>(0, state.fatigue - hours));
    std::int64_t rested = state.hoursRested + hours;
    for (Injury& injury : state.injuries) {
        injury.hoursRested = injury.mending == Mending::Day
                                 ? static_cast<int>(std::min<std::int64_t>(injury.hoursRested + hours, hoursInDay))
                                 : 0;
    }
    std::erase_if(state.injuries, [](const Injury& injury) { return injury.hoursRested == hoursInDay; });
    const int between =
        hoursInDay * (own.healsFast || contains(settingRules, HouseRule::FastHealing) ? 1 : rules.healingDays);
    Dice dice{random};
    for (; state.wounds > 0 && rested >= between; rested -= between) {
        const int penalty = std::min(state.wounds, rules.worstHealingPenalty);
        const TraitResult result = rollTrait(dice, own.vigor.plus(-penalty), own.wildCard);
        // Rest never kills.
        state.wounds += result.isCritical && state.wounds < rules.worstHealingPenalty
                            ? 1
                            : -std::min(result.upToTwo(), state.wounds);
    }
    random = dice.random;
    state.hoursRested = static_cast<int>(rested % between);
    tidy(state);
}

} // namespace heldenhaus
