#include "core/encounter/tracker.h"

#include <numeric>
#include <ranges>

namespace heldenhaus {

namespace {

using Refused = std::optional<FightRefusal>;

/// One action under way, on a copy that is thrown away if it is refused.
class Referee {
public:
    Referee(TrackedFight fight, const FightRules& rules)
        : m_fight(std::move(fight)), m_rules(&rules), m_dice{.random = m_fight.random} {}

    TrackedFight finish() && {
        m_fight.random = m_dice.random;
        m_fight.log.erase(m_fight.log.begin(), m_fight.log.end() - std::min<std::ptrdiff_t>(std::ssize(m_fight.log),
                                                                                            TrackedFight::longestLog));
        return std::move(m_fight);
    }

    void deal() {
        m_fight.deck.startRound();
        note({.deed = Deed::Round, .amount = ++m_fight.round});
        for (int who = 0; m_fight.has(who); ++who) {
            if (fighter(who).wildCard || at(who).number <= 1) {
                dealToHand(who);
            }
        }
        m_fight.order.resize(m_fight.combatants.size());
        std::ranges::generate(m_fight.order, [next = 0]() mutable { return next++; });
        std::ranges::stable_sort(m_fight.order, std::greater(),
                                 [this](int who) { return m_fight.stands(who) ? at(who).card.order : -1; });
        m_fight.turn = 0;
    }

    Refused perform(const NextTurn& /*step*/) {
        const int who = m_fight.acting();
        const Vitals before = vitals(who);
        vitals(who).endTurn();
        for (const Status status : allOf<Status>()) {
            if (before.is(status) && !vitals(who).is(status)) {
                note({.deed = Deed::StatusEnds, .who = who, .status = status});
            }
        }
        const auto next = std::find_if(m_fight.order.begin() + m_fight.turn + 1, m_fight.order.end(),
                                       [this](int each) { return m_fight.stands(each); });
        if (next == m_fight.order.end()) {
            deal();
        } else {
            m_fight.turn = static_cast<int>(next - m_fight.order.begin());
        }
        return std::nullopt;
    }

    Refused perform(const RollTrait& step) {
        noteRoll({.deed = Deed::Trait, .who = step.who, .trait = step.trait},
                 rollOf(m_fight.contingentOf(step.who).who.sheet(), step.trait), step.modifier);
        return std::nullopt;
    }

