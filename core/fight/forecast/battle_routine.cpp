#include "core/fight/forecast/battle.h"

namespace heldenhaus {

bool Battle::findRoutine(Actor& actor) {
    Stance& own = stanceOf(actor);
    // One who is Shaken looks for a target only once it has recovered.
    const bool mayAim = !actor.vitals.is(Status::Shaken) || (own.target != nullptr && own.target->stands);
    if (!actor.stands || isOver() || !mayAim || m_hasGuards || !m_play.markers.empty() || actor.vitals.isHampered() ||
        actor.vitals.support != 0 || actor.fighter->hasTurnEffects || actor.knack(Knack::Helpless) > 0) {
        return false;
    }
    aim(actor);
    const Gambit* gambit = approach(actor, *own.target).routine;
    if (gambit == nullptr || own.target->vitals.isHampered()) {
        return false;
    }
    own.routine = {gambit->strike, &gambit->matchup, stanceOf(*own.target).attackers - 1, m_changes};
    return true;
}

void Battle::repeatRoutine(Actor& actor, const Stance& own) {
    actor.vitals.stage = TurnStage::Over;
    if (actor.vitals.is(Status::Shaken)) {
        m_play.rollAgainstShaken(actor);
    }
    if (actor.vitals.is(Status::Shaken)) {
        return;
    }
    const AttackOrder order{
        &actor, own.routine.strike, own.target, own.routine.matchup, {.allies = own.routine.allies}};
    if (std::optional<PendingHit> hit = m_play.attackOrdinarily(order); hit && hit->damage >= hit->toughness) {
        soak(*hit);
        m_play.take(*hit);
        if (!order.target->stands) [[unlikely]] {
            settle();
            ++m_changes;
        }
    }
}

} // namespace heldenhaus
