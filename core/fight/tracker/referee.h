#pragma once

#include "core/fight/tracker/scribe.h"
#include "core/fight/tracker/tracker.h"

namespace heldenhaus {

/// Hands one of the game master's decisions to the procedure, if the rules allow it.
class Referee {
public:
    Referee(TrackedFight& fight, const FightRules& rules, const Answers& answers);

    /// After an obstacle, the fight is of no use.
    std::optional<FightObstacle> judge(const FightAction& action);
    [[nodiscard]] const std::vector<RollInView>& rerollable() const { return m_scribe.rerollable; }
    AttackPreview preview(const RollAttack& step);

private:
    using Refused = std::optional<FightRefusal>;

    Actor& at(int who) { return m_play.at(who); }
    /// Nothing if the rule holds, or the game master overrules it.
    Refused unless(bool holds, FightRefusal refusal);
    /// Lets the hits land, up to one that may be soaked, and writes all back into the fight.
    void finish();
    void takeFirstHit();

    // referee_turns.cpp
    void startRound();
    /// Goes on to the first from the present place who has a turn to take. False if there is none.
    bool findTurn();
    Refused perform(const NextTurn& step);
    Refused perform(const NextRound& step);
    Refused perform(const Hold& step);
    Refused perform(const ActNow& step);
    Refused perform(const ChangeCard& step);

    // referee_deeds.cpp
    Refused attack(Actor& attacker, const Strike& strike, std::span<const int> targets, const Circumstances& how,
                   const Move* move = nullptr);
    Refused perform(const RollTrait& step);
    Refused perform(const RollAttack& step);
    Refused perform(const UseMove& step);
    Refused perform(const Recover& step);
    Refused perform(const RollToSurvive& step);
    Refused perform(const Spend& step);
    Refused perform(const BorrowEdge& step);
    Refused perform(const Reload& step);

    Refused perform(const EnterDamage& step);
    Refused perform(const DecideSoak& step);
    Refused perform(const StepIn& step);
    Refused perform(const SetCounter& step);
    Refused perform(const SetStatus& step);
    Refused perform(const SetFate& step);
    Refused perform(const AddMarker& step);
    Refused perform(const ChangeMarker& step);

    TrackedFight* m_fight;
    const FightRules* m_rules;
    const Answers* m_answers;
    Procedure m_play;
    Scribe m_scribe;
    std::optional<CardsWanted> m_cardsWanted;
};

} // namespace heldenhaus
