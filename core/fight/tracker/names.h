#pragma once

#include "core/fight/tracker/tracker.h"

namespace heldenhaus {

/// Such as "KH", "10C" or "joker", in any case.
std::optional<ActionCard> parseCard(std::string_view text);
std::string toString(ActionCard card);

/// An action as a script gives it, with names where it has places.
struct NamedAction {
    FightAction action;
    std::string who;
    /// The weapon, the power, the potion or the feat; and which of a power's uses.
    std::string with;
    std::string use;
    std::vector<std::string> targets;
    /// Each further mention of one is a strength higher.
    std::vector<std::string> modifiers;
    /// Of the action's own roll, and of its first damage.
    std::optional<TypedRoll> rolled;
    std::optional<int> damage;
    std::vector<std::pair<std::string, ActionCard>> cards;
    /// For a reroll: of the damage, and not of the trait.
    bool isOfDamage = false;
    bool overrules = false;
};

struct UnknownName {
    std::string name;
    /// Those that there are.
    std::string known;
};

std::expected<std::pair<FightAction, Answers>, UnknownName>
resolved(const NamedAction& named, const TrackedFight& fight, const FightRules& rules);

} // namespace heldenhaus
