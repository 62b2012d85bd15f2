#include "core/fight/procedure/procedure.h"

namespace heldenhaus {

std::span<Actor> Procedure::handOf(const Actor& holder) {
    int first = holder.place;
    while (at(first).handSize == 0) {
        --first;
    }
    return {&at(first), static_cast<std::size_t>(at(first).handSize)};
}

std::optional<ActionCard> Procedure::cardFor(Actor& first, Deck& deck,
                                             std::span<const std::optional<ActionCard>> given) {
    const auto getsCard = [&](const Actor& each) {
        return (each.stands || (witness != nullptr && needsTurn(each))) && each.vitals.stage != TurnStage::OnHold;
    };
    if (!getsCard(first)) [[unlikely]] {
        if (std::ranges::none_of(handOf(first), getsCard)) {
            return std::nullopt;
        }
    }
    const std::optional<ActionCard> own =
        given.empty() ? std::nullopt
                      : std::ranges::max(given.subspan(static_cast<std::size_t>(first.place), handOf(first).size()));
    const ActionCard card = own ? *own : deck.dealTo(*first.fighter, dice);
    if (card.isJoker()) [[unlikely]] {
        honourJoker(handOf(first));
    }
    return card;
}

void Procedure::deal(Deck& deck, std::span<const std::optional<ActionCard>> given) {
    if (!markers.empty()) [[unlikely]] {
        expire(nobody);
    }
    ++round;
    tell(Deed::Round, actors.front(), round);
    deck.startRound();
    for (const std::optional<ActionCard>& card : given) {
        if (card) {
            deck.takeOut(*card);
        }
    }
    turns.clear();
    for (std::optional<ActionCard> card; Actor & actor : actors) {
        if (actor.handSize > 0) [[likely]] {
            card = cardFor(actor, deck, given);
        }
        actor.beginRound(card);
        if (card) [[likely]] {
            turns.add(actor.place, *card);
        }
    }
    if (m_hasSpareCards && given.empty()) [[unlikely]] {
        handOutSpareCards(deck);
    }
}

/// Each goes to the followers with the worst card, if it is better.
void Procedure::handOutSpareCards(Deck& deck) {
    for (const Actor& leader : actors) {
        for (int spare = leader.stands ? leader.knack(Knack::SpareCards) : 0; spare > 0; --spare) {
            const Actor* worst = nullptr;
            for (const Actor& ally : actors) {
                worst =
                    ally.card && follows(ally, leader) && (worst == nullptr || ally.card < worst->card) ? &ally : worst;
            }
            if (worst != nullptr) {
                giveCard(*worst, std::max(worst->card.value_or(ActionCard()), deck.draw(dice)));
            }
        }
    }
    turns.clear();
    for (const Actor& actor : actors) {
        if (actor.card) {
            turns.add(actor.place, *actor.card);
        }
    }
}

void Procedure::giveCard(const Actor& holder, ActionCard card) {
    const std::span<Actor> hand = handOf(holder);
    const bool hadJoker = std::ranges::any_of(hand, [](const Actor& each) { return each.vitals.hasJoker; });
    for (Actor& each : hand) {
        if (each.vitals.stage != TurnStage::OnHold) {
            each.card = card;
            each.vitals.hasJoker = card.isJoker();
        }
    }
    if (card.isJoker() && !hadJoker) {
        honourJoker(hand);
    }
}

void Procedure::honourJoker(std::span<Actor> hand) {
    const Side side = hand.front().side;
    for (Actor& holder : hand) {
        holder.vitals.powerPoints =
            std::min(holder.fighter->powerPoints, holder.vitals.powerPoints + holder.knack(Knack::PowerSurge));
    }
    for (Actor& ally : actors) {
        if (ally.fighter->wildCard) {
            ally.vitals.bennies = std::min(ally.vitals.bennies + static_cast<int>(ally.side == side), mostBennies);
        }
    }
    // A forecast leaves the game master's own Bennies out.
    pool = std::min(pool + (witness != nullptr && side == Side::Foes ? 1 : 0), mostBennies);
    tell(Deed::Joker, hand.front());
}

} // namespace heldenhaus
