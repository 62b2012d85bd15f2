#include "core/fight/forecast/battle.h"

namespace heldenhaus {
namespace {

RangeBand bandAt(int gap, const Strike& strike) {
    const RangeBand beyondShort = gap > strike.range[1] ? RangeBand::Long : RangeBand::Medium;
    return gap > strike.range[0] ? beyondShort : RangeBand::Short;
}

} // namespace

void Battle::drawOrder(Random random) {
    std::ranges::transform(m_fresh, m_drawn.begin(), &Actor::place);
    for (std::size_t place = 1; place < m_drawn.size(); ++place) {
        const int first = place < m_heroes ? 0 : static_cast<int>(m_heroes);
        std::swap(m_drawn[place], m_drawn[static_cast<std::size_t>(random.between(first, static_cast<int>(place)))]);
    }
}

Battle::Stance& Battle::presentStanceOf(const Actor& actor) {
    Stance& own = stanceOf(actor);
    if (const auto round = static_cast<std::uint8_t>(m_play.round); std::exchange(own.round, round) != round) {
        own.counterattacks = own.firstStrikes = 0;
        own.hasGuarded = false;
    }
    return own;
}

int Battle::gapOf(const Actor& actor) {
    const Stance& own = stanceOf(actor);
    return own.isCanny ? std::max(0, m_plan.distance - own.advanced - stanceOf(*own.target).advanced) : 0;
}

void Battle::advance(Actor& actor, int range) {
    const int pace = actor.vitals.isHeld() ? 0 : std::max(0, paceOf(*actor.fighter, actor.vitals));
    stanceOf(actor).advanced += std::clamp(gapOf(actor) - range, 0, pace);
}

/// Moves as far as its best attack needs, and returns the best that it can make from there, which may be to reload.
/// With none, it runs.
const Gambit* Battle::closeIn(Actor& actor) {
    Stance& own = stanceOf(actor);
    const Approach& known = approach(actor, *own.target);
    const bool canReach = !stanceOf(*own.target).isAloft || actor.fighter->flies;
    const Gambit* empty = nullptr;
    bool hasMoved = false;
    for (const Gambit& gambit : own.meleeAttackers > 0 ? known.engaged : known.free) {
        const Strike& strike = *gambit.strike;
        if (!canAfford(actor, strike, gambit.dice, *m_rules) || (strike.isMelee && !canReach)) {
            continue;
        }
        if (!isLoaded(actor, strike, gambit.dice, *m_rules)) {
            empty = empty == nullptr ? &gambit : empty;
            continue;
        }
        if (empty != nullptr && lastingWorth(*empty, *m_rules) > gambit.worth) {
            break;
        }
        if (!std::exchange(hasMoved, true)) {
            advance(actor, strike.range.front());
        }
        if (gapOf(actor) <= strike.range.back()) {
            return &gambit;
        }
    }
    if (empty == nullptr && actor.vitals.isHeld()) {
        m_play.breakFree(actor);
    } else if (empty == nullptr) {
        own.advanced += std::min(gapOf(actor), 1 + m_play.dice.below(actor.fighter->runningSides));
    }
    return empty;
}

void Battle::pickOthers(const Actor& actor, int count, bool onlyAdjacent) {
    if (count <= 0) {
        return;
    }
    const Actor* target = stanceOf(actor).target;
    const std::span<const int> foes = placesOf(opposite(actor.side));
    const auto first = static_cast<std::size_t>(std::ranges::find(foes, target->place) - foes.begin());
    for (std::size_t step = 1; step < foes.size() && count > 0; ++step) {
        Actor& foe = m_play.at(foes[(first + step) % foes.size()]);
        if (const Stance& other = stanceOf(foe);
            foe.stands && (!onlyAdjacent || (other.isInMelee && other.target == &actor))) {
            m_targets.push_back(&foe);
            --count;
        }
    }
}

void Battle::strikeForFree(Actor& defender, Actor& intruder, Knack knack) {
    Stance& own = presentStanceOf(defender);
    std::uint8_t& made = knack == Knack::FirstStrikes ? own.firstStrikes : own.counterattacks;
    if (made >= defender.knack(knack) || !own.isCanny || !defender.canAct() || !intruder.stands) {
        return;
    }
    const auto isMelee = [](const Gambit& each) { return each.strike->isMelee; };
    if (const Gambit* gambit = findIf(approach(defender, intruder).engaged, isMelee)) {
        ++made;
        attack({&defender, gambit->strike, &intruder, &gambit->matchup});
    }
}

void Battle::actCannily(Actor& actor) {
    Stance& own = stanceOf(actor);
    if (actor.vitals.conviction > 0) {
        m_play.spendConviction(actor);
    }
    const int start = own.advanced;
    const Gambit* chosen = !actor.fighter->moves.empty() && usesPloy(actor) ? nullptr : closeIn(actor);
    if (chosen == nullptr) {
        return;
    }
    const Strike& strike = *chosen->strike;
    own.isAloft = actor.fighter->flies && !strike.isMelee && own.meleeAttackers == 0;
    const bool reloads = !isLoaded(actor, strike, chosen->dice, *m_rules);
    if (reloads) {
        spendTurnReloading(actor, strike);
    }
    // What takes one action to load can be fired in the same turn.
    if (reloads &&
        (strike.reload > 1 || strike.windsUp || m_rules->mostActions == 1 || gapOf(actor) > strike.range.back())) {
        return;
    }
    Circumstances how{.range = bandAt(gapOf(actor), strike)};
    const int attacks = reloads || how.range > RangeBand::Short ? 1 : chosen->actions;
    how.actions = reloads ? 2 : attacks;
    how.twists[Twist::Moved] = own.advanced > start;
    if (strike.area == AreaOfEffect::None) {
        attackRepeatedly(actor, *chosen, attacks, how);
    } else {
        m_targets.clear();
        pickOthers(actor, chosen->caught - 1, false);
        attack({&actor, &strike, own.target, &chosen->matchup, how}, m_targets);
    }
}

void Battle::engage(Actor& actor, bool isMelee, bool hasMoved) {
    Stance& own = stanceOf(actor);
    Actor& target = *own.target;
    Stance& other = stanceOf(target);
    const bool stepsUp = isMelee && !own.isInMelee && (!other.isInMelee || other.target != &actor);
    other.meleeAttackers += static_cast<int>(isMelee) - static_cast<int>(std::exchange(own.isInMelee, isMelee));
    if (stepsUp && target.knack(Knack::FirstStrikes) > 0) {
        strikeForFree(target, actor, Knack::FirstStrikes);
    }
    if (stepsUp && hasMoved && actor.fighter->triggers[Trigger::Charge]) {
        useFeats(actor, Trigger::Charge);
    }
}

void Battle::spread(const Actor& actor, const Gambit& gambit, bool isFirst, Circumstances& how) {
    const Strike& strike = *gambit.strike;
    m_targets.clear();
    const bool maySweep = isFirst && strike.isMelee && actor.knack(Knack::Sweep) > 0;
    pickOthers(actor, maySweep ? mostCombatants : 0, true);
    // Against its penalty, and against the dice of Frenzy, a sweep needs more foes to pay.
    how.twists[Twist::Sweep] =
        maySweep && std::ssize(m_targets) >= how.dice + (sweepPenalty(*actor.fighter, strike, *m_rules) < 0 ? 1 : 0);
    if (how.twists[Twist::Sweep]) {
        how.dice = 1;
    } else {
        m_targets.clear();
        pickOthers(actor, gambit.spreads ? how.dice - 1 : 0, strike.isMelee);
    }
}

void Battle::attackRepeatedly(Actor& actor, const Gambit& chosen, int actions, Circumstances how) {
    const Stance& own = stanceOf(actor);
    const Strike& strike = *chosen.strike;
    how.twists[Twist::Wild] = chosen.wildGain > approach(actor, *own.target).wildRisk * std::max(1, own.attackers);
    const int attacks = actions + (usesOffHand(*actor.fighter, strike) ? 1 : 0);
    const Gambit* gambit = &chosen;
    for (int action = 0; action < attacks && actor.canAct() && !isOver(); ++action) {
        if (!own.target->stands) {
            aim(actor);
            const Approach& next = approach(actor, *own.target);
            gambit = findIf(own.meleeAttackers > 0 ? next.engaged : next.free,
                            [&](const Gambit& each) { return each.strike->place == strike.place; });
        }
        Actor& target = *own.target;
        how.dice = action < actions ? diceOfAction(*actor.fighter, chosen, action) : 1;
        if (gambit == nullptr || gapOf(actor) > strike.range.back() || !canPay(actor, strike, how.dice, *m_rules) ||
            (strike.isMelee && stanceOf(target).isAloft && !actor.fighter->flies)) {
            return;
        }
        engage(actor, strike.isMelee, how.twists[Twist::Moved]);
        if (!actor.canAct() || !target.stands) {
            continue;
        }
        spread(actor, *gambit, action == 0, how);
        how.twists[Twist::OffHand] = action == actions;
        how.allies = stanceOf(target).meleeAttackers - 1;
        if (!attack({&actor, gambit->strike, &target, &gambit->matchup, how}, m_targets) && strike.isMelee &&
            target.knack(Knack::Counterattacks) > 0) {
            strikeForFree(target, actor, Knack::Counterattacks);
        }
    }
}

} // namespace heldenhaus
