#include "core/fight/procedure/procedure.h"

namespace heldenhaus {
namespace {

bool leads(const Fighter& fighter) {
    return fighter.knacks[Knack::Command] + fighter.knacks[Knack::Fervor] + fighter.knacks[Knack::HoldTheLine] > 0;
}

void follow(Actor& ally, const Actor& leader) {
    if (follows(ally, leader)) {
        ally.led = {.recovery = std::max(ally.led.recovery, leader.knack(Knack::Command)),
                    .meleeDamage = std::max(ally.led.meleeDamage, leader.knack(Knack::Fervor)),
                    .toughness = std::max(ally.led.toughness, leader.knack(Knack::HoldTheLine))};
    }
}

} // namespace

void Procedure::tellOf(Deed deed, const Actor& who, const Text& subject, int amount, Status status) const {
    if (witness != nullptr) {
        witness->note({.deed = deed, .who = who.place, .subject = subject, .status = status, .amount = amount});
    }
}

void Procedure::change(Actor& actor, Counter counter, int value) const {
    if (std::exchange(actor.vitals.*memberOf(counter), value) != value && witness != nullptr) {
        witness->note({.deed = Deed::Counted, .who = actor.place, .counter = counter, .amount = value});
    }
}

void Procedure::apart(const Actor& target, const std::function<void()>& run) {
    if (witness == nullptr) {
        run();
        return;
    }
    Random usual = dice.random;
    dice.random = {usual.next() + static_cast<std::uint64_t>(target.place)};
    run();
    dice.random = usual;
}

void Procedure::muster() {
    standing = {};
    for (Actor* first = nullptr; Actor & actor : actors) {
        first = first == nullptr || actor.fighter->wildCard || actor.contingent != first->contingent ? &actor : first;
        actor.handSize = 0;
        ++first->handSize;
        actor.led = {};
        standing[actor.side] += actor.stands ? 1 : 0;
        m_hasSpareCards = m_hasSpareCards || actor.knack(Knack::SpareCards) > 0;
    }
    for (const Actor& leader : actors) {
        if (leader.stands && leads(*leader.fighter)) {
            std::ranges::for_each(actors, [&](Actor& ally) { follow(ally, leader); });
        }
    }
}

void Procedure::startTurn(Actor& actor) {
    actor.vitals.stage = TurnStage::Begun;
    if (!markers.empty() || actor.fighter->hasTurnEffects) [[unlikely]] {
        playOpening(actor);
    }
}

void Procedure::playOpening(Actor& actor) {
    endMarkers([&](const Marker& each) { return each.target == actor.place && each.what->until == Until::NextTurn; });
    if (actor.knack(Knack::Regeneration) > 0 && actor.vitals.wounds > 0 && actor.vitals.fate < Fate::Dead) {
        mend(actor, std::min(2, roll(actor, actor.fighter->vigor, {Deed::Regeneration}).successes()));
    }
    if (actor.fighter->triggers[Trigger::Start] && actor.stands) {
        react(actor, Trigger::Start, nullptr);
    }
    if (actor.fighter->triggers[Trigger::Turn] && actor.stands) {
        react(actor, Trigger::Turn, nullptr);
    }
}

void Procedure::endTurn(Actor& actor) {
    if (!markers.empty()) [[unlikely]] {
        shakeOff(actor);
    }
    passTurn(actor);
}

void Procedure::passTurn(Actor& actor) {
    actor.vitals.stage = TurnStage::Over;
    if (actor.vitals.statuses.hasAny(Status::Distracted, Status::Vulnerable)) [[unlikely]] {
        wearOff(actor, Status::Distracted);
        wearOff(actor, Status::Vulnerable);
    }
    if (!markers.empty()) [[unlikely]] {
        expire(actor.place);
    }
}

void Procedure::wearOff(Actor& actor, Status status) {
    const int left = actor.vitals.statuses[status];
    actor.vitals.statuses.set(status, std::max(0, left - 1));
    if (left == 1) {
        tell(Deed::StatusEnds, actor, 0, status);
    }
}

TraitResult Procedure::roll(Actor& actor, TraitRoll trait, const RollPurpose& purpose) {
    trait.modifier += traitModifier(actor, *m_rules);
    if (purpose.how != nullptr) {
        addActionModifiers(actor, *purpose.how, *m_rules,
                           [&](RollReason /*reason*/, int amount) { trait.modifier += amount; });
    }
    const TraitResult& result =
        witness != nullptr ? witness->roll(actor, trait, purpose).best : rollDice(dice, actor, trait, 1, *m_rules).best;
    actor.vitals.support = purpose.how != nullptr ? 0 : actor.vitals.support;
    return result;
}

void Procedure::spendBenny(Actor& actor) {
    ++actor.toll.bennies;
    int& purse = actor.vitals.bennies > 0 || actor.side == Side::Heroes ? actor.vitals.bennies : pool;
    purse = std::max(0, purse - 1);
    if (actor.fighter->rules[HouseRule::HardChoices] && actor.side == Side::Heroes) {
        pool = std::min(pool + 1, mostBennies);
    }
}

void Procedure::spendConviction(Actor& actor) {
    change(actor, Counter::Conviction, std::max(0, actor.vitals.conviction - 1));
    suffer(m_rules->conviction, actor, actor);
}

void Procedure::rollAgainstShaken(Actor& actor) {
    static constexpr RollPurpose purpose{Deed::Recovery};
    if (roll(actor, actor.fighter->recovery.plus(actor.led.recovery), purpose).successes() > 0) {
        actor.set(Status::Shaken, false);
    }
}

void Procedure::payAgainstShaken(Actor& actor) {
    spendBenny(actor);
    actor.set(Status::Shaken, false);
    tell(Deed::Benny, actor);
}

void Procedure::rollAgainstStunned(Actor& actor) {
    const TraitRoll vigor = actor.fighter->vigor.plus(actor.fighter->recoveryBonus + actor.led.recovery);
    if (const int successes = roll(actor, vigor, {.deed = Deed::Recovery, .status = Status::Stunned}).successes();
        successes > 0) {
        actor.set(Status::Stunned, false);
        actor.set(Status::Distracted);
        actor.vitals.statuses.set(Status::Vulnerable, successes > 1 ? 1 : 2);
    }
}

/// A success is one stage better, and a raise frees.
void Procedure::breakFree(Actor& actor) {
    const TraitRoll nimble = actor.fighter->roll(m_rules->athleticSkill);
    const TraitRoll strong = actor.fighter->roll(m_rules->escapeAttribute).plus(m_rules->escapeByStrength);

    const bool isBound = actor.vitals.is(Status::Bound);
    const RollPurpose purpose{.deed = Deed::Escape, .status = isBound ? Status::Bound : Status::Entangled};
    if (const int successes = roll(actor, std::ranges::max(nimble, strong, {}, &TraitRoll::worth), purpose).successes();
        successes > 0) {
        actor.set(Status::Bound, false);
        actor.set(Status::Entangled, isBound && successes == 1);
    }
}

} // namespace heldenhaus