    Refused perform(const RollAttack& step) {
        const Fighter& attacker = fighter(step.who);
        if (step.strike < 0 || step.strike >= std::ssize(attacker.strikes)) {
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

    Refused perform(const CatchInArea& step) {
        const FightNote* area = m_fight.openArea();
        if (area == nullptr) {
            return FightRefusal::NotPossible;
        }
        const Strike& strike = fighter(area->who).strikes.at(static_cast<std::size_t>(area->strike));
        rollDamageOf({.who = area->who, .target = step.target}, strike,
                     matchupOf(fighter(area->who), strike, fighter(step.target), *m_rules), area->amount > 1, 0);
        settle();
        return std::nullopt;
    }

    Refused perform(const Reinforce& step) {
        for (const Contingent& each : step.newcomers) {
            const Fighter& fighter = each.who.fighter();
            if (each.count < 1 || headCount(m_fight.lineup) + each.count > mostCombatants) {
                return FightRefusal::TooMany;
            }
            for (int number = 1; number <= each.count; ++number) {
                m_fight.order.push_back(static_cast<int>(m_fight.combatants.size()));
                m_fight.combatants.push_back({.contingent = static_cast<int>(m_fight.lineup.size()),
                                              .number = each.count > 1 ? number : 0,
                                              .vitals = freshVitals(fighter),
                                              .shotsUsed = std::vector<int>(fighter.strikes.size())});
            }
            m_fight.lineup.push_back(each);
        }
        return std::nullopt;
    }

    Refused perform(const EnterDamage& step) {
        const int toughness = toughnessAgainst(fighter(step.target), step.armorPiercing);
        note({.deed = Deed::Damage, .target = step.target, .totals = {step.damage}, .against = toughness});
        m_fight.pending.push_back({step.target, step.damage, toughness});
        settle();
        return std::nullopt;
    }

    Refused perform(const DecideSoak& step) {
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
            note({.deed = Deed::Soak,
                  .who = who,
                  .totals = {*step.total},
                  .against = usualTargetNumber,
                  .amount = soaked});
        } else if (step.soaks) {
            soaked = noted({.deed = Deed::Soak, .who = who}, fighter(who).soak,
                           [&] { return rollSoak(m_dice, fighter(who), vitals(who), *m_rules); });
        }
        sufferFirst(soaked);
        settle();
        return std::nullopt;
    }

    Refused perform(const Recover& step) {
        Vitals& own = vitals(step.who);
        const Fighter& who = fighter(step.who);
        if (own.is(Status::Stunned) && !step.spendsBenny) {
            if (const int successes = noteRoll({.deed = Deed::Recovery, .who = step.who, .status = Status::Stunned},
                                               who.vigor, who.recoveryBonus);
                successes > 0) {
                own.statuses[Status::Stunned] = 0;
                begin(step.who, Status::Distracted);
                own.statuses[Status::Vulnerable] = successes > 1 ? 1 : 2;
            }
        } else if (!own.is(Status::Shaken)) {
            return FightRefusal::NotPossible;
        } else if (!step.spendsBenny) {
            noted({.deed = Deed::Recovery, .who = step.who}, who.recovery,
                  [&] { return rollRecovery(m_dice, who, own, *m_rules); });
        } else if (own.bennies == 0) {
            return FightRefusal::NoBenny;
        } else {
            --own.bennies;
            own.statuses[Status::Shaken] = 0;
            note({.deed = Deed::Benny, .who = step.who});
        }
        return std::nullopt;
    }

    Refused perform(const SetCounter& step) {
        vitals(step.who).*memberOf(step.counter) = step.value;
        return step.value < 0 || step.value > highestOf(step.counter, fighter(step.who))
                   ? Refused(FightRefusal::NotPossible)
                   : std::nullopt;
    }

    Refused perform(const SetStatus& step) {
        vitals(step.who).statuses[step.status] = 0;
        if (step.on) {
            begin(step.who, step.status);
        }
        if (step.on && step.status == Status::Stunned) {
            begin(step.who, Status::Prone);
        }
        return std::nullopt;
    }

    Refused perform(const Reload& step) {
        for (std::size_t index = 0; index < fighter(step.who).strikes.size(); ++index) {
            if (fighter(step.who).strikes[index].canBeReloaded) {
                at(step.who).shotsUsed[index] = 0;
            }
        }
        return std::nullopt;
    }

private:
    Combatant& at(int who) { return m_fight.combatants.at(static_cast<std::size_t>(who)); }
    Vitals& vitals(int who) { return at(who).vitals; }
    [[nodiscard]] const Fighter& fighter(int who) const { return m_fight.fighter(who); }

    void note(FightNote line) {
        m_dice.shown = nullptr;
        m_fight.log.push_back(std::move(line));
    }

    /// What lasts through the next turn outlives the one under way.
    void begin(int who, Status status) {
        const bool isTimed = status == Status::Distracted || status == Status::Vulnerable;
        vitals(who).statuses[status] = isTimed && who == m_fight.acting() ? 2 : 1;
    }

    /// Logs the roll with its dice, and returns its successes.
    template <class Roll> int noted(FightNote line, TraitRoll trait, const Roll& roll) {
        line.modifier += trait.modifier + traitModifier(fighter(line.who), vitals(line.who), *m_rules);
        m_dice.shown = &line.dice;
        const TraitResult result = roll();
        line.totals = {result.total};
        line.against = usualTargetNumber;
        line.amount = result.successes();
        line.isCritical = result.isCritical;
        note(line);
        return line.amount;
    }

    int noteRoll(FightNote line, TraitRoll trait, int modifier) {
        const int who = line.who;
        line.modifier = modifier;
        return noted(std::move(line), trait, [&] {
            return rollTrait(m_dice, trait, fighter(who).wildCard,
                             modifier + traitModifier(fighter(who), vitals(who), *m_rules));
        });
    }

    void dealToHand(int first) {
        const Contingent& contingent = m_fight.contingentOf(first);
        const int end = first + (fighter(first).wildCard ? 1 : contingent.count);
        const auto members = std::views::iota(first, std::min(end, static_cast<int>(m_fight.combatants.size())));
        const bool isDealt = std::ranges::any_of(members, [this](int who) { return m_fight.stands(who); });
        const Card card = isDealt ? m_fight.deck.dealTo(fighter(first), m_dice) : Card();
        for (const int who : members) {
            at(who).card = card;
            at(who).hasDoubled = false;
            vitals(who).hasJoker = card.isJoker();
        }
        if (!card.isJoker()) {
            return;
        }
        note({.deed = Deed::Joker, .who = first});
        for (int who = 0; m_fight.has(who); ++who) {
            if (m_fight.contingentOf(who).side == contingent.side && fighter(who).wildCard) {
                vitals(who).bennies = std::min(vitals(who).bennies + 1, highestOf(Counter::Bennies, fighter(who)));
            }
        }
    }

    void rollDamageOf(const RollAttack& step, const Strike& strike, const Matchup& matchup, bool hasRaise, int bonus) {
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
                       .isDoubled =
                           matchup.doublesWithJoker && hasJoker && !std::exchange(at(step.who).hasDoubled, true)};
        m_dice.shown = &line.dice;
        line.totals = {rollDamage(m_dice, strike.damage, matchup, hasRaise, bonus) * (line.isDoubled ? 2 : 1)};
        m_fight.pending.push_back({step.target, line.totals.front(), matchup.toughness});
        note(line);
    }

