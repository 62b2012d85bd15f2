#include "core/base/algorithms.h"
#include "core/fight/forecast/battle.h"

namespace heldenhaus {

bool Battle::healsAlly(Unit& unit) {
    const std::optional<Healing>& healing = unit.fighter->healing;
    if (!healing || healing->cost > unit.vitals.powerPoints) {
        return false;
    }
    const std::span<Unit> allies = unitsOf(unit.side);
    Unit& patient =
        *std::ranges::max_element(allies, {}, [](const Unit& ally) { return ally.stands ? ally.vitals.wounds : -1; });
    if (patient.vitals.wounds < m_rules->woundsWorthHealing) {
        return false;
    }
    m_play.heal(unit, *healing, patient);
    return true;
}

/// Moves as far as its best attack needs, and returns the best that it can make from there. With none, it runs.
const Gambit* Battle::closeIn(Unit& unit) {
    const Approach& known = approach(unit, *unit.target);
    bool hasMoved = false;
    for (const Gambit& gambit : unit.meleeAttackers > 0 ? known.engaged : known.free) {
        if (!canPay(unit, *gambit.strike, gambit.dice, *m_rules)) {
            continue;
        }
        if (!std::exchange(hasMoved, true)) {
            unit.advanced += std::clamp(gapOf(unit) - gambit.strike->range.front(), 0, std::max(0, unit.fighter->pace));
        }
        if (gapOf(unit) <= gambit.strike->range.back()) {
            return &gambit;
        }
    }
    unit.advanced += std::min(gapOf(unit), 1 + m_play.observer.below(unit.fighter->runningSides));
    return nullptr;
}

void Battle::attackArea(Unit& unit, const Gambit& gambit, int modifier) {
    const std::span<Unit> foes = unitsOf(opposite(unit.side));
    const auto first = static_cast<std::size_t>(unit.target - foes.data());
    const int successes = attack(unit, *unit.target, gambit, 1, modifier);
    int left = successes > 0 ? gambit.caught - 1 : 0;
    for (std::size_t step = 1; step < foes.size() && left > 0; ++step) {
        if (Unit& foe = foes[(first + step) % foes.size()]; foe.stands) {
            --left;
            m_play.catchInArea(unit, *gambit.strike, foe, successes);
            takeHits(foe);
        }
    }
}

void Battle::counter(Unit& unit, Unit& attacker) {
    if (unit.counterattacks >= unit.fighter->knacks[Knack::Counterattacks] || !unit.isCanny || !unit.canAct()) {
        return;
    }
    const auto isReady = [&](const Gambit& each) {
        return each.strike->isMelee && canPay(unit, *each.strike, 1, *m_rules);
    };
    if (const Gambit* gambit = findIf(approach(unit, attacker).engaged, isReady)) {
        ++unit.counterattacks;
        attack(unit, attacker, *gambit);
    }
}

void Battle::actCannily(Unit& unit) {
    const Gambit* chosen = healsAlly(unit) ? nullptr : closeIn(unit);
    if (chosen == nullptr) {
        return;
    }
    const Fighter& fighter = *unit.fighter;
    const Strike& strike = *chosen->strike;
    const int gap = gapOf(unit);
    const int beyondShort = gap > strike.range[1] ? m_rules->longRange : m_rules->mediumRange;
    const int range = gap > strike.range[0] ? beyondShort : 0;
    if (strike.area != AreaOfEffect::None) {
        attackArea(unit, *chosen, range);
        return;
    }
    const int actions = range < 0 ? 1 : chosen->actions;
    const bool isWild = chosen->wildGain > approach(unit, *unit.target).wildRisk * std::max(1, unit.attackers);
    const int modifier = range + multiActionPenalty(fighter, actions, *m_rules);
    const Gambit* gambit = chosen;
    for (int action = 0; action < actions && unit.canAct() && !isOver(); ++action) {
        if (!unit.target->stands) {
            aim(unit);
            const Approach& next = approach(unit, *unit.target);
            gambit = findBy(unit.meleeAttackers > 0 ? next.engaged : next.free, &Gambit::strike, &strike);
            if (gapOf(unit) > strike.range.back()) {
                return;
            }
        }
        Unit& target = *unit.target;
        target.meleeAttackers +=
            static_cast<int>(strike.isMelee) - static_cast<int>(std::exchange(unit.isInMelee, strike.isMelee));
        const int allies = strike.isMelee ? gangUp(target.meleeAttackers - 1, *target.fighter, *m_rules) : 0;
        if (attack(unit, target, *gambit, diceOfAction(fighter, *chosen, action), modifier + allies, isWild) == 0 &&
            strike.isMelee) {
            // NOLINTNEXTLINE(readability-suspicious-call-argument): it is the target who strikes.
            counter(target, unit);
        }
    }
}

} // namespace heldenhaus
