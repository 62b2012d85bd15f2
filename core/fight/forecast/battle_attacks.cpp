#include "core/fight/forecast/battle.h"

namespace heldenhaus {

void Battle::actPlainly(Actor& actor) {
    Actor& target = *stanceOf(actor).target;
    const Approach& known = approach(actor, target);
    if (known.sure != nullptr && usesMove(actor, *known.sure)) {
        return;
    }
    for (const Gambit& gambit : known.free) {
        const Strike& strike = *gambit.strike;
        if (!canAfford(actor, strike, 1, *m_rules)) {
            continue;
        }
        if (!isLoaded(actor, strike, 1, *m_rules)) {
            spendTurnReloading(actor, strike);
        } else if (!attack({&actor, &strike, &target, &gambit.matchup, {.allies = stanceOf(target).attackers - 1}}) &&
                   target.knack(Knack::Counterattacks) > 0 && strike.isMelee) {
            strikeForFree(target, actor, Knack::Counterattacks);
        }
        return;
    }
}

void Battle::spendTurnReloading(Actor& actor, const Strike& strike) {
    Stance& own = stanceOf(actor);
    if (const auto place = static_cast<std::uint8_t>(strike.place); std::exchange(own.loading, place) != place) {
        own.turnsLoading = 0;
    }
    if (std::cmp_greater_equal(++own.turnsLoading, strike.reload)) {
        own.turnsLoading = 0;
        actor.shotsUsed[strike.place] = 0;
    }
}

bool Battle::attack(const AttackOrder& order, std::span<Actor* const> others) {
    Actor& attacker = *order.attacker;
    const Strike& strike = *order.strike;
    const auto hasSpareBenny = [&] {
        return stanceOf(attacker).isCanny &&
               attacker.vitals.bennies >
                   m_rules->benniesKeptFromRerolls -
                       std::min(1, attacker.knack(Knack::RerollBonus) + attacker.knack(Knack::DamageRerollBonus));
    };
    Rolled rolled = m_play.rollAttack(order);
    if (hasSpareBenny() && order.how.dice == 1 && strike.area == AreaOfEffect::None &&
        rolled.best.total < order.matchup->target &&
        (!rolled.best.isCritical || attacker.fighter->rules[HouseRule::DumbLuck]) &&
        attacker.knack(Knack::DamageRerollBonus) == 0) {
        m_play.spendBenny(attacker);
        rolled = m_play.rollAttack(order, attacker.knack(Knack::RerollBonus));
    }
    const bool hasHit = m_play.resolve(order, rolled, others);
    if (strike.shots > 0 && strike.reload == 0) {
        attacker.shotsUsed[strike.place] = 0;
    }
    if (!m_play.pending.empty()) {
        PendingHit& first = m_play.pending.front();
        if (attacker.knack(Knack::DamageRerollBonus) > 0 && first.target == order.target->place &&
            first.damage < first.toughness && hasSpareBenny()) {
            m_play.rerollDamage(order, first);
        }
        settle();
    }
    return hasHit;
}

void Battle::settle() {
    // Taking a hit can add more.
    for (std::size_t next = 0; next < m_play.pending.size(); ++next) {
        if (PendingHit& hit = m_play.pending[next]; hit.damage >= hit.toughness) {
            defend(hit);
        }
        m_play.take(m_play.pending[next]);
    }
    m_play.pending.clear();
    if (std::exchange(m_upsets, m_play.upsets) != m_play.upsets) {
        for (Actor& actor : m_play.actors) {
            if (!actor.stands) {
                release(actor);
            }
        }
    }
}

void Battle::defend(PendingHit& hit) {
    const Actor& target = m_play.at(hit.target);
    if (m_hasGuards && target.fighter->wildCard && target.stands && hit.attacker != nobody &&
        woundsFrom(hit, *target.fighter, target.vitals) > 0) {
        for (const int place : placesOf(target.side)) {
            if (Actor& guard = m_play.at(place);
                mayStepIn(guard, target) && !std::exchange(presentStanceOf(guard).hasGuarded, true)) {
                m_play.stepIn(hit, guard);
                break;
            }
        }
    }
    soak(hit);
}

void Battle::soak(PendingHit& hit) {
    if (!m_play.maySoak(hit)) {
        return;
    }
    m_play.soak(hit);
    // Only a canny one tries again, and only to stay standing.
    const Actor& victim = m_play.at(hit.target);
    while (stanceOf(victim).isCanny && m_play.maySoak(hit) &&
           victim.vitals.wounds + woundsFrom(hit, *victim.fighter, victim.vitals) - hit.soaked > victim.fighter->wounds)
        [[unlikely]] {
        m_play.soak(hit);
    }
}

} // namespace heldenhaus
