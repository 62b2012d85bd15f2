#include "core/fight/procedure.h"

namespace heldenhaus {

Rolled Procedure::rollAttack(const AttackOrder& order, int bonus) {
    Actor& attacker = *order.attacker;
    const TraitRoll trait = order.strike->roll.plus(attackModifier(order, *m_rules) + bonus +
                                                    (order.strike->isPower ? upkeepPenalty(attacker) : 0));
    if (witness != nullptr) {
        return witness->roll(attacker, trait,
                             {.deed = Deed::Attack, .against = order.matchup->target, .attack = &order});
    }
    return rollDice(attacker, trait, order.how.dice);
}

bool Procedure::resolve(const AttackOrder& order, const Rolled& rolled, std::span<Actor* const> others) {
    Actor& attacker = *order.attacker;
    const Strike& strike = *order.strike;
    const int dieCount = order.how.dice;
    bool hasHit = false;
    const auto land = [&](const AttackOrder& aimed, int total) {
        if (total >= aimed.matchup->target && !rolled.best.isCritical) {
            hasHit = true;
            hit(aimed, total >= aimed.matchup->target + pointsOfRaise);
        }
    };
    TraitResult casting = rolled.best;
    if (strike.isPower) {
        // What makes the target hard to hit does not make the power harder to cast.
        casting.total += traitModifier(attacker, *m_rules) - attackModifier(order, *m_rules);
        addActionModifiers(attacker, order.how, *m_rules, [&](RollReason reason, int amount) {
            casting.total += reason == RollReason::Light ? 0 : amount;
        });
        casting.total = std::max(casting.total, std::min(rolled.best.total, usualTargetNumber));
    }
    const bool reachesAll = strike.area != AreaOfEffect::None || order.how.twists[Twist::Sweep];
    const std::size_t shares = others.size() + 1;
    for (std::size_t share = 0; share < (reachesAll ? shares : static_cast<std::size_t>(dieCount)); ++share) {
        const int total = reachesAll ? rolled.best.total : rolled.totals.at(share);
        if (others.empty() || share % shares == 0) {
            land(order, total);
            continue;
        }
        AttackOrder aimed = order;
        aimed.target = others[(share % shares) - 1];
        const Matchup matchup = matchupAt(order.how.range, *attacker.fighter, strike, *aimed.target->fighter, *m_rules);
        aimed.matchup = &matchup;
        land(aimed, total + attackModifier(aimed, *m_rules) - attackModifier(order, *m_rules));
    }
    if (strike.shots > 0 || strike.draw.amount > 0) {
        const int shots = order.isDoubleTap() ? 2 : shotsFor(strike, dieCount, *m_rules);
        attacker.shotsUsed[strike.place] = std::min(strike.shots, attacker.shotsUsed[strike.place] + shots);
        attacker.take(strike.draw, shots);
    }
    if (order.isWild()) {
        attacker.set(Status::Vulnerable);
    }
    attacker.vitals.hasAttacked = true;
    attacker.vitals.support = 0;
    if (strike.isPower && strike.draw.amount == 0) {
        payForPower(attacker, strike.cost, casting);
    }
    return hasHit;
}

DamageDice Procedure::damageDiceOf(const AttackOrder& order, bool hasRaise) const {
    DamageDice damage{.own = order.strike->damage[order.how.range],
                      .furtherSides = {order.matchup->extraSides, hasRaise ? order.matchup->raiseSides : 0,
                                       order.attacker->knack(Knack::Convinced) > 0 ? m_rules->convictionSides : 0}};
    damage.own.bonus += damageModifier(order, *m_rules);
    return damage;
}

/// One die of the attack, or its area, has reached the order's target.
void Procedure::hit(const AttackOrder& order, bool hasRaise) {
    Actor& attacker = *order.attacker;
    Actor& target = *order.target;
    const Strike& strike = *order.strike;
    const Matchup& matchup = *order.matchup;
    if (matchup.worst == WorstHarm::None) {
        tell(Deed::Unharmed, target);
        return;
    }
    if (canBeEvaded(strike) &&
        roll(target, target.fighter->evasion.plus(m_rules->evasion), {Deed::Evasion}).successes() > 0) {
        return;
    }
    DamageDice damage = damageDiceOf(order, hasRaise);
    damage.isDoubled =
        matchup.doublesWithJoker && attacker.vitals.hasJoker && !std::exchange(attacker.vitals.hasDoubled, true);
    rollHit({.target = target.place,
             .toughness = order.toughness(),
             .mostWounds = mostWoundsTo(*target.fighter, matchup.worst, *m_rules),
             .attacker = attacker.place,
             .armorPiercing = strike.armorPiercing,
             .isMelee = strike.isMelee,
             .hasRaise = hasRaise,
             .bearsFeats = strike.bearsFeats},
            damage, matchup.damageBonus);
    if (order.move != nullptr) {
        for (const Move& rider : order.move->riders) {
            affect(attacker, rider, target, {});
        }
    }
}

/// What the target's wards add is not known at the table, so it comes after any total from there.
void Procedure::rollHit(PendingHit harm, const DamageDice& damage, int wardBonus) {
    harm.damage = wardBonus;
    harm.damage += witness != nullptr ? witness->rollDamage(harm, damage) : rollDamage(dice, damage);
    pending.push_back(harm);
}

void Procedure::rerollDamage(const AttackOrder& order, PendingHit& hit) {
    spendBenny(*order.attacker);
    hit.damage = std::max(hit.damage, rollDamage(dice, damageDiceOf(order, hit.hasRaise)) + order.matchup->damageBonus +
                                          order.attacker->knack(Knack::DamageRerollBonus));
}

void Procedure::inflict(Actor& target, int damage, int armorPiercing, Exposure exposure) {
    if (exposure.worst == WorstHarm::None) {
        tell(Deed::Unharmed, target, damage);
        return;
    }
    const PendingHit& harm = pending.emplace_back(
        PendingHit{.target = target.place,
                   .damage = damage + exposure.damageBonus,
                   .toughness = toughnessAgainst(*target.fighter, armorPiercing) + target.led.toughness,
                   .mostWounds = mostWoundsTo(*target.fighter, exposure.worst, *m_rules),
                   .armorPiercing = armorPiercing});
    if (witness != nullptr) {
        witness->note({.deed = Deed::Damage,
                       .target = target.place,
                       .modifier = exposure.damageBonus,
                       .totals = {harm.damage},
                       .against = harm.toughness});
    }
}

} // namespace heldenhaus
