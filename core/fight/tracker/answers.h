#pragma once

#include "core/fight/procedure/witness.h"

#include <map>

namespace heldenhaus {

/// One of the rolls that an action brings with it.
struct RollKey {
    int who = 0;
    bool isDamage = false;
    /// Among that combatant's rolls of this kind in the action.
    int number = 0;
    /// How many rerolls came before.
    int attempt = 0;

    auto operator<=>(const RollKey&) const = default;
};

/// What was rolled at the table.
struct TypedRoll {
    RollKey key;
    /// One for each die that can hit. Without any, the program rolls.
    std::vector<int> totals;
    /// They are the dice alone, and the program adds its modifiers.
    bool lacksModifiers = false;
    bool isCritical = false;
};

/// What is done with real dice and cards.
struct TableHabits {
    EnumArray<Side, bool> rollsOwnDice;
    bool dealsOwnCards = false;
    bool operator==(const TableHabits&) const = default;
};

/// An action that needs a roll from the table ends with a question. It is then taken again with the answer, and
/// all that the program rolled before falls as it did.
struct Answers {
    /// By these, it asks. Without any, it rolls whatever is not given.
    TableHabits habits;
    std::vector<TypedRoll> rolls;
    /// One for each Benny that is spent on a roll.
    std::vector<RollKey> rerolls;
    /// For the next round, by combatant. The program deals the rest.
    std::optional<std::map<int, ActionCard>> cards;
    /// The game master has the last word on any rule.
    bool overrules = false;
};

/// A roll, before or after it is made.
struct RollInView {
    RollKey key;
    /// All but the dice and the outcome.
    FightNote note;
    /// Of a trait.
    TraitRoll trait;
    int dice = 1;
    DamageDice damage;
};

struct CardsWanted {
    /// The first of each hand.
    std::vector<int> holders;
};

} // namespace heldenhaus
