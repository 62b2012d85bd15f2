#include "core/fight/forecast/battle.h"

#include <algorithm>

namespace heldenhaus {

Battlefield::Battlefield(const Lineup& lineup, const BattlePlan& chosen, const FightRules& numbers)
    : contingents(&lineup), rules(&numbers), plan(chosen) {
    EnumArray<Side, int> heads;
    for (const Contingent& each : lineup) {
        heads[each.side] += each.count;
    }
    for (const Contingent& attacker : lineup) {
        for (const Contingent& target : lineup) {
            approaches.push_back(attacker.side == target.side
                                     ? Approach()
                                     : approachOf(attacker.who.fighter(), target.who.fighter(), heads[target.side],
                                                  plan.tactics[attacker.side], numbers));
        }
    }
}

Battle::Battle(const Battlefield& field) : m_field(&field), m_rules(field.rules) {
    for (const Side side : allOf<Side>()) {
        m_heroes = m_fresh.size();
        for (std::size_t index = 0; index < field.contingents->size(); ++index) {
            const Contingent& each = (*field.contingents)[index];
            const Fighter& fighter = each.who.fighter();
            for (int member = 0; each.side == side && member < each.count; ++member) {
                if (fighter.wildCard || member == 0) {
                    m_hands.push_back({.first = m_fresh.size(),
                                       .count = fighter.wildCard ? 1 : static_cast<std::size_t>(each.count)});
                }
                m_fresh.push_back({.fighter = &fighter,
                                   .contingent = index,
                                   .side = side,
                                   .isCanny = field.plan.tactics[side] == Tactics::Canny,
                                   .vitals = freshVitals(fighter)});
            }
        }
    }
    m_order.reserve(m_hands.size());
}

Battle::Result Battle::fight(Random random) {
    m_dice.random = random;
    m_deck = {};
    m_units = m_fresh;
    m_standing = {{static_cast<int>(m_heroes), static_cast<int>(m_units.size() - m_heroes)}};
    for (int round = 1; round <= m_rules->mostRounds; ++round) {
        deal();
        for (const Hand& hand : m_order) {
            for (Unit& unit : std::span(m_units).subspan(hand.first, hand.count)) {
                if (unit.stands) {
                    takeTurn(unit);
                }
                if (isOver()) {
                    return {.winner = m_standing[Side::Foes] == 0 ? Side::Heroes : Side::Foes, .rounds = round};
                }
            }
        }
    }
    return {.rounds = m_rules->mostRounds};
}

void Battle::deal() {
    m_deck.startRound();
    m_order.clear();
    for (Hand hand : m_hands) {
        const std::span<Unit> members = std::span(m_units).subspan(hand.first, hand.count);
        if (std::ranges::none_of(members, &Unit::stands)) {
            continue;
        }
        hand.card = m_deck.dealTo(*members.front().fighter, m_dice);
        for (Unit& unit : members) {
            unit.vitals.hasJoker = hand.card.isJoker();
            unit.hasDoubled = false;
            unit.counterattacks = 0;
        }
        if (hand.card.isJoker()) {
            for (Unit& ally : unitsOf(members.front().side)) {
                ally.vitals.bennies += ally.fighter->wildCard ? 1 : 0;
            }
        }
        m_order.push_back(hand);
        auto place = m_order.end() - 1;
        for (; place != m_order.begin() && (place - 1)->card < hand.card; --place) {
            *place = *(place - 1);
        }
        *place = hand;
    }
}

void Battle::takeTurn(Unit& unit) {
    const Fighter& fighter = *unit.fighter;
    Vitals& vitals = unit.vitals;
    if (fighter.knacks[Knack::Regeneration] > 0 && vitals.wounds > 0) {
        vitals.wounds -= std::min(
            {vitals.wounds, 2,
             rollTrait(m_dice, fighter.vigor, fighter.wildCard, traitModifier(fighter, vitals, *m_rules)).successes()});
    }
    if (vitals.is(Status::Shaken) && rollRecovery(m_dice, fighter, vitals, *m_rules).successes() == 0 && unit.isCanny &&
        vitals.bennies > m_rules->benniesKeptForSoak) {
        --vitals.bennies;
        vitals.statuses[Status::Shaken] = 0;
    }
    if (!vitals.is(Status::Shaken)) {
        aim(unit);
        if (unit.isCanny) {
            actCannily(unit);
        } else {
            actPlainly(unit);
        }
    }
    vitals.endTurn();
}

void Battle::release(Unit& unit) {
    if (unit.target != nullptr) {
        --unit.target->attackers;
        unit.target->meleeAttackers -= std::exchange(unit.isInMelee, false) ? 1 : 0;
        unit.target = nullptr;
    }
}

void Battle::aim(Unit& unit) {
    if (unit.target != nullptr && unit.target->stands) {
        return;
    }
    release(unit);
    const std::span<Unit> foes = unitsOf(opposite(unit.side));
    unit.target = &*std::ranges::min_element(
        foes, {}, [](const Unit& foe) { return foe.stands ? foe.attackers : mostCombatants; });
    ++unit.target->attackers;
}

int Battle::gangUp(int allies, const Unit& target) const {
    return std::max(0, std::min(allies, m_rules->mostGangUp) - target.fighter->knacks[Knack::GangUpDefence]);
}

void Battle::actPlainly(Unit& unit) {
    Unit& target = *unit.target;
    for (const Gambit& gambit : approach(unit, target).free) {
        if (canPay(unit, *gambit.strike)) {
            const bool isMelee = gambit.strike->isMelee;
            if (!attack(unit, target, gambit, 1, isMelee ? gangUp(target.attackers - 1, target) : 0, 0) && isMelee) {
                // NOLINTNEXTLINE(readability-suspicious-call-argument): it is the target who strikes.
                counter(target, unit);
            }
            return;
        }
    }
}

bool Battle::attack(Unit& unit, Unit& target, const Gambit& gambit, int dice, int modifier, int damageBonus) {
    const Fighter& fighter = *unit.fighter;
    const Strike& strike = *gambit.strike;
    modifier += gambit.matchup.modifier + attackModifier(fighter, unit.vitals, strike, target.vitals, *m_rules);
    bool hasHit = false;
    const auto resolve = [&](const TraitResult& result) {
        if (const int successes = result.successes(gambit.matchup.target); successes > 0 && target.stands) {
            hasHit = true;
            land(unit, target, strike, gambit.matchup, successes > 1, damageBonus);
        }
    };
    if (dice == 1) {
        TraitResult result = rollTrait(m_dice, strike.roll, fighter.wildCard, modifier);
        if (unit.isCanny && unit.vitals.bennies > m_rules->benniesKeptFromRerolls && !result.isCritical &&
            result.total < gambit.matchup.target) {
            --unit.vitals.bennies;
            result = rollTrait(m_dice, strike.roll, fighter.wildCard, modifier);
        }
        resolve(result);
    } else {
        std::array<TraitResult, mostAttackDice> room;
        const std::span<TraitResult> results = std::span(room).first(static_cast<std::size_t>(dice));
        rollSeveral(m_dice, strike.roll, fighter.wildCard, modifier, results);
        std::ranges::for_each(results, resolve);
    }
    unit.vitals.powerPoints -= pointsPaid(strike.cost, hasHit);
    unit.shotsUsed += strike.canBeReloaded || strike.shots == 0 ? 0 : 1;
    return hasHit;
}

void Battle::land(Unit& unit, Unit& target, const Strike& strike, const Matchup& matchup, bool hasRaise,
                  int damageBonus) {
    int damage = rollDamage(m_dice, strike.damage, matchup, hasRaise,
                            damageBonus + (unit.vitals.hasJoker ? m_rules->jokerBonus : 0));
    if (matchup.doublesWithJoker && unit.vitals.hasJoker && !std::exchange(unit.hasDoubled, true)) {
        damage *= 2;
    }
    const Fighter& victim = *target.fighter;
    Vitals& vitals = target.vitals;
    const std::optional<int> wounds = woundsFrom(damage, matchup.toughness, victim, vitals);
    if (!wounds) {
        return;
    }
    int soaked = 0;
    // Only a canny one tries again, and only to stay standing.
    for (bool tries = *wounds > 0; tries && vitals.bennies > 0;) {
        const TraitResult result = rollSoak(m_dice, victim, vitals, *m_rules);
        soaked = std::max(soaked, result.successes());
        tries = target.isCanny && !result.isCritical && vitals.wounds + *wounds - soaked > victim.wounds;
    }
    suffer(vitals, *wounds, soaked);
    if (isOut(victim, vitals)) {
        target.stands = false;
        --m_standing[target.side];
        release(target);
    }
}

} // namespace heldenhaus
