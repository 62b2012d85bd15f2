#pragma once

#include "core/fight/tracker/actions.h"
#include "core/fight/tracker/tracked_fight.h"

#include <expected>

namespace heldenhaus {

struct Replay {
    TrackedFight before;
    FightAction action;
    Answers answers;
    std::vector<RollInView> rerollable;
};

/// Why an action did not go through: a rule, or something that the table has yet to say.
using FightObstacle = std::variant<FightRefusal, RollInView, CardsWanted>;
using FightOutcome = std::expected<TrackedFight, FightObstacle>;

/// Before the first round. The lineup must have no `LineupProblem`.
TrackedFight fightOf(std::string name, const Lineup& lineup, Random random);
/// With the first round dealt.
TrackedFight startFight(std::string name, const Lineup& lineup, Random random, const FightRules& rules);
FightOutcome act(TrackedFight fight, const FightAction& action, const FightRules& rules, const Answers& answers = {});

/// Its own, then the manoeuvres.
std::vector<Move> movesOf(const Participant& who, const FightRules& rules);
/// The chosen ones, each once. Without any, those whom the feat's aim names, if it does.
std::vector<int> targetsOf(const Feat& feat, int user, const std::vector<int>& chosen, const TrackedFight& fight);
/// In the first round: what happens at its start, such as Fear, and has not been used yet.
std::vector<UseMove> openingsIn(const TrackedFight& fight);
/// A Wild Card who has just gone down, or else the one whose turn it is if it is bleeding out and has not yet rolled.
int whoMustRollToSurvive(const TrackedFight& fight);
/// The rolls of the last action whose makers have a Benny.
std::vector<RollInView> rerollsIn(const TrackedFight& fight);
/// What of the circumstances the strike can use.
Circumstances fitted(Circumstances how, const Fighter& fighter, const Strike& strike, const FightRules& rules);

/// An attack before it is rolled.
struct AttackPreview {
    /// Beside those on the sheet.
    std::vector<RollPart> parts;
    int modifier = 0;
    int dice = 1;
    int against = 0;
    DamageRoll damage;
    int toughness = 0;
    WorstHarm worst = WorstHarm::Wounds;
};

/// The strike and the target must be there.
AttackPreview previewOf(const RollAttack& attack, const TrackedFight& fight, const FightRules& rules);

} // namespace heldenhaus
