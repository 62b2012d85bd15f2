#pragma once

#include "core/fight/resolution.h"

namespace heldenhaus {

/// Those who act on one card, by their places.
struct Hand {
    std::size_t first = 0;
    std::size_t count = 1;
    ActionCard card;
};

struct AttackOrder {
    Actor* attacker = nullptr;
    const Strike* strike = nullptr;
    Actor* target = nullptr;
    const Matchup* matchup = nullptr;
    int dice = 1;
    /// For what the procedure cannot see, such as Gang Up and several actions.
    int modifier = 0;
    bool isWild = false;
    RangeBand range = RangeBand::Short;
};

/// Dice for a fight that nobody reads. The compiler drops its notes.
struct Unobserved : Dice {
    static void note(const auto&... /*facts*/) {}
};

/// All that happens in a fight, for the forecast and the tracker alike. It decides nothing: each step ends where
/// someone has a choice, such as to reroll or to Soak. The observer rolls the dice, and is told of each deed.
template <class Observer> class Procedure {
public:
    Observer observer;
    /// Attacks add to it. Whoever decides on Soak has each hit taken in this order, and removes it.
    std::vector<PendingHit> pending;

    explicit Procedure(const FightRules& rules) : m_rules(&rules) {}

    /// Fills `order` with the hands in which someone stands, the highest card first.
    template <std::derived_from<Actor> Each>
    void deal(Deck& deck, std::vector<Each>& actors, std::vector<Hand>& order) {
        deck.startRound();
        order.clear();
        for (auto next = actors.begin(); next != actors.end();) {
            const Actor& first = *next;
            std::size_t count = 0;
            bool isDealt = false;
            do {
                next->vitals.hasJoker = next->vitals.hasDoubled = false;
                next->counterattacks = 0;
                isDealt = isDealt || next->stands;
                ++count;
                ++next;
            } while (next != actors.end() && !first.fighter->wildCard && next->contingent == first.contingent);
            if (!isDealt) {
                continue;
            }
            const ActionCard card = deck.dealTo(*first.fighter, observer);
            order.emplace_back();
            auto place = order.end() - 1;
            for (; place != order.begin() && (place - 1)->card < card; --place) {
                *place = *(place - 1);
            }
            *place = {static_cast<std::size_t>(first.place), count, card};
            if (card.isJoker()) {
                honourJoker(*place, actors);
            }
        }
    }

    void startTurn(Actor& actor) {
        actor.hasTurn = true;
        if (actor.fighter->knacks[Knack::Regeneration] > 0 && actor.vitals.wounds > 0 && actor.stands) {
            mend(actor, roll(actor, actor.fighter->vigor, Deed::Regeneration));
        }
    }

    void endTurn(Actor& actor) {
        actor.hasTurn = false;
        for (const Status status : {Status::Distracted, Status::Vulnerable}) {
            if (actor.vitals.is(status) && --actor.vitals.statuses[status] == 0) {
                observer.note(Deed::StatusEnds, actor, 0, status);
            }
        }
    }

    /// Against 4. A total from the table replaces the roll and all its modifiers.
    TraitResult roll(const Actor& actor, TraitRoll trait, Deed deed, std::optional<int> total = {}) {
        const int modifier = traitModifier(actor, *m_rules);
        const TraitResult result =
            total ? TraitResult{.total = *total} : rollTrait(observer, trait, actor.fighter->wildCard, modifier);
        observer.note(deed, actor, total ? 0 : trait.modifier + modifier, result);
        return result;
    }

    void rollAgainstShaken(Actor& actor) {
        if (roll(actor, actor.fighter->recovery.plus(actor.led.recovery), Deed::Recovery).successes() > 0) {
            actor.set(Status::Shaken, false);
        }
    }

    void payAgainstShaken(Actor& actor) {
        --actor.vitals.bennies;
        actor.set(Status::Shaken, false);
        observer.note(Deed::Benny, actor);
    }

    void rollAgainstStunned(Actor& actor) {
        const TraitRoll vigor = actor.fighter->vigor.plus(actor.fighter->recoveryBonus + actor.led.recovery);
        if (const int successes = roll(actor, vigor, Deed::Recovery).successes(); successes > 0) {
            actor.set(Status::Stunned, false);
            actor.set(Status::Distracted);
            actor.vitals.statuses[Status::Vulnerable] = successes > 1 ? 1 : 2;
        }
    }

    void heal(Actor& healer, const Healing& healing, Actor& patient) {
        const TraitResult result = roll(healer, healing.roll, Deed::Trait);
        mend(patient, result);
        pay(healer, healing.cost, result.successes());
    }

    /// Changes nobody, so it can be repeated before `resolve`.
    AttackRoll rollAttack(const AttackOrder& order) {
        const Actor& attacker = *order.attacker;
        const Strike& strike = *order.strike;
        const int modifier =
            order.modifier + order.matchup->modifier + (order.isWild ? m_rules->wildAttack : 0) +
            recoilOf(strike, order.dice, *m_rules) + rangePenalty(order.range, *m_rules) +
            attackModifier(attacker, strike, order.target->vitals, order.matchup->cover, order.range, *m_rules);
        const TraitRoll trait = strike.roll.plus(modifier);
        const bool wildCard = attacker.fighter->wildCard;
        const AttackRoll rolled = order.dice == 1 ? AttackRoll::of(rollTrait(observer, trait, wildCard, 0))
                                                  : rollSeveral(observer, trait, wildCard, order.dice);
        observer.note(order, trait.modifier, rolled);
        return rolled;
    }

    /// Pays for the attack, and rolls damage for each die that hit. Returns the most successes.
    int resolve(const AttackOrder& order, const AttackRoll& rolled) {
        Actor& attacker = *order.attacker;
        const int successes = rolled.best.successes(order.matchup->target);
        pay(attacker, order.strike->cost, successes);
        if (order.strike->shots > 0) {
            attacker.shotsUsed[attacker.placeOf(*order.strike)] += shotsFor(*order.strike, order.dice, *m_rules);
        }
        if (order.isWild) {
            attacker.set(Status::Vulnerable);
        }
        for (const int total :
             std::span(rolled.totals).first(static_cast<std::size_t>(successes > 0 ? order.dice : 0))) {
            if (total >= order.matchup->target) {
                hit(order, total >= order.matchup->target + pointsOfRaise);
            }
        }
        return successes;
    }

    /// An area attack with so many successes reaches one more target.
    void catchInArea(Actor& attacker, const Strike& strike, Actor& target, int successes) {
        const Matchup matchup = matchupOf(*attacker.fighter, strike, *target.fighter, *m_rules);
        hit({&attacker, &strike, &target, &matchup}, successes > 1);
    }

    /// Also for damage that was rolled at the table.
    void inflict(PendingHit harm, int attacker = 0, int bonus = 0, bool isDoubled = false) {
        observer.note(harm, attacker, bonus, isDoubled);
        pending.push_back(harm);
    }

    /// Each success is a Wound less. Of several tries, the best counts.
    TraitResult soak(Actor& target, std::optional<int> total = {}) {
        --target.vitals.bennies;
        return roll(target, target.fighter->soak, Deed::Soak, total);
    }

    /// Returns whether the hit put the target out.
    bool take(Actor& target, const PendingHit& harm, int soaked) {
        if (!target.stands || harm.damage < harm.toughness) {
            return false;
        }
        Vitals& vitals = target.vitals;
        const int wounds = woundsFrom(harm, *target.fighter, vitals);
        if (wounds > 0 && soaked >= wounds) {
            target.set(Status::Shaken, false);
            return false;
        }
        target.set(Status::Shaken);
        vitals.wounds = std::min(vitals.wounds + wounds - soaked, target.fighter->wounds + 1);
        target.stands = !isOut(*target.fighter, vitals);
        const Deed hurt = wounds > 0 ? Deed::Wounded : Deed::Shaken;
        observer.note(target.stands ? hurt : Deed::Out, target, wounds - soaked);
        return !target.stands;
    }

private:
    /// One die of the attack, or its area, has reached the order's target.
    void hit(const AttackOrder& order, bool hasRaise) {
        const Actor& target = *order.target;
        if (order.matchup->worst == WorstHarm::None) {
            observer.note(Deed::Unharmed, target);
            return;
        }
        if (canBeEvaded(*order.strike) &&
            roll(target, target.fighter->evasion.plus(m_rules->evasion), Deed::Evasion).successes() > 0) {
            return;
        }
        Vitals& own = order.attacker->vitals;
        const Matchup& matchup = *order.matchup;
        const DamageRoll& dice = order.strike->damage[order.range];
        const int bonus = dice.bonus + matchup.damageBonus + (order.isWild ? m_rules->wildAttack : 0) +
                          (own.hasJoker ? m_rules->jokerBonus : 0) +
                          (order.strike->isMelee ? order.attacker->led.meleeDamage : 0);
        const bool isDoubled = matchup.doublesWithJoker && own.hasJoker && !std::exchange(own.hasDoubled, true);
        const int damage = (rollDamage(observer, dice, matchup, hasRaise) + bonus) * (isDoubled ? 2 : 1);
        inflict({target.place, damage, matchup.toughness + target.led.toughness,
                 mostWoundsTo(*target.fighter, matchup.worst, *m_rules)},
                order.attacker->place, bonus, isDoubled);
    }

    void honourJoker(const Hand& hand, auto& actors) {
        for (Actor& holder : std::span(actors).subspan(hand.first, hand.count)) {
            holder.vitals.hasJoker = true;
            holder.vitals.powerPoints = std::min(holder.fighter->powerPoints,
                                                 holder.vitals.powerPoints + holder.fighter->knacks[Knack::PowerSurge]);
        }
        for (Actor& ally : actors) {
            if (ally.side == actors[hand.first].side && ally.fighter->wildCard) {
                ally.vitals.bennies = std::min(ally.vitals.bennies + 1, mostBennies);
            }
        }
        observer.note(Deed::Joker, actors[hand.first]);
    }

    /// A success heals one Wound, and a raise two.
    static void mend(Actor& patient, TraitResult result) {
        patient.vitals.wounds -= std::min({result.successes(), 2, patient.vitals.wounds});
    }

    /// A power that fails costs one point.
    static void pay(Actor& actor, int cost, int successes) {
        if (cost > 0) {
            const int saved = successes > 1 ? actor.fighter->knacks[Knack::Channeling] : 0;
            actor.vitals.powerPoints -= successes > 0 ? std::max(0, cost - saved) : 1;
        }
    }

    const FightRules* m_rules;
};

} // namespace heldenhaus
