#include "ui/campaign/fight/action_chips.h"

#include "ui/wording/character/character_words.h"
#include "ui/wording/fight/feat_words.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/fight/log_words.h"
#include "ui/wording/numbers.h"

#include <ranges>

namespace heldenhaus {
namespace {

Chip actionChip(const QString& text, const FightActing& act, const FightAction& action, bool isPrimary = false) {
    return {.text = text, .press = [act, action] { act(action); }, .isOn = isPrimary};
}

Chip saying(const QString& text, Tone tone = Tone::Normal) {
    return {.look = Chip::Look::Label, .text = text, .tone = tone};
}

Chips soakChips(TrackedFight fight, const FightActing& act) {
    const PendingHit hit = fight.pending.front();
    Chips chips{saying(Tr::tr("%1 would take %n Wound(s). Bennies left: %2.", nullptr, fight.woundsToSoak())
                           .arg(combatantName(fight, hit.target), number(fight.benniesOf(hit.target))),
                       Tone::Error),
                actionChip(withKey(hit.soakTries > 0 ? Tr::tr("Soak again") : Tr::tr("Soak"), u'S'), act,
                           DecideSoak{true}, true),
                actionChip(withKey(Tr::tr("Take it"), u'X'), act, DecideSoak{false})};
    for (int who = 0; fight.has(who) && chips.size() < 5; ++who) {
        if (mayStepIn(fight.actor(who), fight.actor(hit.target))) {
            chips.push_back(actionChip(Tr::tr("%1 steps in").arg(combatantName(fight, who)), act, StepIn{who}));
        }
    }
    return chips;
}

Chips recoveryChips(const TrackedFight& fight, int who, const FightActing& act) {
    const Vitals& vitals = fight.at(who).vitals;
    const std::array order{Status::Stunned, Status::Shaken, Status::Bound, Status::Entangled};
    const Status* worst = findIf(order, [&](Status status) { return vitals.is(status); });
    if (worst == nullptr || !fight.stands(who)) {
        return {};
    }
    Chips chips{
        saying(Tr::tr("%1 is %2").arg(combatantName(fight, who), term(*worst)), Tone::Warning),
        actionChip(withKey(*worst >= Status::Entangled ? Tr::tr("Break free") : Tr::tr("Roll to recover"), u'R'), act,
                   Recover{who}, true)};
    if (vitals.is(Status::Shaken) && fight.benniesOf(who) > 0) {
        chips.push_back(actionChip(withKey(Tr::tr("Spend a Benny"), u'B'), act, Recover{who, true}));
    }
    return chips;
}

void addTurnChips(Chips& chips, const TrackedFight& fight, const FightActing& act) {
    constexpr std::size_t mostChips = 12;
    const int acting = fight.acting();
    for (const UseMove& opening : openingsIn(fight) | std::views::take(3)) {
        chips.push_back(saying(nameOf(fight.contingentOf(opening.who)) + u':'));
        chips.push_back(
            actionChip(localised(fight.fighter(opening.who).moves.at(static_cast<std::size_t>(opening.move)).name), act,
                       opening, true));
    }
    for (const Marker& marker : fight.markers) {
        if (marker.caster == acting && marker.lastRound == fight.round && chips.size() < mostChips) {
            chips.push_back(saying(Tr::tr("%1 on %2 ends with this turn.")
                                       .arg(localised(marker.what->name), combatantName(fight, marker.target))));
            chips.push_back(actionChip(Tr::tr("Maintain"), act,
                                       ChangeMarker{marker.target, marker.what->name.in(Language::English), true}));
        }
    }
    for (int who = 0; fight.has(who) && chips.size() < mostChips; ++who) {
        if (fight.at(who).vitals.stage == TurnStage::OnHold) {
            chips.push_back(saying(Tr::tr("%1 is on Hold.").arg(combatantName(fight, who))));
            chips.push_back(actionChip(Tr::tr("Act now"), act, ActNow{who}));
            chips.push_back(actionChip(Tr::tr("Interrupt"), act, ActNow{who, true}));
        }
    }
}

} // namespace

QString withKey(const QString& text, QChar key) { return withDetail(text, key); }

Chips promptChips(const TrackedFight& fight, int actor, const FightActing& act, const std::function<void()>& end) {
    Chips chips;
    if (!fight.pending.empty()) {
        chips = soakChips(fight, act);
    } else if (const int who = whoMustRollToSurvive(fight); who != nobody) {
        const QString text =
            fight.at(who).vitals.fate == Fate::Falling ? Tr::tr("%1 has gone down.") : Tr::tr("%1 is bleeding out.");
        chips = {saying(text.arg(combatantName(fight, who)), Tone::Error),
                 actionChip(withKey(Tr::tr("Roll Vigor"), u'V'), act, RollToSurvive{who}, true)};
    } else if (const std::optional<Side> winner = fight.winner()) {
        chips = {saying(winner == Side::Heroes ? Tr::tr("The heroes have won.") : Tr::tr("The foes have won.")),
                 {.text = Tr::tr("End the fight…"), .press = end, .isOn = true}};
    } else {
        chips = recoveryChips(fight, actor, act);
        addTurnChips(chips, fight, act);
    }
    if (chips.empty()) {
        chips.push_back(labelChip(
            Tr::tr("In the order of play, a click picks the target, Ctrl+click more, and a double click who acts.")));
    }
    constexpr std::size_t mostRerolls = 5;
    for (bool isFirst = true; const RollInView& roll : rerollsIn(fight) | std::views::take(mostRerolls)) {
        if (std::exchange(isFirst, false)) {
            chips.push_back(labelChip(Tr::tr("A Benny rerolls:"), true));
        }
        chips.push_back(actionChip(wordsOf(roll, fight).who, act, Reroll{roll.key}));
    }

    return chips;
}

Chips attackChips(const TrackedFight& fight, const Intent& intent, const FightRules& rules, const FightActing& act) {
    constexpr int keysForStrikes = 9;
    const Participant& participant = fight.participant(intent.actor);
    Chips chips;
    bool needsReloading = false;
    for (const Strike& strike : participant.fighter().strikes) {
        const RollAttack attack = intent.attackWith(static_cast<int>(strike.place));
        const AttackWordsInFight words = wordsOf(attack, fight, rules);
        chips.push_back(
            {.look = Chip::Look::Line,
             .text =
                 (attack.strike < keysForStrikes ? u'(' + number(attack.strike + 1) + ")  " : QString()) + words.rolls,
             .press = [act, attack] { act(attack); },
             .detail = words.reasons});
        needsReloading = needsReloading || fight.at(intent.actor).shotsUsed[strike.place] > 0;
    }
    if (needsReloading) {
        chips.push_back(actionChip(withKey(Tr::tr("Reload"), u'L'), act, Reload{intent.actor}));
    }
    return chips;
}

Chips otherChips(const TrackedFight& fight, const Intent& intent, const FightRules& rules, const FightActing& act) {
    const Participant& participant = fight.participant(intent.actor);
    const std::vector<Move> moves = movesOf(participant, rules);
    const int ownMoves = static_cast<int>(participant.fighter().moves.size());
    Chips chips;
    QString group;
    for (int place = 0; const Move& move : moves) {
        const Feat& feat = *move.feat;
        // The others happen by themselves.
        const bool isByChoice =
            feat.trigger == Trigger::Action || (feat.trigger <= Trigger::Charge && feat.aim != Aim::Self);
        if (isByChoice && (feat.victim != Victim::Held || fight.at(intent.targets.front()).vitals.isHeld())) {
            const QString ofPower = move.holder.empty() ? pluralTerm(EntryKind::Power) : Tr::tr("Gear");
            const QString ofOwn = move.isPower() ? ofPower : Tr::tr("Special abilities");
            if (const QString heading = place < ownMoves ? ofOwn : Tr::tr("Manoeuvres");
                std::exchange(group, heading) != heading) {
                chips.push_back(labelChip(heading));
            }
            chips.push_back(actionChip(moveText(move, fight, intent.actor), act,
                                       UseMove{intent.actor, place, intent.targets, {}, intent.how}));
            chips.back().detail = moveEffectText(move, participant);
        }
        ++place;
    }
    if (fight.at(intent.actor).vitals.conviction > 0) {
        chips.push_back(actionChip(term(Counter::Conviction), act, Spend{intent.actor, true}));
    }
    const RuleWords words(participant.character().rules);
    chips.push_back(labelChip(Tr::tr("Roll"), true));
    for (const TraitLine& trait : participant.sheet().traits) {
        if (trait.die.isTrained()) {
            chips.push_back(actionChip(words.name(trait.id) + u' ' + traitRollText(trait), act,
                                       RollTrait{intent.actor, trait.id, intent.how}));
        }
    }
    return chips;
}

} // namespace heldenhaus
