#pragma once

#include "core/fight/tracker/tracker.h"

class QWidget;

namespace heldenhaus {

/// Asks for all that the action needs from the table: totals, cards, and whether to overrule a rule. Nothing if the
/// game master cancels.
std::optional<Answers> askTheTable(const TrackedFight& fight, const FightAction& action, const FightRules& rules,
                                   const TableHabits& habits, QWidget* parent);

/// It may leave some out. Nothing if cancelled.
std::optional<std::map<int, ActionCard>> askForCards(const TrackedFight& fight, const std::vector<int>& holders,
                                                     QWidget* parent);

} // namespace heldenhaus
