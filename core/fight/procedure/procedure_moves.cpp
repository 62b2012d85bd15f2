#include "core/fight/procedure/procedure.h"

namespace heldenhaus {

bool Procedure::isReady(const Actor& user, const Move& move) const {
    const auto isFellow = [&](const Actor& each) {
        return each.stands && each.contingent == user.contingent && each.place != user.place;
    };
    return round >= move.feat->fromRound && move.cost <= user.vitals.powerPoints && user.has(move.draw) &&
           (move.feat->company == 0 || std::ranges::count_if(actors, isFellow) >= move.feat->company);
}

void Procedure::use(Actor& user, const Move& move, std::span<Actor* const> targets, const Circumstances& how) {
    const Feat& feat = *move.feat;
    user.take(move.draw);
    if (feat.percent < 100 && dice.below(100) >= feat.percent) {
        return;
    }
    Outcome outcome;
    if (move.skill.empty()) {
        outcome.resistance = how.modifier;
        tellOf(Deed::Move, user, move.name);
    } else {
        const TraitRoll skill =
            user.fighter->roll(move.skill).plus(move.modifier + (move.isPower() ? upkeepPenalty(user) : 0));
        outcome.result = roll(user, skill,
                              {.deed = Deed::Move,
                               .trait = &move.skill,
                               .subject = &move.name,
                               .how = &how,
                               .hasFreeReroll = feat.isTest() && user.knack(Knack::TestReroll) > 0});
    }
    if (move.cost > 0 || (move.isPower() && move.holder.empty())) {
        payForPower(user, move.cost, outcome.result);
    }
    // Botched hands make it worse.
    if (outcome.result.isCritical && feat.impact.wounds < 0 && !move.isPower() && !targets.empty()) {
        wound(*targets.front(), 1);
    }
    for (Actor* target : targets.first(outcome.result.successes() > 0 ? targets.size() : 0)) {
        apart(*target, [&] { affect(user, move, *target, outcome); });
    }
}

const Impact* Procedure::impactOn(Actor& user, const Move& move, Actor& target, Outcome outcome) {
    const Feat& feat = *move.feat;
    const bool isSpell = move.isPower() && feat.isHostile();
    if (isImmuneTo(feat.kinds, target.fighter->wards) ||
        (isSpell && isImmuneTo({DamageKind::Magic}, target.fighter->wards))) {
        tellOf(Deed::Immune, target, move.name);
        return nullptr;
    }
    const int total = outcome.result.total - (isSpell ? target.knack(Knack::ArcaneResistance) : 0) +
                      (feat.isOpposed && target.vitals.isVulnerable(*m_rules) ? m_rules->vulnerable : 0);
    if (total < usualTargetNumber) {
        tellOf(Deed::Immune, target, move.name);
        return nullptr;
    }
    bool hasRaise = total >= usualTargetNumber + pointsOfRaise;
    const TraitId* resists = feat.isTest() ? &move.linked : &feat.resistedBy;
    if (feat.isTest() && user.knack(Knack::Feint) > 0 &&
        move.skill == forms[user.contingent].character().rules.constants.parrySkill &&
        target.fighter->roll(m_rules->focusTrait).sides < target.fighter->roll(*resists).sides) {
        resists = &m_rules->focusTrait;
    }
    if (!resists->empty()) {
        const int modifier = feat.resistance + outcome.resistance + (hasRaise ? feat.raiseResistance : 0) +
                             (contains(feat.kinds, DamageKind::Fear) ? target.knack(Knack::FearBonus) : 0);
        const int against = feat.isOpposed ? total : usualTargetNumber;
        const TraitResult own =
            roll(target, target.fighter->roll(*resists).plus(modifier),
                 {.deed = Deed::Resist, .against = against, .trait = resists, .subject = &move.name});
        if (own.successes(against) > 0) {
            return nullptr;
        }
        hasRaise =
            move.skill.empty() ? own.isCritical : hasRaise && (!feat.isOpposed || total >= own.total + pointsOfRaise);
    }
    return hasRaise && feat.raise ? &*feat.raise : &feat.impact;
}

void Procedure::affect(Actor& user, const Move& move, Actor& target, Outcome outcome) {
    const Feat& feat = *move.feat;
    const Impact* impact = impactOn(user, move, target, outcome);
    if (impact == nullptr) {
        return;
    }
    const bool isRaised = impact != &feat.impact;
    if (feat.isTest() && isRaised && user.fighter->rules[HouseRule::CreativeCombat]) {
        const RollTable& table = m_rules->creativeCombat;
        changeConditions(target, feat.impact);
        suffer(rollOn(table, user, rollWithoutAces(dice, table.dice)), user, target);
        return;
    }
    leaveMarker(user, move, target, *impact);
    changeConditions(target, *impact);
    changeCounters(user, target, *impact);
    harm(user, move, target, *impact);
    if (impact->frightens) {
        frighten(target, (isRaised ? m_rules->worseFright : 0) - feat.resistance - outcome.resistance);
    }
    if (impact->dispels) {
        dispel(target, outcome.result.total);
    }
    for (Move rider : move.riders) {
        rider.skill = move.skill;
        affect(user, rider, target, {});
    }
}

void Procedure::changeConditions(Actor& target, const Impact& impact) {
    for (const Status status : impact.ends) {
        if (target.vitals.is(status)) {
            target.set(status, false);
            tell(Deed::StatusEnds, target, 0, status);
        }
    }
    for (const Status given : impact.gives) {
        const Status status = given == Status::Entangled && target.vitals.isHeld() ? Status::Bound : given;
        target.set(status);
        if (status == Status::Bound) {
            target.set(Status::Entangled, false);
        }
        tell(Deed::Status, target, 0, status);
        if ((status == Status::Shaken || status == Status::Stunned) && impact.wounds <= 0) {
            disturb(target);
        }
    }
}

void Procedure::changeCounters(Actor& user, Actor& target, const Impact& impact) {
    Vitals& vitals = target.vitals;
    const auto addPoints = [this](Actor& actor, int points) {
        change(actor, Counter::PowerPoints,
               std::clamp(actor.vitals.powerPoints + points, 0, actor.fighter->powerPoints));
    };
    const int drained = impact.drains ? std::clamp(rollWithoutAces(dice, *impact.drains), 0, vitals.powerPoints) : 0;
    addPoints(target, impact.powerPoints - drained);
    addPoints(user, impact.keepsDrained ? drained : 0);
    change(target, Counter::Bennies,
           std::clamp(vitals.bennies + (target.fighter->wildCard ? impact.bennies : 0), 0, mostBennies));
    if (impact.support != 0) {
        vitals.support = std::clamp(vitals.support + impact.support, -m_rules->mostSupport, m_rules->mostSupport);
    }
    if (impact.fatigue != 0) {
        const int most = std::max(vitals.fatigue, target.fighter->fatigueLevels + (impact.isMild ? 0 : 1));
        change(target, Counter::Fatigue, std::clamp(vitals.fatigue + impact.fatigue, 0, most));
        review(target);
    }
}

void Procedure::harm(Actor& user, const Move& move, Actor& target, const Impact& impact) {
    if (impact.stabilises && target.vitals.fate == Fate::Bleeding) {
        befall(target, Fate::None);
    }
    if (impact.wounds < 0) {
        mend(target, -impact.wounds);
    } else if (impact.wounds > 0 && target.stands) {
        wound(target, impact.wounds);
    }
    const Fighter& victim = *target.fighter;
    if (impact.damage) {
        const Exposure exposure = exposureTo(move.feat->kinds, user.knack(Knack::HeavyAttacks) > 0, victim.wards);
        const auto barest =
            static_cast<BodyPart>(std::ranges::min_element(victim.armor.values) - victim.armor.values.begin());
        if (exposure.worst == WorstHarm::None) {
            tell(Deed::Unharmed, target);
        } else {
            rollHit(
                pending.emplace_back(PendingHit{.target = target.place,
                                                .toughness = toughnessAgainst(victim, 0, barest) + target.led.toughness,
                                                .mostWounds = mostWoundsTo(victim, exposure.worst, *m_rules),
                                                .attacker = user.place}),
                {.own = damageRollOf(*impact.damage, user.fighter->strength)}, exposure.damageBonus);
        }
    }
    if (const Strike* strike = impact.strikes ? findBy(user.fighter->strikes, &Strike::isMelee, true) : nullptr) {
        // A free attack sets off no feat, or two could answer each other for ever.
        Strike plain = *strike;
        plain.bearsFeats = false;
        const Matchup matchup = matchupOf(*user.fighter, plain, victim, *m_rules);
        const AttackOrder order{&user, &plain, &target, &matchup};
        const std::size_t earlier = pending.size();
        resolve(order, rollAttack(order));
        std::ranges::for_each(std::span(pending).subspan(earlier), [](PendingHit& each) { each.isMelee = false; });
    }
}

void Procedure::frighten(Actor& target, int worse) {
    const RollTable& table = m_rules->fear;
    suffer(target.fighter->wildCard ? rollOn(table, target, rollWithoutAces(dice, table.dice) + worse) : m_rules->panic,
           target, target);
}

const TableRow& Procedure::rollOn(const RollTable& table, const Actor& actor, int total) {
    const TableRow* row = &rowAt(table.rows, total);
    while (!row->rows.empty()) {
        row = &rowAt(row->rows, 1 + dice.below(row->rows.back().upTo));
    }
    tellOf(Deed::Table, actor, row->name, total);
    return *row;
}

void Procedure::suffer(const TableRow& row, Actor& cause, Actor& target) {
    // A row could send its victim back to its table.
    constexpr int mostRows = 8;
    if (m_reactions >= mostRows) {
        return;
    }
    ++m_reactions;
    for (const Shared<Feat>& feat : row.feats) {
        Move move = moveOf(feat);
        move.name = feat->name.empty() ? row.name : feat->name;
        affect(cause, move, feat->aim == Aim::Self ? cause : target, {});
    }
    --m_reactions;
}

} // namespace heldenhaus
