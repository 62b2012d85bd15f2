#pragma once

#include "core/fight/procedure/resolution.h"

namespace heldenhaus {

KEYED_ENUM(Cover, (None, "none"), (Light, "light"), (Medium, "medium"), (Heavy, "heavy"), (NearTotal, "near_total"));
KEYED_ENUM(Light, (Good, "good"), (Dim, "dim"), (Dark, "dark"), (Pitch, "pitch"));
KEYED_ENUM(CalledShot, (None, "none"), (Limb, "limb"), (Head, "head"));
KEYED_ENUM(Twist, (Wild, "wild"), (Drop, "drop"), (Aimed, "aimed"), (Sweep, "sweep"), (OffHand, "off_hand"),
           (Moved, "moved"), (Running, "running"), (Unsteady, "unsteady"), (Improvised, "improvised"));

/// What the procedure cannot see, and is told for each action.
struct Circumstances {
    int modifier = 0;
    /// By Frenzy or Rate of Fire, as far as the attacker has them.
    int dice = 1;
    /// The further attackers beside the target.
    int allies = 0;
    int actions = 1;
    RangeBand range = RangeBand::Short;
    Cover cover = Cover::None;
    Light light = Light::Good;
    CalledShot calledShot = CalledShot::None;
    EnumArray<Twist, bool> twists;

    bool operator==(const Circumstances&) const = default;
};

/// Why something is added to a roll.
KEYED_ENUM(RollReason, (Own, "own"), (Wounds, "wounds"), (Fatigue, "fatigue"), (Distracted, "distracted"),
           (Joker, "joker"), (Support, "support"), (Actions, "actions"), (Footing, "footing"), (Light, "light"),
           (Scale, "scale"), (Unarmed, "unarmed"), (Target, "target"), (Shield, "shield"), (Cover, "cover"),
           (Vulnerable, "vulnerable"), (Drop, "drop"), (Prone, "prone"), (GangUp, "gang_up"), (Range, "range"),
           (Recoil, "recoil"), (Wild, "wild"), (CalledShot, "called_shot"), (Weapon, "weapon"), (Aim, "aim"),
           (SteadyAim, "steady_aim"), (LowCard, "low_card"), (DoubleTap, "double_tap"),
           (WoundedTarget, "wounded_target"), (Duel, "duel"), (Reroll, "reroll"), (ByHand, "by_hand"));

struct AttackOrder {
    Actor* attacker = nullptr;
    const Strike* strike = nullptr;
    Actor* target = nullptr;
    const Matchup* matchup = nullptr;
    Circumstances how;
    /// The power that it is, if that has modifiers.
    const Move* move = nullptr;

    [[nodiscard]] bool isWild() const {
        return strike->isMelee && (how.twists[Twist::Wild] || attacker->knack(Knack::OnlyWild) > 0);
    }
    [[nodiscard]] bool hasDrop() const { return how.twists[Twist::Drop] || target->knack(Knack::Helpless) > 0; }
    /// Nothing counts but the attacker's state, the matchup and Gang Up, as in most attacks of a forecast.
    [[nodiscard]] bool isOrdinary() const {
        return how.modifier == 0 && how.dice == 1 && how.actions == 1 && how.range == RangeBand::Short &&
               how.cover == Cover::None && how.light == Light::Good && how.calledShot == CalledShot::None &&
               how.twists.isAllZero() && !attacker->fighter->hasFinesse && attacker->vitals.support == 0 &&
               !attacker->vitals.is(Status::Prone) && !target->vitals.isHampered() &&
               target->knack(Knack::Helpless) == 0;
    }
    /// Of the part that it is aimed at.
    [[nodiscard]] int toughness() const {
        const bool isCalled = how.calledShot != CalledShot::None && strike->area == AreaOfEffect::None;
        const BodyPart part = how.calledShot == CalledShot::Head ? BodyPart::Head : BodyPart::Arms;
        return (isCalled ? toughnessAgainst(*target->fighter, strike->armorPiercing, part) : matchup->toughness) +
               target->led.toughness;
    }
    [[nodiscard]] bool isDoubleTap() const {
        return attacker->knack(Knack::DoubleTap) > 0 && how.dice == 1 && strike->shots > 1 &&
               strike->area == AreaOfEffect::None && attacker->shotsUsed[strike->place] + 2 <= strike->shots &&
               attacker->has(strike->draw, 2);
    }
};

// Each calls `add(reason, amount)`. A forecast sums them up, and the tracker lists them.

/// On every trait roll.
inline void addTraitModifiers(const Actor& actor, const FightRules& rules, const auto& add) {
    const Fighter& fighter = *actor.fighter;
    const Vitals& vitals = actor.vitals;
    add(RollReason::Wounds, std::min(0, fighter.ignoredWounds - std::min(vitals.wounds, fighter.worstPenalty)));
    add(RollReason::Fatigue, -vitals.fatigue);
    if (vitals.isDistracted(rules)) [[unlikely]] {
        add(RollReason::Distracted, rules.distracted);
    }
    add(RollReason::Joker, static_cast<int>(vitals.hasJoker) * rules.jokerBonus);
}

inline int traitModifier(const Actor& actor, const FightRules& rules) {
    int sum = 0;
    addTraitModifiers(actor, rules, [&](RollReason /*reason*/, int amount) { sum += amount; });
    return sum;
}

int lightPenalty(const Actor& actor, Light light, const FightRules& rules);

/// On what one does as an action, beside those on every roll.
inline void addActionModifiers(const Actor& actor, const Circumstances& how, const FightRules& rules, const auto& add) {
    const int steadier = actor.knack(Knack::SteadyHands);
    add(RollReason::Support, actor.vitals.support);
    add(RollReason::Actions, multiActionPenalty(*actor.fighter, how.actions, rules));
    add(RollReason::Footing, (how.twists[Twist::Running] ? std::min(0, rules.running + steadier) : 0) +
                                 (how.twists[Twist::Unsteady] && steadier == 0 ? rules.unsteady : 0));
    add(RollReason::Light, how.light == Light::Good ? 0 : lightPenalty(actor, how.light, rules));
    add(RollReason::ByHand, how.modifier);
}

struct RollPart {
    RollReason reason = RollReason::Own;
    int amount = 0;
    bool operator==(const RollPart&) const = default;
};

/// All that is added to the strike's own roll. It lists those that are not 0 in `parts`, if that is set.
[[gnu::noinline]] int listAttackModifiers(const AttackOrder& order, const FightRules& rules,
                                          std::vector<RollPart>* parts);

/// The same sum for an order that `isOrdinary`.
inline int ordinaryModifier(const AttackOrder& order, const FightRules& rules) {
    return traitModifier(*order.attacker, rules) + order.matchup->modifier +
           (order.how.allies > 0 && order.strike->isMelee ? gangUp(order.how.allies, *order.target->fighter, rules)
                                                          : 0);
}

inline int attackModifier(const AttackOrder& order, const FightRules& rules) {
    return order.isOrdinary() ? ordinaryModifier(order, rules) : listAttackModifiers(order, rules, nullptr);
}

/// The part of `damageModifier` that any attack can have.
inline int ordinaryDamageModifier(const AttackOrder& order, const FightRules& rules) {
    const Actor& attacker = *order.attacker;
    return (static_cast<int>(attacker.vitals.hasJoker) * rules.jokerBonus) +
           (order.strike->isMelee ? attacker.led.meleeDamage : 0);
}

/// What the state of both adds to the damage.
int damageModifier(const AttackOrder& order, const FightRules& rules);

} // namespace heldenhaus
