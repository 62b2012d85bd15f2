#pragma once

#include "core/encounter/dice.h"
#include "core/encounter/fighter.h"

#include <algorithm>
#include <utility>

namespace heldenhaus {

enum class Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };

/// The higher acts first.
struct Card {
    static constexpr int inDeck = 54;
    static constexpr int firstJoker = 52;

    std::uint8_t order = 0;

    [[nodiscard]] bool isJoker() const { return order >= firstJoker; }
    /// From 2 to 14, the ace.
    [[nodiscard]] int rank() const { return 2 + (order / 4); }
    [[nodiscard]] Suit suit() const { return static_cast<Suit>(order % 4); }

    auto operator<=>(const Card&) const = default;
};

/// The first `left` cards can be drawn. Behind them lie this round's, and from `discardsFrom` on the discards.
struct Deck {
    std::array<Card, Card::inDeck> cards = [] {
        std::array<Card, Card::inDeck> all;
        for (std::uint8_t order = 0; Card & card : all) {
            card.order = order++;
        }
        return all;
    }();
    int left = Card::inDeck;
    int discardsFrom = Card::inDeck;
    bool hasDealtJoker = false;

    void startRound() {
        left = std::exchange(hasDealtJoker, false) ? Card::inDeck : left;
        discardsFrom = left;
    }

    Card draw(Dice& dice) {
        if (left == 0) {
            // With no discards either, more combatants than cards get a second deck.
            std::ranges::rotate(cards, cards.begin() + discardsFrom);
            left = discardsFrom == Card::inDeck ? Card::inDeck : Card::inDeck - discardsFrom;
            discardsFrom = Card::inDeck;
        }
        Card& drawn = cards[static_cast<std::size_t>(dice.below(left))];
        Card& last = cards[static_cast<std::size_t>(--left)];
        std::swap(drawn, last);
        hasDealtJoker = hasDealtJoker || last.isJoker();
        return last;
    }

    Card dealTo(const Fighter& fighter, Dice& dice) {
        Card card = draw(dice);
        for (int more = fighter.knacks[Knack::ExtraCards]; more > 0; --more) {
            card = std::max(card, draw(dice));
        }
        for (int more = fighter.knacks[Knack::WorseCards]; more > 0; --more) {
            const Card other = draw(dice);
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
