#include "core/fight/tracker/referee.h"

#include <ranges>

namespace heldenhaus {

bool Referee::findTurn() {
    for (int& turn = m_fight->turn; turn < std::ssize(m_fight->order); ++turn) {
        Actor& next = at(m_fight->acting());
        if (next.vitals.stage == TurnStage::Waiting && (next.stands || needsTurn(next))) {
            m_play.startTurn(next);
        }
        // One who was interrupted goes on.
        if (next.vitals.stage == TurnStage::Begun) {
            return true;
        }
    }
    return false;
}

void Referee::startRound() {
    std::vector<std::optional<ActionCard>> given;
    if (m_answers->cards && !m_answers->cards->empty()) {
        given.resize(m_play.actors.size());
        for (const auto& [who, card] : *m_answers->cards) {
            given.at(static_cast<std::size_t>(who)) = card;
        }
    }
    m_play.deal(m_fight->deck, given);
    if (m_answers->habits.dealsOwnCards && !m_answers->cards && !m_scribe.question) {
        m_cardsWanted.emplace();
        for (const Actor& first : m_play.actors) {
            const auto hasCard = [](const Actor& each) { return each.card.has_value(); };
            if (first.handSize > 0 && std::ranges::any_of(m_play.handOf(first), hasCard)) {
                m_cardsWanted->holders.push_back(first.place);
            }
        }
    }
    // Those on Hold come first, as they can act at any moment, and those without a card last.
    const auto rankOf = [&](int who) {
        const Actor& actor = at(who);
        const int ofCard = actor.card ? actor.card->order : -1;
        return std::pair(actor.vitals.stage == TurnStage::OnHold ? -ActionCard::inDeck : -ofCard, who);
    };
    std::ranges::sort(m_fight->order, {}, rankOf);
    m_fight->turn = 0;
    if (!findTurn()) {
        m_fight->turn = 0;
    }
    // Who is to roll first depends on the cards.
    if (m_cardsWanted) {
        m_scribe.question.reset();
    }
}

Referee::Refused Referee::perform(const NextTurn& /*step*/) {
    if (Actor& acting = at(m_fight->acting()); acting.vitals.stage == TurnStage::Begun) {
        m_play.endTurn(acting);
    }
    ++m_fight->turn;
    if (!findTurn()) {
        startRound();
    }
    return std::nullopt;
}

Referee::Refused Referee::perform(const NextRound& /*step*/) {
    for (Actor& actor : m_play.actors) {
        if (m_play.round > 0 && actor.vitals.stage <= TurnStage::Begun) {
            m_play.passTurn(actor);
        }
    }
    startRound();
    return std::nullopt;
}

Referee::Refused Referee::perform(const Hold& step) {
    Actor& actor = at(step.who);
    for (const Refused refused : {unless(actor.isAlert(), FightRefusal::CannotAct),
                                  unless(actor.vitals.stage != TurnStage::Over, FightRefusal::TurnIsOver)}) {
        if (refused) {
            return refused;
        }
    }
    if (actor.vitals.stage == TurnStage::Waiting) {
        m_play.startTurn(actor);
    }
    actor.vitals.stage = TurnStage::OnHold;
    m_scribe.note({.deed = Deed::Holds, .who = step.who});
    return step.who == m_fight->acting() ? perform(NextTurn()) : std::nullopt;
}

Referee::Refused Referee::perform(const ActNow& step) {
    Actor& actor = at(step.who);
    // A Joker lets its holder act at any time.
    if (actor.vitals.stage != TurnStage::OnHold &&
        (!actor.vitals.hasJoker || actor.vitals.stage != TurnStage::Waiting)) {
        return FightRefusal::NotOnHold;
    }
    Actor& other = at(m_fight->acting());
    bool isFirst = true;
    if (step.interrupts && !actor.vitals.hasJoker && other.place != step.who &&
        other.vitals.stage == TurnStage::Begun) {
        const TraitId& skill = m_rules->athleticSkill;
        const int against = std::max(
            1,
            m_play.roll(other, other.fighter->roll(skill), {.deed = Deed::Interruption, .against = 0, .trait = &skill})
                .total);
        isFirst = m_play
                      .roll(actor, actor.fighter->roll(skill),
                            {.deed = Deed::Interruption, .against = against, .trait = &skill})
                      .successes(against) > 0;
    }
    std::vector<int>& order = m_fight->order;
    if (other.place != step.who) {
        std::erase(order, step.who);
        const auto place = std::ranges::find(order, other.place);
        m_fight->turn = static_cast<int>(place - order.begin());
        order.insert(place + (isFirst ? 0 : 1), step.who);
    }
    if (actor.vitals.stage == TurnStage::Waiting) {
        m_play.startTurn(actor);
    }
    actor.vitals.stage = TurnStage::Begun;
    m_scribe.note({.deed = Deed::ActsNow, .who = step.who, .target = other.place, .amount = isFirst ? 1 : 0});
    return std::nullopt;
}

Referee::Refused Referee::perform(const ChangeCard& step) {
    Actor& actor = at(step.who);
    ActionCard card = step.card.value_or(ActionCard());
    if (!step.card) {
        if (const Refused refused = unless(m_play.benniesOf(actor) > 0, FightRefusal::NoBenny)) {
            return refused;
        }
        m_play.spendBenny(actor);
        card = std::max(actor.card.value_or(card), m_fight->deck.draw(m_play.dice));
    }
    m_scribe.note({.deed = Deed::Card, .who = step.who, .amount = card.order, .isByHand = step.card.has_value()});
    m_play.giveCard(actor, card);
    // Only at the head of the round does it pass the one whose turn it is.
    const Vitals& acting = at(m_fight->acting()).vitals;
    const bool isAtHead =
        std::ranges::none_of(m_play.actors, [](const Actor& each) { return each.vitals.stage == TurnStage::Over; }) &&
        !acting.hasAttacked;
    std::ranges::stable_sort(m_fight->order | std::views::drop(m_fight->turn + (isAtHead ? 0 : 1)), std::greater(),
                             [&](int who) { return at(who).card; });
    if (!findTurn()) {
        m_fight->turn = 0;
    }
    return std::nullopt;
}

} // namespace heldenhaus
