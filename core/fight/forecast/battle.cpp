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
    m_play.actors = m_fresh;
    m_play.muster();
    m_fresh = m_play.actors;
    m_freshStanding = m_play.standing;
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
    m_play.round = m_play.pool = m_changes = 0;
    m_play.actors = m_fresh;
    m_play.markers.clear();
    m_stances = m_freshStances;
    std::ranges::copy(m_freshSpent, m_spent.begin());
    m_deck = {};
    m_play.standing = m_freshStanding;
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
        m_play.deal(m_deck);
        if (m_hasOpenings && m_play.round == 1) [[unlikely]] {
            open();
        }
        m_play.turns.forEach([&](std::size_t place) {
            Actor& actor = m_play.actors[place];
            if (const Stance& own = m_stances[place];
                own.routine.foundAt == m_changes || (!own.isCanny && findRoutine(actor))) [[likely]] {
                repeatRoutine(actor, own);
            } else if (actor.stands && !isOver()) {
                takeTurn(actor);
                ++m_changes;
            }
        });
    }
    const Side winner = m_play.standing[Side::Heroes] > 0 ? Side::Heroes : Side::Foes;
    return {.winner = isOver() ? std::optional(winner) : std::nullopt, .rounds = m_play.round};
}

void Battle::open() {
    for (std::size_t place = 0; place < m_fresh.size(); ++place) {
        // The sight of three ghosts is one fright.
        if (place == 0 || m_fresh[place - 1].contingent != m_fresh[place].contingent) {
            useFeats(m_play.actors[place], Trigger::Start);
        }
    }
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
    // Those who attack it already gain an ally.
    m_changes += stanceOf(*own.target).attackers++ > 0 ? 1 : 0;
}

} // namespace heldenhaus