    void sufferFirst(int soaked) {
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
            note({.deed = *wounds > soaked ? Deed::Wounded : Deed::Shaken,
                  .who = hit.target,
                  .amount = *wounds - soaked});
        }
    }

    /// Lets the hits land, up to one that can be soaked.
    void settle() {
        while (!m_fight.pending.empty()) {
            if (const int who = m_fight.pending.front().target;
                m_fight.woundsToSoak() > 0 && vitals(who).bennies > 0 && m_fight.stands(who)) {
                return;
            }
            sufferFirst(0);
        }
    }

    TrackedFight m_fight;
    const FightRules* m_rules;
    Dice m_dice;
};

} // namespace

TrackedFight startFight(std::string name, Lineup lineup, Random random, const FightRules& rules) {
    Referee referee({.name = std::move(name), .random = random}, rules);
    referee.perform(Reinforce{std::move(lineup)});
    referee.deal();
    return std::move(referee).finish();
}

std::expected<TrackedFight, FightRefusal> act(TrackedFight fight, const FightAction& action, const FightRules& rules) {
    const auto check = [&](const auto& step) -> Refused {
        if constexpr (requires { step.who; }) {
            if (!fight.has(step.who)) {
                return FightRefusal::NotPossible;
            }
        }
        if constexpr (requires { step.target; }) {
            if (!fight.has(step.target)) {
                return FightRefusal::NotPossible;
            }
        }
        return fight.pending.empty() || std::holds_alternative<DecideSoak>(action) ? std::nullopt
                                                                                   : Refused(FightRefusal::SoakFirst);
    };
    if (const Refused refused = std::visit(check, action)) {
        return std::unexpected(*refused);
    }
    Referee referee(std::move(fight), rules);
    if (const Refused refused = std::visit([&](const auto& step) { return referee.perform(step); }, action)) {
        return std::unexpected(*refused);
    }
    return std::move(referee).finish();
}

} // namespace heldenhaus
