#include "core/fight/tracker/borrowing.h"
#include "core/fight/tracker/referee.h"

namespace heldenhaus {

Referee::Refused Referee::perform(const RollTrait& step) {
    Actor& actor = at(step.who);
    m_play.roll(actor, actor.fighter->roll(step.trait), {.trait = &step.trait, .how = &step.how});
    return std::nullopt;
}

AttackPreview Referee::preview(const RollAttack& step) {
    Actor& attacker = at(step.who);
    Actor& target = at(step.target);
    const Strike& strike = attacker.fighter->strikes.at(static_cast<std::size_t>(step.strike));
    const Circumstances how = fitted(step.how, *attacker.fighter, strike, *m_rules);
    const Matchup matchup = matchupAt(how.range, *attacker.fighter, strike, *target.fighter, *m_rules);
    const AttackOrder order{&attacker, &strike, &target, &matchup, how};
    AttackPreview preview{.dice = how.dice,
                          .against = matchup.target,
                          .damage = strike.damage[how.range],
                          .toughness = order.toughness(),
                          .worst = matchup.worst};
    preview.modifier = strike.roll.modifier + listAttackModifiers(order, *m_rules, &preview.parts);
    preview.damage.bonus += damageModifier(order, *m_rules) + matchup.damageBonus;
    return preview;
}

Referee::Refused Referee::attack(Actor& attacker, const Strike& strike, std::span<const int> targets,
                                 const Circumstances& how, const Move* move) {
    if (targets.empty() || (targets.front() == attacker.place && strike.area == AreaOfEffect::None)) {
        return FightRefusal::NoTarget;
    }
    const Circumstances fitting = fitted(how, *attacker.fighter, strike, *m_rules);
    const bool sweeps = fitting.twists[Twist::Sweep];
    if (strike.area == AreaOfEffect::None && !sweeps) {
        targets = targets.first(std::min(targets.size(), static_cast<std::size_t>(fitting.dice)));
    }
    for (const Refused refused :
         {unless(attacker.canAct(), FightRefusal::CannotAct),
          unless(strike.cost <= attacker.vitals.powerPoints, FightRefusal::NoPowerPoints),
          unless(attacker.has(strike.draw, shotsFor(strike, fitting.dice, *m_rules)), FightRefusal::UsedUp),
          unless(isLoaded(attacker, strike, fitting.dice, *m_rules), FightRefusal::NoAmmunition),
          unless(fitting.range != RangeBand::Melee || canFireInMelee(strike), FightRefusal::NeedsBothHands),
          unless(!sweeps || attacker.knack(Knack::Sweep) > 0, FightRefusal::LacksEdge)}) {
        if (refused) {
            return refused;
        }
    }
    Actor& target = at(targets.front());
    std::vector<Actor*> others;
    std::ranges::transform(targets.subspan(1), std::back_inserter(others), [this](int who) { return &at(who); });
    const Matchup matchup = matchupAt(fitting.range, *attacker.fighter, strike, *target.fighter, *m_rules);
    const AttackOrder order{&attacker, &strike, &target, &matchup, fitting, move};
    m_play.resolve(order, m_play.rollAttack(order), others);
    return std::nullopt;
}

Referee::Refused Referee::perform(const RollAttack& step) {
    Actor& attacker = at(step.who);
    if (step.strike < 0 || step.strike >= std::ssize(attacker.fighter->strikes)) {
        return FightRefusal::NotPossible;
    }
    std::vector<int> targets{step.target};
    std::ranges::copy_if(step.others, std::back_inserter(targets), [&](int who) { return !contains(targets, who); });
    return attack(attacker, attacker.fighter->strikes[static_cast<std::size_t>(step.strike)], targets, step.how);
}

Referee::Refused Referee::perform(const UseMove& step) {
    Actor& user = at(step.who);
    const Participant& participant = m_fight->participant(step.who);
    const std::vector<Move> moves = movesOf(participant, *m_rules);
    if (step.move < 0 || step.move >= std::ssize(moves)) {
        return FightRefusal::NotPossible;
    }
    const Move& plain = moves[static_cast<std::size_t>(step.move)];
    const Feat& feat = *plain.feat;
    const std::vector<int> places = targetsOf(feat, step.who, step.targets, *m_fight);
    if (places.empty() || (feat.asksTrait() && participant.sheet().trait(step.choice.trait) == nullptr)) {
        return places.empty() ? FightRefusal::NoTarget : FightRefusal::NotPossible;
    }
    MoveChoice choice = step.choice;
    choice.targets = static_cast<int>(places.size());
    const Move move = tuned(plain, choice, participant);
    if (move.strike) {
        return attack(user, *move.strike, places, step.how, &move);
    }
    for (const Refused refused :
         {unless(user.canAct() || feat.trigger != Trigger::Action, FightRefusal::CannotAct),
          unless(move.cost <= user.vitals.powerPoints, FightRefusal::NoPowerPoints),
          unless(user.has(move.draw), FightRefusal::UsedUp),
          unless(places.size() == 1 || takesSeveral(move, participant), FightRefusal::OneTarget)}) {
        if (refused) {
            return refused;
        }
    }
    std::vector<Actor*> targets;
    std::ranges::transform(places, std::back_inserter(targets), [this](int who) { return &at(who); });
    m_play.use(user, move, targets, step.how);
    return std::nullopt;
}

Referee::Refused Referee::perform(const Recover& step) {
    Actor& actor = at(step.who);
    if (actor.vitals.is(Status::Stunned) && !step.spendsBenny) {
        m_play.rollAgainstStunned(actor);
    } else if (actor.vitals.is(Status::Shaken) && !step.spendsBenny) {
        m_play.rollAgainstShaken(actor);
    } else if (actor.vitals.is(Status::Shaken)) {
        const Refused refused = unless(m_play.benniesOf(actor) > 0, FightRefusal::NoBenny);
        m_play.payAgainstShaken(actor);
        return refused;
    } else if (actor.vitals.isHeld() && !step.spendsBenny) {
        m_play.breakFree(actor);
    } else {
        return FightRefusal::NothingToRecover;
    }
    return std::nullopt;
}

Referee::Refused Referee::perform(const RollToSurvive& step) {
    Actor& actor = at(step.who);
    if (actor.vitals.fate != Fate::Falling && actor.vitals.fate != Fate::Bleeding) {
        return FightRefusal::NotDown;
    }
    m_play.rollToSurvive(actor, step.injury);
    // That was all of its turn.
    if (actor.vitals.stage == TurnStage::Begun) {
        m_play.passTurn(actor);
    }
    return std::nullopt;
}

Referee::Refused Referee::perform(const Spend& step) {
    Actor& actor = at(step.who);
    if (step.isConviction) {
        const Refused refused = unless(actor.vitals.conviction > 0, FightRefusal::UsedUp);
        m_play.spendConviction(actor);
        return refused;
    }
    const Refused refused = unless(m_play.benniesOf(actor) > 0, FightRefusal::NoBenny);
    m_play.spendBenny(actor);
    actor.vitals.powerPoints = std::min(actor.fighter->powerPoints, actor.vitals.powerPoints + m_rules->bennyPoints);
    m_scribe.note(
        {.deed = Deed::Benny, .who = step.who, .counter = Counter::PowerPoints, .amount = actor.vitals.powerPoints});
    return refused;
}

Referee::Refused Referee::perform(const BorrowEdge& step) {
    Actor& actor = at(step.who);
    const Edge& edge = *step.edge;
    if (!mayBorrow(*m_fight, step.who, edge)) {
        return FightRefusal::NotPossible;
    }
    const Refused refused = unless(m_play.benniesOf(actor) > 0, FightRefusal::NoBenny);
    m_play.spendBenny(actor);
    m_scribe.note({.deed = Deed::Benny, .who = step.who, .subject = edge.name});
    m_play.mark({.what = Shared(Influence{.name = edge.name, .effects = edge.effects, .until = Until::NextTurn}),
                 .target = step.who});
    return refused;
}

Referee::Refused Referee::perform(const Reload& step) {
    std::ranges::fill(at(step.who).shotsUsed, 0);
    m_scribe.note({.deed = Deed::Reloads, .who = step.who});
    return std::nullopt;
}

} // namespace heldenhaus
