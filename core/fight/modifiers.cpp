#include "core/fight/modifiers.h"

namespace heldenhaus {
namespace {

/// Sums up, and keeps count of the penalties that aiming or an edge can cancel.
struct Tally {
    std::vector<RollPart>* parts = nullptr;
    int sum = 0;
    int sheddable = 0;

    void add(RollReason reason, int amount) {
        sum += amount;
        if (parts != nullptr) [[unlikely]] {
            list({reason, amount});
        }
    }
    [[gnu::noinline]] void list(RollPart part) const {
        if (part.amount != 0) {
            parts->push_back(part);
        }
    }
    void addSheddable(RollReason reason, int amount) {
        add(reason, amount);
        sheddable -= std::min(0, amount);
    }
    /// Cancels so much of them, or else gives the bonus, whichever is more.
    void shed(RollReason reason, int most, int bonus) {
        const int cancelled = std::min(most, sheddable);
        add(reason, std::max(cancelled, bonus));
        sheddable -= cancelled > bonus ? cancelled : 0;
    }
};

/// An area attack is aimed at a place, whoever stands there.
void addForTarget(Tally& tally, const AttackOrder& order, const FightRules& rules) {
    const Circumstances& how = order.how;
    const Vitals& target = order.target->vitals;
    const bool isClose = order.strike->isMelee || how.range == RangeBand::Melee;
    const int lying = target.is(Status::Prone) && !isClose ? -rules.proneUnderFire : 0;
    const Matchup& matchup = *order.matchup;
    tally.addSheddable(RollReason::Scale, matchup.scale);
    tally.add(RollReason::Unarmed, matchup.unarmed);
    tally.addSheddable(RollReason::Target, matchup.modifier - matchup.scale - matchup.unarmed + matchup.cover);
    // Of all kinds of cover, only the best counts.
    const int terrain = static_cast<int>(how.cover) * rules.coverStep;
    const RollReason ofOwn = lying > matchup.cover ? RollReason::Prone : RollReason::Shield;
    tally.addSheddable(terrain >= std::max(matchup.cover, lying) ? RollReason::Cover : ofOwn,
                       -std::max({matchup.cover, lying, terrain}));
    tally.add(RollReason::Prone, target.is(Status::Prone) && isClose ? -rules.proneInMelee : 0);
    if (order.hasDrop()) {
        tally.add(RollReason::Drop, rules.drop);
    } else if (target.isVulnerable(rules)) {
        tally.add(RollReason::Vulnerable, rules.vulnerable);
    }
    if (how.calledShot != CalledShot::None) {
        tally.addSheddable(RollReason::CalledShot,
                           how.calledShot == CalledShot::Head ? rules.headShot : rules.limbShot);
    }
}

void addForWeapon(Tally& tally, const AttackOrder& order, const FightRules& rules) {
    const Actor& attacker = *order.attacker;
    const Strike& strike = *order.strike;
    const Circumstances& how = order.how;
    if (strike.isMelee) {
        tally.add(RollReason::GangUp, gangUp(how.allies, *order.target->fighter, rules));
        tally.add(RollReason::Wild, order.isWild() ? rules.wildAttack : 0);
        tally.add(RollReason::Prone, attacker.vitals.is(Status::Prone) ? rules.proneInMelee : 0);
        tally.add(RollReason::Weapon, how.twists[Twist::Sweep] ? sweepPenalty(*attacker.fighter, strike, rules) : 0);
    } else {
        tally.addSheddable(RollReason::Range,
                           rangePenalty(how.range, rules) / (attacker.knack(Knack::HalvesRange) > 0 ? 2 : 1));
        tally.add(RollReason::Recoil, recoilOf(strike, how.dice, rules));
    }
    tally.add(RollReason::Weapon,
              how.twists[Twist::OffHand] && attacker.knack(Knack::Ambidextrous) == 0 ? rules.offHand : 0);
    tally.add(RollReason::Weapon,
              how.twists[Twist::Improvised] && attacker.knack(Knack::Improviser) == 0 ? rules.improvised : 0);
    if (how.twists[Twist::Aimed] && !strike.isMelee) {
        tally.shed(RollReason::Aim, rules.aimRelief, rules.aimBonus);
    }
}

void addForFinesse(Tally& tally, const AttackOrder& order, const FightRules& rules) {
    const Actor& attacker = *order.attacker;
    const Strike& strike = *order.strike;
    const Circumstances& how = order.how;
    const bool isFirst = !attacker.vitals.hasAttacked;
    const bool hasMoved = how.twists[Twist::Moved] || how.twists[Twist::Running];
    if (isFirst && !strike.isMelee && !strike.isPower && how.dice == 1 && !hasMoved && !how.twists[Twist::Aimed]) {
        tally.shed(RollReason::SteadyAim, 2 * attacker.knack(Knack::SteadyAim), attacker.knack(Knack::SteadyAim));
    }
    if (isFirst && attacker.card && !attacker.card->isJoker() && attacker.card->rank() <= rules.lowCard) {
        const auto alsoCancels = [&](RollReason /*reason*/, int amount) { tally.sheddable -= std::min(0, amount); };
        addTraitModifiers(attacker, rules, alsoCancels);
        addActionModifiers(attacker, how, rules, alsoCancels);
        tally.shed(RollReason::LowCard, attacker.knack(Knack::LowCardRelief), 0);
    }
    tally.add(RollReason::DoubleTap, order.isDoubleTap() ? attacker.knack(Knack::DoubleTap) : 0);
    tally.add(RollReason::WoundedTarget,
              strike.isMelee && order.target->vitals.wounds > 0 ? attacker.knack(Knack::HitsWounded) : 0);
    tally.add(RollReason::Duel, strike.isMelee && how.allies == 0 ? attacker.knack(Knack::DuelBonus) : 0);
}

} // namespace

int lightPenalty(const Actor& actor, Light light, const FightRules& rules) {
    const int darkness =
        actor.knack(Knack::LowLight) > 0 && light < Light::Pitch ? 0 : static_cast<int>(light) * rules.lightStep;
    return -std::max(0, (darkness / (actor.knack(Knack::Infravision) > 0 ? 2 : 1)) - actor.knack(Knack::Darksight));
}

int listAttackModifiers(const AttackOrder& order, const FightRules& rules, std::vector<RollPart>* parts) {
    Tally tally{parts};
    const auto add = [&](RollReason reason, int amount) { tally.add(reason, amount); };
    addTraitModifiers(*order.attacker, rules, add);
    addActionModifiers(*order.attacker, order.how, rules, add);
    if (order.strike->area == AreaOfEffect::None) {
        addForTarget(tally, order, rules);
    }
    addForWeapon(tally, order, rules);
    if (order.attacker->fighter->hasFinesse) {
        addForFinesse(tally, order, rules);
    }
    return tally.sum;
}

int damageModifier(const AttackOrder& order, const FightRules& rules) {
    const Actor& attacker = *order.attacker;
    const Actor& target = *order.target;
    const Circumstances& how = order.how;
    const bool isAimed = order.strike->area == AreaOfEffect::None;
    int sum = ordinaryDamageModifier(order, rules);
    sum += order.isWild() ? rules.wildAttack + (how.twists[Twist::Moved] ? attacker.knack(Knack::WildLeap) : 0) : 0;
    sum += isAimed && order.hasDrop() ? rules.drop : 0;
    sum += how.calledShot == CalledShot::Head && isAimed && target.knack(Knack::NoVitals) == 0 ? rules.headDamage : 0;
    if (attacker.fighter->hasFinesse) {
        sum += order.isDoubleTap() ? attacker.knack(Knack::DoubleTap) : 0;
        sum += order.hasDrop() || target.vitals.isVulnerable(rules) ? attacker.knack(Knack::DamageToVulnerable) : 0;
    }
    return sum;
}

} // namespace heldenhaus
