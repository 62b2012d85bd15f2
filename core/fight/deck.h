#pragma once

#include "core/fight/dice.h"
#include "core/fight/fighter.h"

#include <algorithm>
#include <utility>

namespace heldenhaus {

enum class Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };

/// The higher acts first.
struct ActionCard {
    static constexpr int inDeck = 54;
    static constexpr int firstJoker = 52;

    std::uint8_t order = 0;

    [[nodiscard]] bool isJoker() const { return order >= firstJoker; }
    /// From 2 to 14, the ace.
    [[nodiscard]] int rank() const { return 2 + (order / 4); }
    [[nodiscard]] Suit suit() const { return static_cast<Suit>(order % 4); }

    auto operator<=>(const ActionCard&) const = default;
};

/// The first `left` cards can be drawn. Behind them lie this round's, and from `discardsFrom` on the discards.
struct Deck {
    std::array<ActionCard, ActionCard::inDeck> cards = [] {
        std::array<ActionCard, ActionCard::inDeck> all;
        for (std::uint8_t order = 0; ActionCard & card : all) {
            card.order = order++;
        }
        return all;
    }();
    int left = ActionCard::inDeck;
    bool hasDealtJoker = false;
    int discardsFrom = ActionCard::inDeck;

    void startRound() {
        left += static_cast<int>(std::exchange(hasDealtJoker, false)) * (ActionCard::inDeck - left);
        discardsFrom = left;
    }

    ActionCard draw(Dice& dice) {
        if (left == 0) [[unlikely]] {
            // With no discards either, more combatants than cards get a second deck.
            std::ranges::rotate(cards, cards.begin() + discardsFrom);
            left = discardsFrom == ActionCard::inDeck ? ActionCard::inDeck : ActionCard::inDeck - discardsFrom;
            discardsFrom = ActionCard::inDeck;
        }
        ActionCard& drawn = cards[static_cast<std::size_t>(dice.below(left))];
        ActionCard& last = cards[static_cast<std::size_t>(--left)];
        std::swap(drawn, last);
        hasDealtJoker = hasDealtJoker || last.isJoker();
        return last;
    }

    /// One that was dealt at the table, if it is still there.
    void takeOut(ActionCard card) {
        hasDealtJoker = hasDealtJoker || card.isJoker();
        if (ActionCard* found = findBy(cards, &ActionCard::order, card.order); found - cards.data() < left) {
            std::swap(*found, cards[static_cast<std::size_t>(--left)]);
        }
    }

    ActionCard dealTo(const Fighter& fighter, Dice& dice) {
        const ActionCard card = draw(dice);
        if (fighter.redraws) [[unlikely]] {
            return redraw(card, fighter, dice);
        }
        return card;
    }

    [[gnu::noinline]] ActionCard redraw(ActionCard card, const Fighter& fighter, Dice& dice) {
        for (int more = fighter.knacks[Knack::ExtraCards]; more > 0; --more) {
            card = std::max(card, draw(dice));
        }
        for (int more = fighter.knacks[Knack::WorseCards]; more > 0; --more) {
            const ActionCard other = draw(dice);
            card = card.isJoker() || other.isJoker() ? std::max(card, other) : std::min(card, other);
        }
        while (!card.isJoker() && card.rank() <= fighter.knacks[Knack::RedrawsUpTo]) {
            card = draw(dice);
        }
        return card;
    }

    bool operator==(const Deck&) const = default;
};

} // namespace heldenhaus
