#include "core/fight/procedure.h"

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

void Procedure::change(Actor& actor, Counter counter, int value) {
    if (std::exchange(actor.vitals.*memberOf(counter), value) != value && witness != nullptr) {
        witness->note({.deed = Deed::Counted, .who = actor.place, .counter = counter, .amount = value});
    }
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
    order.clear();
    for (auto next = actors.begin(); next != actors.end();) {
        const Actor& first = *next;
        Hand hand{.first = static_cast<std::size_t>(first.place), .count = 0};
        std::optional<ActionCard> card;
        bool isDealt = false;
        do {
            Vitals& vitals = next->vitals;
            vitals.hasJoker = vitals.hasDoubled = vitals.hasAttacked = false;
            vitals.stage = vitals.stage == TurnStage::OnHold ? TurnStage::OnHold : TurnStage::Waiting;
            next->card.reset();
            isDealt = isDealt || ((next->stands || (witness != nullptr && needsTurn(*next))) &&
                                  vitals.stage == TurnStage::Waiting);
            card = card || given.empty() ? card : given[hand.first + hand.count];
            ++hand.count;
            ++next;
        } while (next != actors.end() && !first.fighter->wildCard && next->contingent == first.contingent);
        if (isDealt) {
            hand.card = card ? *card : deck.dealTo(*first.fighter, dice);
            order.push_back(hand);
        }
    }
    if (m_hasSpareCards && given.empty()) {
        handOutSpareCards(deck, order);
    }
    for (auto sorted = order.begin(); sorted != order.end(); ++sorted) {
        const Hand hand = *sorted;
        giveCard(hand);
        auto place = sorted;
        for (; place != order.begin() && (place - 1)->card < hand.card; --place) {
            *place = *(place - 1);
        }
        *place = hand;
    }
}

/// Each goes to the followers with the worst card, if it is better.
void Procedure::handOutSpareCards(Deck& deck, std::vector<Hand>& order) {
    for (const Actor& leader : actors) {
        for (int spare = leader.stands ? leader.knack(Knack::SpareCards) : 0; spare > 0; --spare) {
            Hand* worst = nullptr;
            for (Hand& hand : order) {
                const Actor& ally = actors[hand.first];
                const bool follows = ally.side == leader.side && ally.place != leader.place &&
                                     (!ally.fighter->wildCard || leader.knack(Knack::LeadsWildCards) > 0);
                worst = follows && (worst == nullptr || hand.card < worst->card) ? &hand : worst;
            }
            if (worst != nullptr) {
                worst->card = std::max(worst->card, deck.draw(dice));
            }
        }
    }
}

void Procedure::giveCard(const Hand& hand) {
    const bool isJoker = hand.card.isJoker();
    const bool isNewJoker = isJoker && !actors[hand.first].vitals.hasJoker;
    for (Actor& holder : std::span(actors).subspan(hand.first, hand.count)) {
        if (holder.vitals.stage != TurnStage::OnHold) {
            holder.card = hand.card;
            holder.vitals.hasJoker = isJoker;
        }
    }
    if (isNewJoker) {
        honourJoker(hand);
    }
}

void Procedure::honourJoker(const Hand& hand) {
    const Side side = actors[hand.first].side;
    for (Actor& holder : std::span(actors).subspan(hand.first, hand.count)) {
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
    tell(Deed::Joker, actors[hand.first]);
}

void Procedure::startTurn(Actor& actor) {
    actor.vitals.stage = TurnStage::Begun;
    if (!markers.empty()) {
        endMarkers(
            [&](const Marker& each) { return each.target == actor.place && each.what->until == Until::NextTurn; });
    }
    if (actor.knack(Knack::Regeneration) > 0 && actor.vitals.wounds > 0 && actor.vitals.fate < Fate::Dead) {
        mend(actor, std::min(2, roll(actor, actor.fighter->vigor, {Deed::Regeneration}).successes()));
    }
    if (actor.fighter->triggers[Trigger::Start] && round == 1 && actor.stands) {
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
    for (const Status status : {Status::Distracted, Status::Vulnerable}) {
        if (actor.vitals.is(status) && --actor.vitals.statuses[status] == 0) {
            tell(Deed::StatusEnds, actor, 0, status);
        }
    }
    if (!markers.empty()) {
        expire(actor.place);
    }
}

Rolled Procedure::rollDice(const Actor& actor, TraitRoll trait, int count) {
    if (actor.knack(Knack::Convinced) > 0) {
        trait.modifier += dice.acing(m_rules->convictionSides);
    }
    const bool wildCard = actor.fighter->wildCard;
    return count == 1 ? Rolled::of(rollTrait(dice, trait, wildCard)) : rollSeveral(dice, trait, wildCard, count);
}

TraitResult Procedure::roll(Actor& actor, TraitRoll trait, const RollPurpose& purpose) {
    trait.modifier += traitModifier(actor, *m_rules);
    if (purpose.how != nullptr) {
        addActionModifiers(actor, *purpose.how, *m_rules,
                           [&](RollReason /*reason*/, int amount) { trait.modifier += amount; });
    }
    const TraitResult result =
        (witness != nullptr ? witness->roll(actor, trait, purpose) : rollDice(actor, trait, 1)).best;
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
    const auto mean = [](TraitRoll each) { return each.sides + (2 * each.modifier); };
    const bool isBound = actor.vitals.is(Status::Bound);
    const RollPurpose purpose{.deed = Deed::Escape, .status = isBound ? Status::Bound : Status::Entangled};
    if (const int successes = roll(actor, std::ranges::max(nimble, strong, {}, mean), purpose).successes();
        successes > 0) {
        actor.set(Status::Bound, false);
        actor.set(Status::Entangled, isBound && successes == 1);
    }
}

} // namespace heldenhaus
