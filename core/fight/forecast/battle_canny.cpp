#include "core/base/algorithms.h"
#include "core/fight/forecast/battle.h"

namespace heldenhaus {

namespace {

RangeBand bandAt(int gap, const Strike& strike) {
    const RangeBand beyondShort = gap > strike.range[1] ? RangeBand::Long : RangeBand::Medium;
    return gap > strike.range[0] ? beyondShort : RangeBand::Short;
}

} // namespace

void Battle::drawOrder(Random random) {
    m_drawn = m_listed;
    for (std::size_t place = 1; place < m_drawn.size(); ++place) {
        const int first = place < m_heroes ? 0 : static_cast<int>(m_heroes);
        std::swap(m_drawn[place], m_drawn[static_cast<std::size_t>(random.between(first, static_cast<int>(place)))]);
    }
}

bool Battle::healsAlly(Unit& unit) {
    const std::optional<Healing>& healing = unit.fighter->healing;
    if (!healing || healing->cost > unit.vitals.powerPoints) {
        return false;
    }
    const auto need = [&](std::size_t ally) { return m_units[ally].stands ? m_units[ally].vitals.wounds : -1; };
    Unit& patient = m_units[std::ranges::max(drawnOrder(unit.side), {}, need)];
    if (patient.vitals.wounds < m_rules->woundsWorthHealing) {
        return false;
    }
    m_play.heal(unit, *healing, patient);
    return true;
}

/// Moves as far as its best attack needs, and returns the best that it can make from there, which may be to reload.
/// With none, it runs.
const Gambit* Battle::closeIn(Unit& unit) {
    const Approach& known = approach(unit, *unit.target);
    const Gambit* empty = nullptr;
    bool hasMoved = false;
    for (const Gambit& gambit : unit.meleeAttackers > 0 ? known.engaged : known.free) {
        const Strike& strike = *gambit.strike;
        if (!canPay(unit, strike, gambit.dice, *m_rules)) {
            empty = empty == nullptr && strike.canBeReloaded ? &gambit : empty;
            continue;
        }
        if (empty != nullptr && lastingWorth(*empty, *m_rules) > gambit.worth) {
            break;
        }
        if (!std::exchange(hasMoved, true)) {
            unit.advanced +=
                std::clamp(gapOf(unit) - strike.range.front(), 0, std::max(0, paceOf(*unit.fighter, unit.vitals)));
        }
        if (gapOf(unit) <= strike.range.back()) {
            return &gambit;
        }
    }
    if (empty == nullptr) {
        unit.advanced += std::min(gapOf(unit), 1 + m_play.observer.below(unit.fighter->runningSides));
    }
    return empty;
}

void Battle::attackArea(Unit& unit, const Gambit& gambit, int modifier, RangeBand range) {
    const std::span<const std::size_t> foes = drawnOrder(opposite(unit.side));
    const auto first =
        static_cast<std::size_t>(std::ranges::find(foes, static_cast<std::size_t>(unit.target->place)) - foes.begin());
    const int successes = attack(unit, *unit.target, gambit, 1, modifier, false, range);
    int left = successes > 0 ? gambit.caught - 1 : 0;
    for (std::size_t step = 1; step < foes.size() && left > 0; ++step) {
        if (Unit& foe = m_units[foes[(first + step) % foes.size()]]; foe.stands) {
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
    const Strike& strike = *chosen->strike;
    const bool reloads = !canPay(unit, strike, chosen->dice, *m_rules);
    if (reloads) {
        spendTurnReloading(unit, strike);
    }
    // What takes one action to load can be fired in the same turn.
    if (reloads && (strike.reload > 1 || m_rules->mostActions == 1 || gapOf(unit) > strike.range.back())) {
        return;
    }
    const RangeBand range = bandAt(gapOf(unit), strike);
    const int attacks = reloads || range > RangeBand::Short ? 1 : chosen->actions;
    const int modifier = multiActionPenalty(*unit.fighter, reloads ? 2 : attacks, *m_rules);
    if (strike.area != AreaOfEffect::None) {
        attackArea(unit, *chosen, modifier, range);
    } else {
        attackRepeatedly(unit, *chosen, attacks, modifier, range);
    }
}

void Battle::attackRepeatedly(Unit& unit, const Gambit& chosen, int actions, int modifier, RangeBand range) {
    const Strike& strike = *chosen.strike;
    const bool isWild = chosen.wildGain > approach(unit, *unit.target).wildRisk * std::max(1, unit.attackers);
    const Gambit* gambit = &chosen;
    for (int action = 0; action < actions && unit.canAct() && !isOver(); ++action) {
        if (!unit.target->stands) {
            aim(unit);
            const Approach& next = approach(unit, *unit.target);
            gambit = findBy(unit.meleeAttackers > 0 ? next.engaged : next.free, &Gambit::strike, &strike);
        }
        const int dice = diceOfAction(*unit.fighter, chosen, action);
        if (gambit == nullptr || gapOf(unit) > strike.range.back() || !canPay(unit, strike, dice, *m_rules)) {
            return;
        }
        Unit& target = *unit.target;
        target.meleeAttackers +=
            static_cast<int>(strike.isMelee) - static_cast<int>(std::exchange(unit.isInMelee, strike.isMelee));
        const int allies = strike.isMelee ? gangUp(target.meleeAttackers - 1, *target.fighter, *m_rules) : 0;
        if (attack(unit, target, *gambit, dice, modifier + allies, isWild, range) == 0 && strike.isMelee) {
            // NOLINTNEXTLINE(readability-suspicious-call-argument): it is the target who strikes.
            counter(target, unit);
        }
    }
}

} // namespace heldenhaus
