#include "core/fight/procedure/procedure.h"

namespace heldenhaus {

Rolled Procedure::rollAttack(const AttackOrder& order, int bonus) {
    Actor& attacker = *order.attacker;
    const TraitRoll trait = order.strike->roll.plus(attackModifier(order, *m_rules) + bonus +
                                                    (order.strike->isPower ? upkeepPenalty(attacker) : 0));
    if (witness != nullptr) {
        return witness->roll(attacker, trait,
                             {.deed = Deed::Attack, .against = order.matchup->target, .attack = &order});
    }
    return rollDice(dice, attacker, trait, order.how.dice, *m_rules);
}

std::optional<PendingHit> Procedure::attackOrdinarily(const AttackOrder& order) {
    Actor& attacker = *order.attacker;
    const Matchup& matchup = *order.matchup;
    const TraitResult& result =
        rollTrait(dice, order.strike->roll.plus(ordinaryModifier(order, *m_rules)), attacker.fighter->wildCard);
    attacker.vitals.hasAttacked = true;
    if (result.total < matchup.target || result.isCritical) {
        return std::nullopt;
    }
    const DamageDice damage{
        .own = order.strike->damage[order.how.range],
        .furtherSides = {0, static_cast<int>(result.total >= matchup.target + pointsOfRaise) * matchup.raiseSides, 0}};
    return PendingHit{.target = order.target->place,
                      .damage =
                          rollDamage(dice, damage) + ordinaryDamageModifier(order, *m_rules) + matchup.damageBonus,
                      .toughness = order.toughness(),
                      .mostWounds = mostWoundsTo(*order.target->fighter, WorstHarm::Wounds, *m_rules)};
}

bool Procedure::land(const AttackOrder& order, int total) {
    if (total >= order.matchup->target) {
        hit(order, total >= order.matchup->target + pointsOfRaise);
    }
    return total >= order.matchup->target;
}

/// An area or a sweep reaches each target with its one die. Several dice go round the targets.
bool Procedure::reachAll(const AttackOrder& order, const Rolled& rolled, std::span<Actor* const> others) {
    const bool hasOneDie = order.strike->area != AreaOfEffect::None || order.how.twists[Twist::Sweep];
    const std::size_t shares = others.size() + 1;
    const int modifier = attackModifier(order, *m_rules);
    bool hasHit = false;
    for (std::size_t share = 0; share < (hasOneDie ? shares : static_cast<std::size_t>(order.how.dice)); ++share) {
        const int total = rolled.totals.at(hasOneDie ? 0 : share);
        if (others.empty()) {
            hasHit = land(order, total) || hasHit;
            continue;
        }
        AttackOrder aimed = order;
        const bool isFirst = share % shares == 0;
        aimed.target = isFirst ? order.target : others[(share % shares) - 1];
        const Matchup matchup = isFirst ? *order.matchup
                                        : matchupAt(order.how.range, *order.attacker->fighter, *order.strike,
                                                    *aimed.target->fighter, *m_rules);
        aimed.matchup = &matchup;
        apart(*aimed.target,
              [&] { hasHit = land(aimed, total + attackModifier(aimed, *m_rules) - modifier) || hasHit; });
    }
    return hasHit;
}

/// What makes the target hard to hit does not make the power harder to cast.
TraitResult Procedure::castingOf(const AttackOrder& order, TraitResult attack) const {
    int total = attack.total + traitModifier(*order.attacker, *m_rules) - attackModifier(order, *m_rules);
    addActionModifiers(*order.attacker, order.how, *m_rules,
                       [&](RollReason reason, int amount) { total += reason == RollReason::Light ? 0 : amount; });
    return {std::max(total, std::min(attack.total, usualTargetNumber)), attack.isCritical};
}

bool Procedure::resolve(const AttackOrder& order, const Rolled& rolled, std::span<Actor* const> others) {
    Actor& attacker = *order.attacker;
    const Strike& strike = *order.strike;
    const int dieCount = order.how.dice;
    const TraitResult casting = strike.isPower ? castingOf(order, rolled.best) : TraitResult();
    const bool hasHit = !rolled.best.isCritical && (dieCount == 1 && others.empty() ? land(order, rolled.best.total)
                                                                                    : reachAll(order, rolled, others));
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
    // In place, as copying what was just written in small pieces stalls the processor.
    PendingHit& harm = pending.emplace_back();
    harm.target = target.place;
    harm.toughness = order.toughness();
    harm.mostWounds = mostWoundsTo(*target.fighter, matchup.worst, *m_rules);
    harm.attacker = attacker.place;
    harm.strike = static_cast<int>(strike.place);
    harm.armorPiercing = strike.armorPiercing;
    harm.isMelee = strike.isMelee;
    harm.hasRaise = hasRaise;
    harm.bearsFeats = strike.bearsFeats;
    rollHit(harm, damage, matchup.damageBonus);
    if (order.move != nullptr) {
        for (const Move& rider : order.move->riders) {
            affect(attacker, rider, target, {});
        }
    }
}

/// What the target's wards add is not known at the table, so it comes after any total from there.
void Procedure::rollHit(PendingHit& harm, const DamageDice& damage, int wardBonus) {
    harm.damage = harm.wardBonus = wardBonus;
    harm.depth = m_reactions;
    harm.damage += witness != nullptr ? witness->rollDamage(harm, damage) : rollDamage(dice, damage);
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
                   .armorPiercing = armorPiercing,
                   .wardBonus = exposure.damageBonus});
    if (witness != nullptr) {
        witness->note({.deed = Deed::Damage,
                       .target = target.place,
                       .modifier = exposure.damageBonus,
                       .totals = {harm.damage},
                       .against = harm.toughness});
    }
}

} // namespace heldenhaus
