#include "core/fight/forecast/battle.h"

namespace heldenhaus {

bool Battle::wouldChange(const Move& move, const Actor& target) const {
    const Feat& feat = *move.feat;
    const Impact& impact = feat.impact;
    const Vitals& vitals = target.vitals;
    if (!target.stands || !fits(feat.victim, target) || isImmuneTo(feat.kinds, target.fighter->wards)) {
        return false;
    }
    const auto isNew = [&](Status status) { return !vitals.is(status == Status::Entangled ? Status::Bound : status); };
    const auto isKeptByFoes = [&](const Marker& each) {
        return each.target == target.place && each.caster != nobody &&
               m_play.actors[static_cast<std::size_t>(each.caster)].side == target.side;
    };
    const bool harms = impact.damage || impact.wounds > 0 || impact.strikes ||
                       (impact.fatigue > 0 && impact.powerPoints == 0) ||
                       (impact.frightens && !vitals.is(Status::Shaken)) || (impact.drains && vitals.powerPoints > 0) ||
                       (impact.dispels && std::ranges::any_of(m_play.markers, isKeptByFoes));
    const bool helps = (impact.wounds < 0 && vitals.wounds >= m_rules->woundsWorthHealing) ||
                       (impact.fatigue < 0 && vitals.fatigue > 0) ||
                       (impact.powerPoints > 0 && vitals.powerPoints == 0 && vitals.fatigue == 0) ||
                       std::ranges::any_of(impact.ends, [&](Status status) { return vitals.is(status); });
    return harms || helps || std::ranges::any_of(impact.gives, isNew) ||
           (!impact.effects.empty() && !m_play.isMarked(target, move.name));
}

void Battle::pickTargets(Actor& actor, const Move& move, int recipients) {
    const Feat& feat = *move.feat;
    m_targets.clear();
    if (feat.aim == Aim::Self ||
        (feat.aim == Aim::Ally && (move.isPotion() || (recipients == 1 && !feat.impact.effects.empty())))) {
        m_targets.push_back(&actor);
    } else if (feat.aim == Aim::Foe) {
        Actor& target = *stanceOf(actor).target;
        if (feat.trigger == Trigger::Action && wouldChange(move, target)) {
            advance(actor, move.range);
        }
        const bool isBeyond =
            gapOf(actor) > move.range || (move.range == 1 && stanceOf(target).isAloft && !actor.fighter->flies);
        if (!isBeyond || feat.trigger == Trigger::Start || feat.victim == Victim::Held) {
            m_targets.push_back(&target);
            pickOthers(actor, m_rules->caughtByArea.at(static_cast<std::size_t>(move.area)) - 1, move.range == 1);
        }
    } else {
        for (const int place : placesOf(feat.isHostile() ? opposite(actor.side) : actor.side)) {
            if (feat.aim != Aim::Followers || (place != actor.place && !m_play.at(place).fighter->wildCard)) {
                m_targets.push_back(&m_play.at(place));
            }
        }
    }
    std::erase_if(m_targets, [&](const Actor* each) { return !wouldChange(move, *each); });
    if (feat.aim == Aim::Ally && std::ssize(m_targets) != recipients) {
        std::ranges::stable_sort(m_targets, std::greater(), [](const Actor* each) {
            return std::pair(each->fighter->wildCard, each->vitals.wounds);
        });
        m_targets.resize(std::ssize(m_targets) > recipients ? static_cast<std::size_t>(recipients) : 0);
    }
}

bool Battle::usesMove(Actor& actor, const Move& move, int recipients) {
    if (!m_play.isReady(actor, move)) {
        return false;
    }
    pickTargets(actor, move, recipients);
    if (m_targets.empty()) {
        return false;
    }
    m_play.use(actor, move, m_targets);
    settle();
    return true;
}

bool Battle::castsAttack(Actor& actor, const Move& move) {
    const Stance& own = stanceOf(actor);
    if (!move.strike || !canPay(actor, *move.strike, 1, *m_rules)) {
        return false;
    }
    Strike strike = *move.strike;
    // Its markers may have changed the roll.
    const TraitRoll& usual = (*m_lineup)[actor.contingent].who.fighter().strikes[strike.place].roll;
    strike.roll = actor.fighter->strikes[strike.place].roll.plus(strike.roll.modifier - usual.modifier);
    const Matchup matchup = matchupAt(own.meleeAttackers > 0 ? RangeBand::Melee : RangeBand::Short, *actor.fighter,
                                      strike, *own.target->fighter, *m_rules);
    if (matchup.worst == WorstHarm::None) {
        return false;
    }
    advance(actor, strike.range.back());
    if (gapOf(actor) <= strike.range.back()) {
        m_targets.clear();
        pickOthers(actor, m_rules->caughtByArea.at(static_cast<std::size_t>(strike.area)) - 1, false);
        attack({&actor, &strike, own.target, &matchup, {}, &move}, m_targets);
    }
    return true;
}

bool Battle::usesPloy(Actor& actor) {
    Stance& own = stanceOf(actor);
    const int start = own.advanced;
    for (std::uint16_t bit = 1; const Ploy* ploy : (*m_playbook)[actor.contingent]) {
        const bool isLeft = !ploy->isOnce || (own.ploysUsed & bit) == 0;
        if (isLeft &&
            (ploy->move.strike ? castsAttack(actor, ploy->move) : usesMove(actor, ploy->move, ploy->recipients))) {
            own.ploysUsed |= bit;
            return true;
        }
        // It only went there for that.
        own.advanced = start;
        bit = static_cast<std::uint16_t>(bit * 2);
    }
    const Move* sure = approach(actor, *own.target).sure;
    return sure != nullptr && (usesMove(actor, *sure) || own.advanced > start);
}

void Battle::useFeats(Actor& actor, Trigger trigger) {
    for (const Move& move : actor.fighter->moves) {
        const bool isAble = actor.stands && (trigger == Trigger::Start ||
                                             (!actor.vitals.is(Status::Stunned) && actor.knack(Knack::Helpless) == 0));
        if (move.feat->trigger == trigger && move.feat->aim != Aim::Self && !move.feat->isByHand && isAble &&
            !isOver()) {
            if (move.feat->aim == Aim::Foe) {
                aim(actor);
            }
            usesMove(actor, move);
        }
    }
}

void Battle::maintainPowers(Actor& actor) {
    const bool canPayUpkeep = actor.fighter->rules[HouseRule::NoPowerPoints];
    for (Marker& marker : m_play.markers) {
        if (marker.caster == actor.place && marker.lastRound == m_play.round && m_play.at(marker.target).stands &&
            (canPayUpkeep || actor.vitals.powerPoints >= m_rules->maintaining)) {
            m_play.maintain(marker);
        }
    }
}

} // namespace heldenhaus
