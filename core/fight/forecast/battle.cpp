#include "core/fight/forecast/battle.h"

#include "core/fight/leadership.h"

#include <algorithm>

namespace heldenhaus {

Battlefield::Battlefield(const Lineup& lineup, const BattlePlan& chosen, const FightRules& numbers)
    : contingents(&lineup), rules(&numbers), plan(chosen) {
    EnumArray<Side, int> heads;
    for (const Contingent& each : lineup) {
        heads[each.side] += each.count;
    }
    for (const Contingent& attacker : lineup) {
        for (const Contingent& target : lineup) {
            approaches.push_back(attacker.side == target.side
                                     ? Approach()
                                     : approachOf(attacker.who.fighter(), target.who.fighter(), heads[target.side],
                                                  plan.tactics[attacker.side], numbers));
        }
    }
}

Battle::Battle(const Battlefield& field) : m_field(&field), m_rules(field.rules), m_play(*field.rules) {
    std::size_t strikes = 0;
    for (const Side side : allOf<Side>()) {
        m_heroes = m_fresh.size();
        for (std::size_t index = 0; index < field.contingents->size(); ++index) {
            const Contingent& each = (*field.contingents)[index];
            const Fighter& fighter = each.who.fighter();
            for (int member = 0; each.side == side && member < each.count; ++member) {
                const Actor actor{.fighter = &fighter,
                                  .contingent = index,
                                  .place = static_cast<int>(m_fresh.size()),
                                  .side = side,
                                  .vitals = freshVitals(fighter)};
                m_listed.push_back(m_fresh.size());
                m_fresh.push_back({actor, field.plan.tactics[side] == Tactics::Canny});
                strikes += fighter.strikes.size();
            }
        }
    }
    followLeaders(m_fresh);
    m_drawn = m_listed;
    m_shotsUsed.resize(strikes);
    for (Unit& unit : m_fresh) {
        unit.shotsUsed = std::span(m_shotsUsed).last(strikes).first(unit.fighter->strikes.size());
        strikes -= unit.shotsUsed.size();
    }
}

Battle::Result Battle::fight(Random random) {
    m_play.observer.random = random;
    m_deck = {};
    m_units = m_fresh;
    if (m_units.front().isCanny || m_units.back().isCanny) {
        drawOrder({~random.state});
    }
    std::ranges::fill(m_shotsUsed, 0);
    m_standing = {{static_cast<int>(m_heroes), static_cast<int>(m_units.size() - m_heroes)}};
    for (int round = 1; round <= m_rules->mostRounds; ++round) {
        m_play.deal(m_deck, m_units, m_order);
        for (const Hand& hand : m_order) {
            for (Unit& unit : std::span(m_units).subspan(hand.first, hand.count)) {
                if (unit.stands) {
                    takeTurn(unit);
                }
                if (isOver()) {
                    return {.winner = m_standing[Side::Foes] == 0 ? Side::Heroes : Side::Foes, .rounds = round};
                }
            }
        }
    }
    return {.rounds = m_rules->mostRounds};
}

void Battle::takeTurn(Unit& unit) {
    m_play.startTurn(unit);
    if (unit.vitals.is(Status::Shaken)) {
        m_play.rollAgainstShaken(unit);
    }
    if (unit.vitals.is(Status::Shaken) && unit.isCanny && unit.vitals.bennies > m_rules->benniesKeptForSoak) {
        m_play.payAgainstShaken(unit);
        ++unit.benniesSpent;
    }
    if (unit.canAct()) {
        aim(unit);
        if (unit.isCanny) {
            actCannily(unit);
        } else {
            actPlainly(unit);
        }
    }
    m_play.endTurn(unit);
}

void Battle::release(Unit& unit) {
    if (unit.target != nullptr) {
        --unit.target->attackers;
        unit.target->meleeAttackers -= std::exchange(unit.isInMelee, false) ? 1 : 0;
        unit.target = nullptr;
    }
}

void Battle::aim(Unit& unit) {
    if (unit.target != nullptr && unit.target->stands) {
        return;
    }
    release(unit);
    int least = std::numeric_limits<int>::max();
    for (const std::size_t place : ofSide(unit.isCanny ? m_drawn : m_listed, opposite(unit.side))) {
        Unit& foe = m_units[place];
        if (!foe.stands || foe.attackers >= least) {
            continue;
        }
        // One whom it can wound comes before any other, however many attack that one.
        const int futility =
            unit.isCanny ? static_cast<int>(WorstHarm::Wounds) - static_cast<int>(approach(unit, foe).worst) : 0;
        if (const int crowd = foe.attackers + (futility * mostCombatants); crowd < least) {
            least = crowd;
            unit.target = &foe;
        }
        // In a large fight, the search for the least would take most of the time.
        if (least == 0) {
            break;
        }
    }
    ++unit.target->attackers;
}

void Battle::actPlainly(Unit& unit) {
    Unit& target = *unit.target;
    for (const Gambit& gambit : approach(unit, target).free) {
        if (canPay(unit, *gambit.strike, 1, *m_rules)) {
            const bool isMelee = gambit.strike->isMelee;
            const int allies = isMelee ? gangUp(target.attackers - 1, *target.fighter, *m_rules) : 0;
            if (attack(unit, target, gambit, 1, allies) == 0 && isMelee && target.isCanny) {
                // NOLINTNEXTLINE(readability-suspicious-call-argument): it is the target who strikes.
                counter(target, unit);
            }
            return;
        }
        if (gambit.strike->canBeReloaded) {
            spendTurnReloading(unit, *gambit.strike);
            return;
        }
    }
}

void Battle::spendTurnReloading(Unit& unit, const Strike& strike) {
    if (++unit.turnsReloading >= strike.reload) {
        unit.turnsReloading = 0;
        unit.shotsUsed[unit.placeOf(strike)] = 0;
    }
}

int Battle::attack(Unit& unit, Unit& target, const Gambit& gambit, int dice, int modifier, bool isWild,
                   RangeBand range) {
    const AttackOrder order{&unit, gambit.strike, &target, &gambit.matchup, dice, modifier, isWild, range};
    AttackRoll rolled = m_play.rollAttack(order);
    if (unit.isCanny && unit.vitals.bennies > m_rules->benniesKeptFromRerolls && dice == 1 &&
        gambit.strike->area == AreaOfEffect::None && !rolled.best.isCritical &&
        rolled.best.total < gambit.matchup.target) {
        --unit.vitals.bennies;
        ++unit.benniesSpent;
        rolled = m_play.rollAttack(order);
    }
    const int successes = m_play.resolve(order, rolled);
    if (successes > 0) {
        takeHits(target);
    }
    if (gambit.strike->canBeReloaded && gambit.strike->reload == 0) {
        unit.shotsUsed[unit.placeOf(*gambit.strike)] = 0;
    }
    return successes;
}

void Battle::takeHits(Unit& target) {
    for (const PendingHit& hit : m_play.pending) {
        int soaked = 0;
        // Only a canny one tries again, and only to stay standing.
        for (bool tries = true; tries && maySoak(target, hit);) {
            const TraitResult result = m_play.soak(target);
            ++target.benniesSpent;
            soaked = std::max(soaked, result.successes());
            tries = target.isCanny && !result.isCritical &&
                    target.vitals.wounds + woundsFrom(hit, *target.fighter, target.vitals) - soaked >
                        target.fighter->wounds;
        }
        if (m_play.take(target, hit, soaked)) {
            --m_standing[target.side];
            release(target);
            if (leads(*target.fighter)) {
                followLeaders(m_units);
            }
        }
    }
    m_play.pending.clear();
}

} // namespace heldenhaus
