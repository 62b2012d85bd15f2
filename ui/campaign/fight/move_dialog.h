#pragma once

#include "core/fight/tracker/tracker.h"

class QWidget;

namespace heldenhaus {

/// Asks for the targets, the modifiers and the trait, unless there is nothing to choose. `step` has the targets that
/// are marked in the order of play. Nothing if cancelled.
std::optional<UseMove> askAboutMove(const TrackedFight& fight, UseMove step, const FightRules& rules, QWidget* parent);

} // namespace heldenhaus
