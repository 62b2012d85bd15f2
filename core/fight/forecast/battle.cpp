#include "core/fight/forecast/battle.h"

#include <limits>

namespace heldenhaus {

Battle::Battle(const Lineup& lineup, const BattlePlan& plan, const FightRules& rules)
    : m_lineup(&lineup), m_plan(plan), m_rules(&rules), m_play(lineup, rules) {
    for (const Side side : allOf<Side>()) {
        m_heroes = m_fresh.size();
        for (std::size_t contingent = 0; contingent < lineup.size(); ++contingent) {
            for (int member = 0; lineup[contingent].side == side && member < lineup[contingent].count; ++member) {
                enlist(contingent);
            }
        }
    }
    std::ranges::transform(m_fresh, std::back_inserter(m_drawn), &Actor::place);

    m_spent = m_freshSpent;
    std::span<int> rest = m_spent;
    for (Actor& actor : m_fresh) {
        actor.shotsUsed = rest.first(actor.fighter->strikes.size());
        actor.drawn = rest.subspan(actor.shotsUsed.size(), actor.fighter->stores.size());
        rest = rest.subspan(actor.shotsUsed.size() + actor.drawn.size());
    }
}

void Battle::enlist(std::size_t contingent) {
    const Contingent& each = (*m_lineup)[contingent];
    const Fighter& fighter = each.who.fighter();
    const Vitals vitals = vitalsOf(fighter, each.state);
    const int place = static_cast<int>(m_fresh.size());
    m_fresh.push_back({.fighter = &fighter,
                       .contingent = contingent,
                       .form = contingent,
                       .place = place,
                       .side = each.side,
                       .stands = !isOut(fighter, vitals),
                       .vitals = vitals});
    m_freshStances.push_back({.isCanny = m_plan.tactics[each.side] == Tactics::Canny});
    m_freshSpent.resize(m_freshSpent.size() + fighter.strikes.size());
    std::ranges::copy(drawnBy(fighter, each.state), std::back_inserter(m_freshSpent));
    for (const Injury& injury : each.state.injuries) {
        m_injuries.push_back({.what = injury.what, .target = place, .mending = injury.mending});
    }
    ++m_heads[each.side];
    m_hasGuards = m_hasGuards || fighter.knacks[Knack::Bodyguard] > 0 || fighter.rules[HouseRule::Fanatics];
    m_hasOpenings = m_hasOpenings || fighter.triggers[Trigger::Start];
}

const Approach& Battle::approach(const Actor& actor, const Actor& target) {
    const bool isListed = actor.form < m_approaches.size() && target.form < m_approaches[actor.form].size();
    return isListed && m_approaches[actor.form][target.form] ? *m_approaches[actor.form][target.form]
                                                             : workOutApproach(actor, target);
}

const Approach& Battle::workOutApproach(const Actor& actor, const Actor& target) {
    m_approaches.resize(m_play.forms.size());
    auto& known = m_approaches[actor.form];
    known.resize(m_play.forms.size());
    ++m_approachCount;
    known[target.form] = std::make_unique<Approach>(
        approachOf(*actor.fighter, *target.fighter, m_heads[target.side], m_plan.tactics[actor.side], *m_rules));
    return *known[target.form];
}

void Battle::reset(Random random) {
    // So that memory does not grow with the number of fights.
    constexpr std::size_t mostForms = 1000;
    constexpr std::size_t mostApproaches = 50'000;
    if (m_play.forms.size() > mostForms || m_approachCount > mostApproaches) {
        m_play.forms.forget();
        m_approaches.clear();
        m_approachCount = 0;
    }
    m_play.dice.random = random;
    m_play.round = m_play.pool = 0;
    m_play.actors = m_fresh;
    m_play.markers.clear();
    m_stances = m_freshStances;
    std::ranges::copy(m_freshSpent, m_spent.begin());
    m_deck = {};
    m_play.muster();
    for (const Marker& injury : m_injuries) {
        m_play.mark(injury);
    }
    if (m_stances.front().isCanny || m_stances.back().isCanny) {
        drawOrder({~random.state});
    }
}

Battle::Result Battle::fight(Random random, const Playbook& playbook) {
    m_playbook = &playbook;
    reset(random);
    while (m_play.round < m_rules->mostRounds && (!isOver() || m_play.round == 0)) {
        m_play.deal(m_deck, m_order);
        for (std::size_t place = 0; m_hasOpenings && m_play.round == 1 && place < m_fresh.size(); ++place) {
            // The sight of three ghosts is one fright.
            if (place == 0 || m_fresh[place - 1].contingent != m_fresh[place].contingent) {
                useFeats(m_play.actors[place], Trigger::Start);
            }
        }
        for (const Hand hand : m_order) {
            for (Actor& actor : hand.of(std::span(m_play.actors))) {
                if (actor.stands && !isOver()) {
                    takeTurn(actor);
                }
            }
        }
    }
    const Side winner = m_play.standing[Side::Heroes] > 0 ? Side::Heroes : Side::Foes;
    return {.winner = isOver() ? std::optional(winner) : std::nullopt, .rounds = m_play.round};
}

void Battle::takeTurn(Actor& actor) {
    m_play.startTurn(actor);
    if (!m_play.pending.empty()) {
        settle();
    }
    if ((actor.vitals.is(Status::Shaken) || actor.vitals.isHampered()) && actor.stands) {
        recover(actor);
    }
    if (actor.isAlert() && !isOver()) {
        aim(actor);
        if (actor.vitals.is(Status::Bound)) {
            m_play.breakFree(actor);
        } else if (stanceOf(actor).isCanny) {
            actCannily(actor);
        } else {
            actPlainly(actor);
        }
    }
    if (actor.fighter->triggers[Trigger::Turn]) {
        useFeats(actor, Trigger::Turn);
    }
    if (!m_play.markers.empty() && stanceOf(actor).isCanny) {
        maintainPowers(actor);
    }
    m_play.endTurn(actor);
    if (m_upsets != m_play.upsets) {
        settle();
    }
}

void Battle::recover(Actor& actor) {
    const Vitals& vitals = actor.vitals;
    if (vitals.is(Status::Stunned)) {
        m_play.rollAgainstStunned(actor);
    }
    if (vitals.is(Status::Shaken)) {
        m_play.rollAgainstShaken(actor);
    }
    if (vitals.is(Status::Shaken) && stanceOf(actor).isCanny && !vitals.is(Status::Stunned) &&
        vitals.bennies > m_rules->benniesKeptForSoak) {
        m_play.payAgainstShaken(actor);
    }
    if (vitals.is(Status::Prone) && !vitals.is(Status::Stunned) && !vitals.isHeld() &&
        actor.knack(Knack::Helpless) == 0) {
        actor.set(Status::Prone, false);
    }
}

void Battle::release(Actor& actor) {
    Stance& own = stanceOf(actor);
    if (own.target != nullptr) {
        Stance& other = stanceOf(*std::exchange(own.target, nullptr));
        --other.attackers;
        other.meleeAttackers -= std::exchange(own.isInMelee, false) ? 1 : 0;
    }
}

bool Battle::isOutOfReach(const Actor& foe, const Actor& actor) {
    return foe.fighter->flies && stanceOf(foe).isAloft && stanceOf(actor).isCanny && !actor.fighter->flies &&
           !approach(actor, foe).hasRanged;
}

void Battle::aim(Actor& actor) {
    if (const Actor* target = stanceOf(actor).target;
        target == nullptr || !target->stands || isOutOfReach(*target, actor)) {
        chooseTarget(actor);
    }
}

void Battle::chooseTarget(Actor& actor) {
    Stance& own = stanceOf(actor);
    release(actor);
    int least = std::numeric_limits<int>::max();
    const std::span<const int> foes = placesOf(opposite(actor.side));
    for (std::size_t index = 0; index < foes.size(); ++index) {
        Actor& foe =
            own.isCanny ? m_play.at(foes[index]) : m_play.actors[index + (actor.side == Side::Heroes ? m_heroes : 0)];
        if (!foe.stands || stanceOf(foe).attackers >= least) {
            continue;
        }
        // One whom it can wound comes before any other, however many attack that one.
        const WorstHarm worst = !own.isCanny || isOutOfReach(foe, actor) ? WorstHarm::None : approach(actor, foe).worst;
        const int futility = own.isCanny ? static_cast<int>(WorstHarm::Wounds) - static_cast<int>(worst) : 0;
        if (const int crowd = stanceOf(foe).attackers + (futility * mostCombatants); crowd < least) {
            least = crowd;
            own.target = &foe;
        }
        // In a large fight, the search for the least would take most of the time.
        if (least == 0) {
            break;
        }
    }
    ++stanceOf(*own.target).attackers;
}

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
        m_play.take(next);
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
    const Actor& victim = m_play.at(hit.target);
    // Only a canny one tries again, and only to stay standing.
    for (bool tries = true; tries && m_play.maySoak(hit);) {
        m_play.soak(hit);
        tries = stanceOf(victim).isCanny &&
                victim.vitals.wounds + woundsFrom(hit, *victim.fighter, victim.vitals) - hit.soaked >
                    victim.fighter->wounds;
    }
}

} // namespace heldenhaus
