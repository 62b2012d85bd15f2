#include "core/fight/procedure/procedure.h"

namespace heldenhaus {
namespace {

bool leads(const Fighter& fighter) {
    return fighter.knacks[Knack::Command] + fighter.knacks[Knack::Fervor] + fighter.knacks[Knack::HoldTheLine] > 0;
}

/// There is no map, so all are in command range.
void follow(Actor& ally, const Actor& leader) {
    if (ally.side == leader.side && ally.place != leader.place &&
        (!ally.fighter->wildCard || leader.knack(Knack::LeadsWildCards) > 0)) {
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
    m_hasSpareCards = false;
    for (Actor& actor : actors) {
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

void Procedure::deal(Deck& deck, std::vector<Hand>& order, std::span<const std::optional<ActionCard>> given) {
    if (!markers.empty()) {
        expire(nobody);
    }
    ++round;
    tell(Deed::Round, actors.front(), round);
    deck.startRound();
    for (const std::optional<ActionCard>& card : given) {
        if (card) {
            deck.takeOut(*card);
        }
    }
    order.clear();
    for (auto next = actors.begin(); next != actors.end();) {
        const Actor& first = *next;
        bool isDealt = false;
        do {
            Vitals& vitals = next->vitals;
            vitals.hasJoker = vitals.hasDoubled = vitals.hasAttacked = false;
            vitals.stage = vitals.stage == TurnStage::OnHold ? TurnStage::OnHold : TurnStage::Waiting;
            next->card.reset();
            isDealt = isDealt || ((next->stands || (witness != nullptr && needsTurn(*next))) &&
                                  vitals.stage == TurnStage::Waiting);
            ++next;
        } while (next != actors.end() && !first.fighter->wildCard && next->contingent == first.contingent);
        if (isDealt) {
            const int count = static_cast<int>(next - actors.begin()) - first.place;
            const std::optional<ActionCard> card =
                given.empty() ? std::nullopt : std::ranges::max(Hand(first.place, count, {}).of(given));
            order.emplace_back(first.place, count, card ? *card : deck.dealTo(*first.fighter, dice));
        }
    }
    if (m_hasSpareCards && given.empty()) {
        handOutSpareCards(deck, order);
    }
    for (const Hand hand : order) {
        giveCard(hand);
    }
    Hand::sort(order);
}

/// Each goes to the followers with the worst card, if it is better.
void Procedure::handOutSpareCards(Deck& deck, std::vector<Hand>& order) {
    for (const Actor& leader : actors) {
        for (int spare = leader.stands ? leader.knack(Knack::SpareCards) : 0; spare > 0; --spare) {
            Hand* worst = nullptr;
            for (Hand& hand : order) {
                const Actor& ally = at(hand.first());
                const bool follows = ally.side == leader.side && ally.place != leader.place &&
                                     (!ally.fighter->wildCard || leader.knack(Knack::LeadsWildCards) > 0);
                worst = follows && (worst == nullptr || hand.card() < worst->card()) ? &hand : worst;
            }
            if (worst != nullptr) {
                *worst = {worst->first(), worst->count(), std::max(worst->card(), deck.draw(dice))};
            }
        }
    }
}

void Procedure::giveCard(Hand hand) {
    const bool isJoker = hand.card().isJoker();
    const bool isNewJoker = isJoker && !at(hand.first()).vitals.hasJoker;
    for (Actor& holder : hand.of(std::span(actors))) {
        if (holder.vitals.stage != TurnStage::OnHold) {
            holder.card = hand.card();
            holder.vitals.hasJoker = isJoker;
        }
    }
    if (isNewJoker) {
        honourJoker(hand);
    }
}

void Procedure::honourJoker(Hand hand) {
    const Side side = at(hand.first()).side;
    for (Actor& holder : hand.of(std::span(actors))) {
        holder.vitals.powerPoints =
            std::min(holder.fighter->powerPoints, holder.vitals.powerPoints + holder.knack(Knack::PowerSurge));
    }
    for (Actor& ally : actors) {
        if (ally.side == side && ally.fighter->wildCard) {
            ally.vitals.bennies = std::min(ally.vitals.bennies + 1, mostBennies);
        }
    }
    // A forecast leaves the game master's own Bennies out.
    pool = std::min(pool + (side == Side::Foes && witness != nullptr ? 1 : 0), mostBennies);
    tell(Deed::Joker, at(hand.first()));
}

void Procedure::startTurn(Actor& actor) {
    actor.vitals.stage = TurnStage::Begun;
    const auto ends = [&](const Marker& each) {
        return each.target == actor.place && each.what->until == Until::NextTurn;
    };
    if (!markers.empty() && std::ranges::any_of(markers, ends)) {
        endMarkers(ends);
    }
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
    if (!markers.empty()) {
        shakeOff(actor);
    }
    passTurn(actor);
}

void Procedure::passTurn(Actor& actor) {
    actor.vitals.stage = TurnStage::Over;
    const auto wearOff = [&](Status status) {
        if (actor.vitals.is(status) && --actor.vitals.statuses[status] == 0) {
            tell(Deed::StatusEnds, actor, 0, status);
        }
    };
    wearOff(Status::Distracted);
    wearOff(Status::Vulnerable);
    if (!markers.empty()) {
        expire(actor.place);
    }
}

TraitRoll Procedure::withConviction(const Actor& actor, TraitRoll trait) {
    return actor.knack(Knack::Convinced) > 0 ? trait.plus(dice.acing(m_rules->convictionSides)) : trait;
}

Rolled Procedure::rollDice(const Actor& actor, TraitRoll trait, int count) {
    trait = withConviction(actor, trait);
    const bool wildCard = actor.fighter->wildCard;
    return count == 1 ? Rolled::of(rollTrait(dice, trait, wildCard)) : rollSeveral(dice, trait, wildCard, count);
}

TraitResult Procedure::roll(Actor& actor, TraitRoll trait, const RollPurpose& purpose) {
    trait.modifier += traitModifier(actor, *m_rules);
    if (purpose.how != nullptr) {
        addActionModifiers(actor, *purpose.how, *m_rules,
                           [&](RollReason /*reason*/, int amount) { trait.modifier += amount; });
    }
    const TraitResult result = witness != nullptr
                                   ? witness->roll(actor, trait, purpose).best
                                   : rollTrait(dice, withConviction(actor, trait), actor.fighter->wildCard);
    actor.vitals.support = purpose.how != nullptr ? 0 : actor.vitals.support;
    return result;
}

void Procedure::spendBenny(Actor& actor) {
    ++actor.toll.bennies;
    int& purse = actor.vitals.bennies > 0 || actor.side == Side::Heroes ? actor.vitals.bennies : pool;
    purse = std::max(0, purse - 1);
    if (actor.side == Side::Heroes && actor.fighter->rules[HouseRule::HardChoices]) {
        pool = std::min(pool + 1, mostBennies);
    }
}

void Procedure::spendConviction(Actor& actor) {
    change(actor, Counter::Conviction, std::max(0, actor.vitals.conviction - 1));
    suffer(m_rules->conviction, actor, actor);
}

void Procedure::rollAgainstShaken(Actor& actor) {
    if (roll(actor, actor.fighter->recovery.plus(actor.led.recovery), {Deed::Recovery}).successes() > 0) {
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
        actor.vitals.statuses[Status::Vulnerable] = successes > 1 ? 1 : 2;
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
