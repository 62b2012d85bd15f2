#include "core/fight/tracker/tracker.h"

#include "core/fight/tracker/referee.h"

namespace heldenhaus {
namespace {

bool namesOnlyWhoIsThere(const auto& step, const TrackedFight& fight) {
    std::vector<int> places;
    if constexpr (requires { step.who; }) {
        places.push_back(step.who);
    }
    if constexpr (requires { step.target; }) {
        places.push_back(step.target);
    }
    if constexpr (requires { step.others; }) {
        places.insert(places.end(), step.others.begin(), step.others.end());
    }
    if constexpr (requires { step.targets; }) {
        places.insert(places.end(), step.targets.begin(), step.targets.end());
    }
    return std::ranges::all_of(places, [&](int who) { return fight.has(who); });
}

FightOutcome reroll(const TrackedFight& fight, const RollKey& key, const FightRules& rules, const Answers& given) {
    const Replay* last = fight.last.replay.get();
    if (last == nullptr || findBy(last->rerollable, &RollInView::key, key) == nullptr) {
        return std::unexpected(FightRefusal::NothingToReroll);
    }
    if (fight.benniesOf(key.who) == 0 && !given.overrules) {
        return std::unexpected(FightRefusal::NoBenny);
    }
    Answers answers = last->answers;
    // A hit may become a raise, so its damage is asked for anew.
    std::erase_if(answers.rolls,
                  [&](const TypedRoll& each) { return !key.isDamage && each.key.isDamage && each.key.who == key.who; });
    answers.rolls.insert(answers.rolls.end(), given.rolls.begin(), given.rolls.end());
    answers.rerolls.push_back(key);
    answers.habits = given.habits;
    TrackedFight before = last->before;
    before.revealed = fight.revealed;
    return act(std::move(before), last->action, rules, answers);
}

} // namespace

TrackedFight fightOf(std::string name, const Lineup& lineup, Random random) {
    TrackedFight fight{.name = std::move(name), .random = random};
    fight.enlist(lineup);
    return fight;
}

TrackedFight startFight(std::string name, const Lineup& lineup, Random random, const FightRules& rules) {
    return act(fightOf(std::move(name), lineup, random), NextRound(), rules).value();
}

FightOutcome act(TrackedFight fight, const FightAction& action, const FightRules& rules, const Answers& answers) {
    if (const auto* again = std::get_if<Reroll>(&action)) {
        return reroll(fight, again->roll, rules, answers);
    }
    if (const auto* reveal = std::get_if<Reveal>(&action)) {
        std::erase(fight.revealed, reveal->space);
        fight.revealed.insert(fight.revealed.end(), reveal->on ? 1 : 0, reveal->space);
        return fight;
    }
    if (!std::visit([&](const auto& step) { return namesOnlyWhoIsThere(step, fight); }, action)) {
        return std::unexpected(FightRefusal::NotPossible);
    }
    const bool mayComeFirst = std::holds_alternative<DecideSoak>(action) || std::holds_alternative<StepIn>(action) ||
                              std::holds_alternative<SetCounter>(action) || std::holds_alternative<BorrowEdge>(action);
    if (!fight.pending.empty() && !mayComeFirst) {
        return std::unexpected(FightRefusal::SoakFirst);
    }
    fight.last = {};
    if (const auto* more = std::get_if<Reinforce>(&action)) {
        return fight.enlist(more->newcomers) ? FightOutcome(std::move(fight)) : std::unexpected(FightRefusal::TooMany);
    }
    Replay replay{.before = fight, .action = action, .answers = answers};
    Referee referee(fight, rules, answers);
    if (auto obstacle = referee.judge(action)) {
        return std::unexpected(*std::move(obstacle));
    }
    replay.rerollable = referee.rerollable();
    if (!replay.rerollable.empty()) {
        fight.last.replay = std::make_shared<const Replay>(std::move(replay));
    }
    return fight;
}

std::vector<Move> movesOf(const Participant& who, const FightRules& rules) {
    std::vector<Move> moves = who.fighter().moves;
    for (const Manoeuvre& each : rules.manoeuvres) {
        moves.push_back(moveOf(each.feat));
    }
    return moves;
}

std::vector<int> targetsOf(const Feat& feat, int user, const std::vector<int>& chosen, const TrackedFight& fight) {
    if (feat.aim == Aim::Self || (feat.aim == Aim::Ally && chosen.empty())) {
        return {user};
    }
    std::vector<int> targets;
    std::ranges::copy_if(chosen, std::back_inserter(targets), [&](int who) { return !contains(targets, who); });
    for (int who = 0; chosen.empty() && fight.has(who); ++who) {
        const bool isAlly = fight.contingentOf(who).side == fight.contingentOf(user).side;
        const bool follows = isAlly && who != user && !fight.fighter(who).wildCard;
        if (fight.stands(who) && ((feat.aim == Aim::AllFoes && !isAlly) || (feat.aim == Aim::Followers && follows))) {
            targets.push_back(who);
        }
    }
    return targets;
}

std::vector<UseMove> openingsIn(const TrackedFight& fight) {
    std::vector<UseMove> openings;
    for (int who = 0; fight.round == 1 && fight.has(who); ++who) {
        const bool isFirst = who == 0 || fight.at(who - 1).contingent != fight.at(who).contingent;
        for (int place = 0; const Move& move : fight.fighter(who).moves) {
            const auto tellsOfIt = [&](const FightNote& note) {
                return note.deed == Deed::Move && note.subject == move.name;
            };
            if (isFirst && fight.stands(who) && move.feat->trigger == Trigger::Start && move.feat->aim != Aim::Self &&
                std::ranges::none_of(fight.log, tellsOfIt)) {
                openings.push_back({who, place});
            }
            ++place;
        }
    }
    return openings;
}

int whoMustRollToSurvive(const TrackedFight& fight) {
    for (int who = 0; fight.has(who); ++who) {
        if (fight.at(who).vitals.fate == Fate::Falling &&
            (fight.contingentOf(who).side == Side::Heroes || !fight.winner())) {
            return who;
        }
    }
    const Vitals& acting = fight.at(fight.acting()).vitals;
    return acting.fate == Fate::Bleeding && acting.stage == TurnStage::Begun ? fight.acting() : nobody;
}

std::vector<RollInView> rerollsIn(const TrackedFight& fight) {
    std::vector<RollInView> rolls = fight.last.replay ? fight.last.replay->rerollable : std::vector<RollInView>();
    std::erase_if(rolls, [&](const RollInView& each) { return fight.benniesOf(each.key.who) == 0; });
    return rolls;
}

Circumstances fitted(Circumstances how, const Fighter& fighter, const Strike& strike, const FightRules& rules) {
    // What has only one range, such as a power, has no penalty for it.
    const RangeBand farthest = strike.range.front() == strike.range.back() ? RangeBand::Short : RangeBand::Long;
    how.range = strike.isMelee ? RangeBand::Short : std::min(how.range, farthest);
    how.twists[Twist::Sweep] = how.twists[Twist::Sweep] && strike.isMelee;
    how.dice = how.twists[Twist::Sweep] ? 1 : std::clamp(how.dice, 1, mostDiceOf(fighter, strike, rules));
    return how;
}

AttackPreview previewOf(const RollAttack& attack, const TrackedFight& fight, const FightRules& rules) {
    TrackedFight copy = fight;
    const Answers none;
    return Referee(copy, rules, none).preview(attack);
}

} // namespace heldenhaus
