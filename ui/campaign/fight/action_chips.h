#pragma once

#include "ui/campaign/fight/combatant_card.h"
#include "ui/kit/widgets/chip_bar.h"

namespace heldenhaus {

/// Who is about to do what to whom.
struct Intent {
    int actor = nobody;
    /// Never empty.
    std::vector<int> targets;
    Circumstances how;

    [[nodiscard]] RollAttack attackWith(int strike) const {
        return {actor, strike, targets.front(), how, {targets.begin() + 1, targets.end()}};
    }
};

/// What waits for a decision, and the rolls that a Benny can still change. `end` ends the fight.
Chips promptChips(const TrackedFight& fight, int actor, const FightActing& act, const std::function<void()>& end);
/// Those that the actor has a use for. Each changes `how`, and then calls `changed`.
Chips circumstanceChips(const Fighter& fighter, const FightRules& rules, Circumstances& how,
                        const std::function<void()>& changed);
/// Each with its roll against the target, and why it is so.
Chips attackChips(const TrackedFight& fight, const Intent& intent, const FightRules& rules, const FightActing& act);
/// Powers, feats, manoeuvres and traits.
Chips otherChips(const TrackedFight& fight, const Intent& intent, const FightRules& rules, const FightActing& act);

/// "Soak (S)".
QString withKey(const QString& text, QChar key);

} // namespace heldenhaus
