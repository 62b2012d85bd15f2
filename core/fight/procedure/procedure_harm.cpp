#include "core/fight/procedure/procedure.h"

namespace heldenhaus {

bool Procedure::maySoak(const PendingHit& hit) const {
    const Actor& target = actors[static_cast<std::size_t>(hit.target)];
    return woundsFrom(hit, *target.fighter, target.vitals) > hit.soaked && target.fighter->wildCard &&
           benniesOf(target) > 0 && target.stands && !hit.isFinal &&
           target.vitals.charmsUsed >= target.knack(Knack::Charms);
}

/// Each success is a Wound less. Of several tries, the best counts.
void Procedure::soak(PendingHit& hit) {
    Actor& target = at(hit.target);
    spendBenny(target);
    const int bonus = hit.soakTries++ > 0 ? target.knack(Knack::RerollBonus) : 0;
    static constexpr RollPurpose purpose{Deed::Soak};
    const TraitResult& result = roll(target, target.fighter->soak.plus(bonus), purpose);
    hit.isFinal = result.isCritical && !target.fighter->rules[HouseRule::DumbLuck];
    hit.soaked = hit.isFinal ? 0 : std::max(hit.soaked, result.successes());
}

void Procedure::stepIn(PendingHit& hit, Actor& guard) {
    tell(Deed::StepsIn, guard);
    const std::span<const Strike> strikes =
        hit.attacker != nobody ? std::span<const Strike>(at(hit.attacker).fighter->strikes) : std::span<const Strike>();
    const Strike strike = hit.strike != nobody && hit.strike < std::ssize(strikes)
                              ? strikes[static_cast<std::size_t>(hit.strike)]
                              : Strike();
    const Exposure exposure = exposureTo(strike.kinds, strike.isHeavy, guard.fighter->wards);
    hit.damage = exposure.worst == WorstHarm::None ? 0 : hit.damage - hit.wardBonus + exposure.damageBonus;
    hit.wardBonus = exposure.damageBonus;
    hit.mostWounds = mostWoundsTo(*guard.fighter, exposure.worst, *m_rules);
    hit.target = guard.place;
    hit.toughness = toughnessAgainst(*guard.fighter, hit.armorPiercing) + guard.led.toughness;
    hit.soaked = hit.soakTries = 0;
}

void Procedure::take(PendingHit hit) {
    Actor& target = at(hit.target);
    if (!target.stands) {
        return;
    }
    const int threatened = woundsFrom(hit, *target.fighter, target.vitals);
    const int wounds = std::max(0, threatened - hit.soaked);
    if (target.vitals.charmsUsed < target.knack(Knack::Charms) && wounds > 0) {
        ++target.vitals.charmsUsed;
        tell(Deed::Charm, target);
        return;
    }
    m_reactions = hit.depth;
    const bool harms = hit.damage >= hit.toughness && (threatened == 0 || wounds > 0);
    if (harms) {
        target.set(Status::Shaken);
        wound(target, wounds);
        if (target.fighter->rules[HouseRule::GrittyDamage] && wounds > 0 && target.stands && target.fighter->wildCard &&
            hit.damage >= hit.toughness + pointsOfRaise) {
            injure(target, Mending::Healed);
        }
    } else if (threatened > 0) {
        target.set(Status::Shaken, false);
    }
    if (hit.attacker != nobody && (hit.bearsFeats || !target.fighter->moves.empty())) {
        setOffFeats(hit, harms, wounds);
    }
    m_reactions = 0;
}

void Procedure::setOffFeats(PendingHit hit, bool harms, int wounds) {
    Actor& attacker = at(hit.attacker);
    Actor& target = at(hit.target);
    for (const auto& [trigger, holds] : {std::pair(Trigger::Hit, true),
                                         {Trigger::Raise, hit.hasRaise},
                                         {Trigger::Harm, harms},
                                         {Trigger::Wound, wounds > 0}}) {
        if (holds && hit.bearsFeats) {
            react(attacker, trigger, &target);
        }
    }
    if (!target.stands || (hit.isMelee && wounds == 0)) {
        react(target, target.stands ? Trigger::Struck : Trigger::Down, hit.isMelee ? &attacker : nullptr);
    }
}

/// Also for being Shaken without a Wound.
void Procedure::wound(Actor& target, int wounds) {
    Vitals& vitals = target.vitals;
    target.toll.wounds += std::clamp(target.fighter->wounds - vitals.wounds, 0, wounds);
    vitals.wounds = std::min(vitals.wounds + wounds, target.fighter->wounds + 1);
    if (isOut(*target.fighter, vitals)) {
        review(target);
        return;
    }
    tell(wounds > 0 ? Deed::Wounded : Deed::Shaken, target, wounds);
    if (!markers.empty()) [[unlikely]] {
        disturb(target);
    }
    if (target.fighter->triggers[Trigger::Hurt]) [[unlikely]] {
        react(target, Trigger::Hurt, nullptr);
    }
}

/// Any healing stops a bleeding.
void Procedure::mend(Actor& patient, int wounds) {
    Vitals& vitals = patient.vitals;
    if (wounds == 0 || vitals.fate >= Fate::Dead) {
        return;
    }
    const int healed = std::min(wounds, vitals.wounds);
    vitals.wounds -= healed;
    tell(Deed::Healed, patient, healed);
    vitals.fate = Fate::None;
    review(patient);
}

void Procedure::review(Actor& actor) {
    Vitals& vitals = actor.vitals;
    if (!markers.empty() && vitals.wounds == 0) {
        endMarkers([&](const Marker& each) {
            return each.target == actor.place && (each.mending == Mending::Healed || each.mending == Mending::Day);
        });
    }
    if (actor.stands == !isOut(*actor.fighter, vitals)) {
        return;
    }
    actor.stands = !actor.stands;
    ++upsets;
    if (actor.knack(Knack::Command) + actor.knack(Knack::Fervor) + actor.knack(Knack::HoldTheLine) > 0) {
        muster();
    } else {
        standing[actor.side] += actor.stands ? 1 : -1;
    }
    if (actor.stands) {
        vitals.fate = Fate::None;
        return;
    }
    if (vitals.fate == Fate::None) {
        tell(Deed::Out, actor);
        vitals.fate = actor.fighter->wildCard && vitals.wounds > actor.fighter->wounds ? Fate::Falling : Fate::None;
    }
    vitals.stage = vitals.stage == TurnStage::OnHold ? TurnStage::Over : vitals.stage;
    if (!markers.empty()) {
        endMarkers([&](const Marker& each) { return each.caster == actor.place; });
    }
}

void Procedure::befall(Actor& actor, Fate fate) {
    const bool isHero = actor.side == Side::Heroes && actor.fighter->wildCard;
    const bool isSpared = (isHero && actor.fighter->rules[HouseRule::HeroesNeverDie]) ||
                          (fate == Fate::Dead && actor.knack(Knack::CheatsDeath) > 0 && dice.below(2) == 0);
    actor.vitals.fate = isSpared ? Fate::None : fate;
    if (witness != nullptr) {
        witness->note({.deed = Deed::Fate, .who = actor.place, .fate = actor.vitals.fate});
    }
    review(actor);
}

void Procedure::injure(Actor& actor, Mending mending, std::optional<int> total) {
    const RollTable& table = m_rules->injuries;
    const TableRow& row = rollOn(table, actor, total ? *total : rollWithoutAces(dice, table.dice));
    Influence injury{.name = row.name};
    for (const Shared<Feat>& feat : row.feats) {
        injury.effects.insert(injury.effects.end(), feat->impact.effects.begin(), feat->impact.effects.end());
    }
    // The same injury again makes it no milder.
    for (const Marker& each : markers) {
        mending =
            each.target == actor.place && each.what->name == injury.name ? std::max(mending, each.mending) : mending;
    }
    mark({.what = Shared(std::move(injury)), .target = actor.place, .mending = mending});
}

void Procedure::rollToSurvive(Actor& actor, std::optional<int> injury) {
    const Fighter& fighter = *actor.fighter;
    const int penalty = std::max(0, std::min(actor.vitals.wounds, fighter.worstPenalty) - fighter.ignoredWounds);
    const TraitResult result =
        roll(actor, fighter.vigor.plus(actor.knack(Knack::HardToKill) > 0 ? penalty : 0), {Deed::Survival});
    const int successes = std::min(2, result.successes());
    if (actor.vitals.fate == Fate::Bleeding) {
        befall(actor, std::array{Fate::Dead, Fate::Bleeding, Fate::None}.at(static_cast<std::size_t>(successes)));
    } else if (result.isCritical) {
        befall(actor, Fate::Dead);
    } else {
        injure(actor, std::array{Mending::Never, Mending::Healed, Mending::Day}.at(static_cast<std::size_t>(successes)),
               injury);
        befall(actor, successes == 0 ? Fate::Bleeding : Fate::None);
    }
}

void Procedure::disturb(Actor& actor) {
    endMarkers([&](const Marker& each) { return each.target == actor.place && each.what->until == Until::Hurt; });
    if (findBy(markers, &Marker::caster, actor.place) != nullptr &&
        roll(actor, actor.fighter->roll(m_rules->focusTrait), {.deed = Deed::Focus, .trait = &m_rules->focusTrait})
                .successes() == 0) {
        endMarkers([&](const Marker& each) { return each.caster == actor.place; });
    }
}

/// Uses its feats of that trigger on itself or on `other`. For the rest, whoever plays it chooses the targets.
void Procedure::react(Actor& owner, Trigger trigger, Actor* other) {
    // Two feats could set each other off for ever.
    constexpr int mostReactions = 4;
    if (!owner.fighter->triggers[trigger] || m_reactions >= mostReactions) {
        return;
    }
    ++m_reactions;
    for (const Move& move : owner.fighter->moves) {
        const Feat& feat = *move.feat;
        Actor* target = feat.aim == Aim::Self ? &owner : other;
        if (feat.trigger == trigger && target != nullptr && target->stands && fits(feat.victim, *target) &&
            isReady(owner, move) && (trigger != Trigger::Hurt || !isMarked(owner, move.name))) {
            use(owner, move, std::span(&target, 1));
        }
    }
    --m_reactions;
}

} // namespace heldenhaus
