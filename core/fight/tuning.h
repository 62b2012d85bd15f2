#pragma once

#include "core/fight/lineup.h"

namespace heldenhaus {

struct ChosenModifier {
    ModifierId id;
    /// From 0.
    int strength = 0;
    bool operator==(const ChosenModifier&) const = default;
};

/// What is chosen anew for each use of a move.
struct MoveChoice {
    std::vector<ChosenModifier> modifiers;
    TraitId trait;
    int targets = 1;
};

/// Those that its user can choose: the power's own, then the setting's. Further recipients are counted, not chosen.
std::vector<PowerModifier> modifiersFor(const Move& move, const Participant& user);
int strengthsOf(const PowerModifier& modifier);
int costOf(const PowerModifier& modifier, int strength);
/// Whether it can have more than one target, by its area or by paying for them.
bool takesSeveral(const Move& move, const Participant& user);

/// Passes over the modifiers that it does not have.
Move tuned(Move move, const MoveChoice& choice, const Participant& user);

} // namespace heldenhaus
