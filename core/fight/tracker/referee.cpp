#include "core/fight/tracker/referee.h"

namespace heldenhaus {

Referee::Referee(TrackedFight& fight, const FightRules& rules, const Answers& answers)
    : m_fight(&fight), m_rules(&rules), m_answers(&answers), m_play(fight.lineup, rules),
      m_scribe(m_play, fight.log, answers, rules) {
    m_play.dice.random = fight.random;
    m_play.round = fight.round;
    m_play.pool = fight.pool;
    m_play.pending = fight.pending;
    m_play.markers = fight.markers;
    for (int who = 0; fight.has(who); ++who) {
        m_play.actors.push_back(fight.actor(who));
    }
    m_play.muster();
}

std::optional<FightObstacle> Referee::judge(const FightAction& action) {
    const Refused refused = std::visit(
        [this](const auto& step) -> Refused {
            if constexpr (requires { this->perform(step); }) {
                return perform(step);
            } else {
                return FightRefusal::NotPossible;
            }
        },
        action);
    if (refused) {
        return *refused;
    }
    finish();
    if (m_scribe.question) {
        return *m_scribe.question;
    }
    return m_cardsWanted;
}

Referee::Refused Referee::unless(bool holds, FightRefusal refusal) {
    if (!holds && m_answers->overrules) {
        m_scribe.note({.deed = Deed::Overruled, .isByHand = true});
    }
    return holds || m_answers->overrules ? std::nullopt : Refused(refusal);
}

void Referee::takeFirstHit() {
    m_play.take(m_play.pending.front());
    m_play.pending.erase(m_play.pending.begin());
}

void Referee::finish() {
    while (!m_play.pending.empty() && !m_play.maySoak(m_play.pending.front())) {
        takeFirstHit();
    }
    for (const Actor& actor : m_play.actors) {
        Combatant& each = m_fight->combatants[static_cast<std::size_t>(actor.place)];
        each.vitals = actor.vitals;
        each.card = actor.card;
        if (actor.fighter != &m_fight->fighter(actor.place)) {
            each.changed = m_play.forms[actor.form];
        }
    }
    m_fight->random = m_play.dice.random;
    m_fight->round = m_play.round;
    m_fight->pool = m_play.pool;
    m_fight->pending = m_play.pending;
    m_fight->markers = m_play.markers;
    m_fight->log.erase(0, m_fight->log.size() - std::min(m_fight->log.size(), TrackedFight::longestLog));
}

Referee::Refused Referee::perform(const EnterDamage& step) {
    Actor& target = at(step.target);
    m_play.inflict(target, step.damage, step.armorPiercing,
                   exposureTo(step.kinds, step.isHeavy, target.fighter->wards));
    return std::nullopt;
}

Referee::Refused Referee::perform(const DecideSoak& step) {
    if (m_play.pending.empty()) {
        return FightRefusal::NoHitWaits;
    }
    if (step.soaks) {
        if (const Refused refused =
                unless(m_play.benniesOf(at(m_play.pending.front().target)) > 0, FightRefusal::NoBenny)) {
            return refused;
        }
        m_play.soak(m_play.pending.front());
    } else {
        takeFirstHit();
    }
    return std::nullopt;
}

Referee::Refused Referee::perform(const StepIn& step) {
    if (m_play.pending.empty()) {
        return FightRefusal::NoHitWaits;
    }
    if (const Refused refused =
            unless(mayStepIn(at(step.who), at(m_play.pending.front().target)), FightRefusal::LacksEdge)) {
        return refused;
    }
    m_play.stepIn(m_play.pending.front(), at(step.who));
    return std::nullopt;
}

Referee::Refused Referee::perform(const SetCounter& step) {
    Actor& actor = at(step.who);
    if (step.value < 0 || step.value > highestOf(step.counter, *actor.fighter)) {
        return FightRefusal::NotPossible;
    }
    actor.vitals.*memberOf(step.counter) = step.value;
    m_scribe.note(
        {.deed = Deed::Counted, .who = step.who, .counter = step.counter, .amount = step.value, .isByHand = true});
    m_play.review(actor);
    return std::nullopt;
}

Referee::Refused Referee::perform(const SetStatus& step) {
    at(step.who).set(step.status, step.on);
    m_scribe.note(
        {.deed = step.on ? Deed::Status : Deed::StatusEnds, .who = step.who, .status = step.status, .isByHand = true});
    return std::nullopt;
}

Referee::Refused Referee::perform(const SetFate& step) {
    Actor& actor = at(step.who);
    if (step.fate == Fate::Falling || (step.fate == Fate::Bleeding && actor.stands)) {
        return FightRefusal::NotDown;
    }
    actor.vitals.fate = step.fate;
    m_scribe.note({.deed = Deed::Fate, .who = step.who, .fate = step.fate, .isByHand = true});
    m_play.review(actor);
    return std::nullopt;
}

Referee::Refused Referee::perform(const AddMarker& step) {
    constexpr std::ptrdiff_t mostMarkers = 30;
    if (step.name.empty() || step.rounds < 0 ||
        std::ranges::count(m_play.markers, step.who, &Marker::target) >= mostMarkers) {
        return FightRefusal::NotPossible;
    }
    const int skipped = at(step.who).vitals.stage == TurnStage::Over ? 1 : 0;
    m_play.mark({.what = Shared(Influence{.name = step.name, .effects = step.effects}),
                 .target = step.who,
                 .lastRound = step.rounds > 0 ? m_play.round + step.rounds - 1 + skipped : 0});
    return std::nullopt;
}

Referee::Refused Referee::perform(const ChangeMarker& step) {
    Marker* marker = findIf(m_play.markers, [&](const Marker& each) {
        return each.target == step.who && each.what->name.in(Language::English) == step.name;
    });
    if (marker == nullptr) {
        marker = findIf(m_play.markers, [&](const Marker& each) {
            return each.target == step.who && isNamedBy({.name = each.what->name}, each.what->power.str(), step.name);
        });
    }
    if (marker == nullptr || (step.maintains && marker->caster == nobody)) {
        return FightRefusal::NotPossible;
    }
    if (!step.maintains) {
        m_play.unmark(static_cast<std::size_t>(marker - m_play.markers.data()));
        return std::nullopt;
    }
    const Actor& caster = at(marker->caster);
    const Refused refused =
        unless(caster.vitals.powerPoints >= m_rules->maintaining || caster.fighter->rules[HouseRule::NoPowerPoints],
               FightRefusal::NoPowerPoints);
    m_play.maintain(*marker);
    return refused;
}

} // namespace heldenhaus
