#include "core/fight/tracker/referee.h"

namespace heldenhaus {

Referee::Refused Referee::perform(const RollAttack& step) {
    const Fighter& attacker = fighter(step.who);
    if (step.strike < 0 || step.strike >= std::ssize(attacker.strikes) || step.target == step.who) {
        return FightRefusal::NotPossible;
    }
    if (vitals(step.who).is(Status::Shaken) || vitals(step.who).is(Status::Stunned) || !m_fight.stands(step.who)) {
        return FightRefusal::CannotAct;
    }
    const Strike& strike = attacker.strikes[static_cast<std::size_t>(step.strike)];
    const int dice = std::clamp(step.dice, 1, mostDiceOf(attacker, strike, *m_rules));
    int& used = at(step.who).shotsUsed[static_cast<std::size_t>(step.strike)];
    used += strike.shots > 0 ? bulletsFor(dice, *m_rules) : 0;
    if (used > strike.shots) {
        return FightRefusal::NoAmmunition;
    }
    if (strike.cost > vitals(step.who).powerPoints) {
        return FightRefusal::NoPowerPoints;
    }
    const int wild = step.isWild && strike.isMelee ? m_rules->wildAttack : 0;
    const Matchup matchup = matchupOf(attacker, strike, fighter(step.target), *m_rules);
    const int modifier = step.modifier + wild + matchup.modifier +
                         (strike.isMelee ? 0 : recoilOf(attacker, dice, *m_rules)) +
                         attackModifier(attacker, vitals(step.who), strike, vitals(step.target), *m_rules);
    std::vector<TraitResult> results(static_cast<std::size_t>(dice));
    FightNote rolled{.deed = Deed::Attack,
                     .who = step.who,
                     .target = step.target,
                     .strike = step.strike,
                     .modifier = modifier + strike.roll.modifier,
                     .against = matchup.target};
    m_dice.shown = &rolled.dice;
    rollSeveral(m_dice, strike.roll, attacker.wildCard, modifier, results);
    for (const TraitResult& result : results) {
        rolled.totals.push_back(result.total);
        rolled.amount = std::max(rolled.amount, result.successes(matchup.target));
        rolled.isCritical = result.isCritical;
    }
    note(rolled);
    vitals(step.who).powerPoints -= pointsPaid(strike.cost, rolled.amount > 0);
    if (wild > 0) {
        begin(step.who, Status::Vulnerable);
    }
    for (const TraitResult& result : results) {
        if (const int successes = result.successes(matchup.target); successes > 0) {
            rollDamageOf(step, strike, matchup, successes > 1, wild);
        }
    }
    settle();
    return std::nullopt;
}

Referee::Refused Referee::perform(const CatchInArea& step) {
    const FightNote* area = m_fight.openArea();
    if (area == nullptr) {
        return FightRefusal::NotPossible;
    }
    const auto tellsOfTarget = [&](const FightNote& line) {
        const bool isRolledDamage = line.deed == Deed::Damage && !line.dice.empty();
        return line.deed == Deed::Evasion ? line.who == step.target : isRolledDamage && line.target == step.target;
    };
    if (std::any_of(area, std::to_address(m_fight.log.cend()), tellsOfTarget)) {
        return FightRefusal::AlreadyCaught;
    }
    const Strike& strike = fighter(area->who).strikes.at(static_cast<std::size_t>(area->strike));
    rollDamageOf({.who = area->who, .target = step.target}, strike,
                 matchupOf(fighter(area->who), strike, fighter(step.target), *m_rules), area->amount > 1, 0);
    settle();
    return std::nullopt;
}

Referee::Refused Referee::perform(const EnterDamage& step) {
    const int toughness = toughnessAgainst(fighter(step.target), step.armorPiercing);
    note({.deed = Deed::Damage, .target = step.target, .totals = {step.damage}, .against = toughness});
    m_fight.pending.push_back({step.target, step.damage, toughness});
    settle();
    return std::nullopt;
}

Referee::Refused Referee::perform(const DecideSoak& step) {
    if (m_fight.pending.empty()) {
        return FightRefusal::NotPossible;
    }
    const int who = m_fight.pending.front().target;
    int soaked = 0;
    if (step.soaks && vitals(who).bennies == 0) {
        return FightRefusal::NoBenny;
    }
    if (step.soaks && step.total) {
        --vitals(who).bennies;
        soaked = TraitResult{.total = *step.total}.successes();
        note({.deed = Deed::Soak, .who = who, .totals = {*step.total}, .against = usualTargetNumber, .amount = soaked});
    } else if (step.soaks) {
        soaked = noted({.deed = Deed::Soak, .who = who}, fighter(who).soak,
                       [&] { return rollSoak(m_dice, fighter(who), vitals(who), *m_rules); });
    }
    sufferFirst(soaked);
    settle();
    return std::nullopt;
}

void Referee::rollDamageOf(const RollAttack& step, const Strike& strike, const Matchup& matchup, bool hasRaise,
                           int bonus) {
    if (canBeEvaded(strike) &&
        noteRoll({.deed = Deed::Evasion, .who = step.target}, fighter(step.target).evasion, 0) > 0) {
        return;
    }
    const bool hasJoker = vitals(step.who).hasJoker;
    bonus += hasJoker ? m_rules->jokerBonus : 0;
    FightNote line{.deed = Deed::Damage,
                   .who = step.who,
                   .target = step.target,
                   .modifier = bonus + strike.damage.bonus + matchup.damageBonus,
                   .against = matchup.toughness,
                   .isDoubled = matchup.doublesWithJoker && hasJoker && !std::exchange(at(step.who).hasDoubled, true)};
    m_dice.shown = &line.dice;
    line.totals = {rollDamage(m_dice, strike.damage, matchup, hasRaise, bonus) * (line.isDoubled ? 2 : 1)};
    m_fight.pending.push_back({step.target, line.totals.front(), matchup.toughness});
    note(line);
}

void Referee::sufferFirst(int soaked) {
    const PendingHit hit = m_fight.pending.front();
    m_fight.pending.erase(m_fight.pending.begin());
    Vitals& own = vitals(hit.target);
    const std::optional<int> wounds = woundsFrom(hit.damage, hit.toughness, fighter(hit.target), own);
    if (!wounds || !m_fight.stands(hit.target)) {
        return;
    }
    suffer(own, *wounds, soaked);
    own.wounds = std::min(own.wounds, highestOf(Counter::Wounds, fighter(hit.target)));
    if (!m_fight.stands(hit.target)) {
        note({.deed = Deed::Out, .who = hit.target});
    } else if (own.is(Status::Shaken)) {
        note({.deed = *wounds > soaked ? Deed::Wounded : Deed::Shaken, .who = hit.target, .amount = *wounds - soaked});
    }
}

void Referee::settle() {
    while (!m_fight.pending.empty()) {
        if (const int who = m_fight.pending.front().target;
            m_fight.woundsToSoak() > 0 && vitals(who).bennies > 0 && m_fight.stands(who)) {
            return;
        }
        sufferFirst(0);
    }
}

} // namespace heldenhaus
