#include "core/fight/tracker/tracker.h"

#include "core/fight/leadership.h"
#include "core/fight/procedure.h"

#include <ranges>

namespace heldenhaus {

namespace {

using Refused = std::optional<FightRefusal>;

/// What has only one range, such as a power, has no penalty for it.
RangeBand farthestBandOf(const Strike& strike) {
    return strike.range.front() == strike.range.back() ? RangeBand::Short : RangeBand::Long;
}

/// Writes the log, and gives each note the dice that were rolled since the last.
struct Scribe : Dice {
    std::vector<FightNote>* log = nullptr;
    std::vector<RolledDie> rolled;

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the procedure is compiled for this very type.
    int acing(int sides, bool isWild = false) {
        return rolled.emplace_back(RolledDie{sides, Dice::acing(sides), isWild}).total;
    }

    void note(Deed deed, const Actor& who, int amount = 0, Status status = Status::Shaken) {
        add({.deed = deed, .who = who.place, .status = status, .amount = amount});
    }
    void note(Deed deed, const Actor& who, int modifier, TraitResult result, int against = usualTargetNumber) {
        add({.deed = deed, .who = who.place, .modifier = modifier, .totals = {result.total}, .against = against});
        log->back().amount = result.successes(against);
        log->back().isCritical = result.isCritical;
    }
    void note(const AttackOrder& order, int modifier, const AttackRoll& roll) {
        note(Deed::Attack, *order.attacker, modifier, roll.best, order.matchup->target);
        log->back().target = order.target->place;
        log->back().strike = static_cast<int>(order.attacker->placeOf(*order.strike));
        log->back().totals.assign(roll.totals.begin(), roll.totals.begin() + order.dice);
    }
    void note(const PendingHit& hit, int attacker, int bonus, bool isDoubled) {
        add({.deed = Deed::Damage, .who = attacker, .target = hit.target, .modifier = bonus, .totals = {hit.damage}});
        log->back().against = hit.toughness;
        log->back().isDoubled = isDoubled;
    }
    void add(FightNote line) { log->emplace_back(std::move(line)).dice = std::exchange(rolled, {}); }
};

/// Hands one of the game master's decisions to the procedure. Its actors' vitals reach the fight with `finish`.
class Referee {
public:
    Referee(TrackedFight& fight, const FightRules& rules) : m_fight(&fight), m_rules(&rules), m_play(rules) {
        m_play.observer.random = fight.random;
        m_play.observer.log = &fight.log;
        m_play.pending = fight.pending;
        for (int who = 0; Combatant & each : fight.combatants) {
            m_actors.push_back({.fighter = &fight.fighter(who),
                                .contingent = static_cast<std::size_t>(each.contingent),
                                .place = who,
                                .side = fight.contingentOf(who).side,
                                .stands = fight.stands(who),
                                .hasTurn = who == fight.acting(),
                                .vitals = each.vitals,
                                .shotsUsed = each.shotsUsed});
            ++who;
        }
        followLeaders(m_actors);
    }

    /// Lets the hits land, up to one that may be soaked.
    void finish() {
        while (!m_play.pending.empty() && !maySoak(at(m_play.pending.front().target), m_play.pending.front())) {
            takeFirstHit(0);
        }
        for (const Actor& actor : m_actors) {
            m_fight->combatants[static_cast<std::size_t>(actor.place)].vitals = actor.vitals;
        }
        m_fight->random = m_play.observer.random;
        m_fight->pending = m_play.pending;
        std::vector<FightNote>& log = m_fight->log;
        log.erase(log.begin(), log.end() - std::min<std::ptrdiff_t>(std::ssize(log), TrackedFight::longestLog));
    }

    void startRound() {
        m_fight->log.push_back({.deed = Deed::Round, .amount = ++m_fight->round});
        std::vector<Hand> hands;
        m_play.deal(m_fight->deck, m_actors, hands);
        for (Combatant& each : m_fight->combatants) {
            each.card.reset();
        }
        m_fight->order.clear();
        for (const Hand& hand : hands) {
            for (const std::size_t who : std::views::iota(hand.first, hand.first + hand.count)) {
                m_fight->combatants[who].card = hand.card;
                if (m_actors[who].stands) {
                    m_fight->order.push_back(m_actors[who].place);
                }
            }
        }
        for (const Actor& actor : m_actors) {
            if (!actor.stands) {
                m_fight->order.push_back(actor.place);
            }
        }
        m_fight->turn = 0;
        m_play.startTurn(at(m_fight->acting()));
    }

    Refused perform(const NextTurn& /*step*/) {
        m_play.endTurn(at(m_fight->acting()));
        while (++m_fight->turn < std::ssize(m_fight->order)) {
            if (Actor& next = at(m_fight->acting()); next.stands) {
                m_play.startTurn(next);
                return std::nullopt;
            }
        }
        startRound();
        return std::nullopt;
    }

    Refused perform(const RollTrait& step) {
        const TraitRoll trait = rollOf(m_fight->contingentOf(step.who).who.sheet(), step.trait);
        m_play.roll(at(step.who), trait.plus(step.modifier), Deed::Trait);
        m_fight->log.back().trait = step.trait;
        return std::nullopt;
    }

    Refused perform(const RollAttack& step) {
        Actor& attacker = at(step.who);
        if (step.strike < 0 || step.strike >= std::ssize(attacker.fighter->strikes) || step.target == step.who) {
            return FightRefusal::NotPossible;
        }
        if (!attacker.canAct()) {
            return FightRefusal::CannotAct;
        }
        const Strike& strike = attacker.fighter->strikes[static_cast<std::size_t>(step.strike)];
        const int dice = std::clamp(step.dice, 1, mostDiceOf(*attacker.fighter, strike, *m_rules));
        if (!canPay(attacker, strike, dice, *m_rules)) {
            return strike.cost > attacker.vitals.powerPoints ? FightRefusal::NoPowerPoints : FightRefusal::NoAmmunition;
        }
        const RangeBand range = strike.isMelee ? RangeBand::Short : std::min(step.range, farthestBandOf(strike));
        if (range == RangeBand::Melee && !canFireInMelee(strike)) {
            return FightRefusal::NeedsBothHands;
        }
        Actor& target = at(step.target);
        const Matchup usual = matchupOf(*attacker.fighter, strike, *target.fighter, *m_rules);
        const Matchup matchup = range == RangeBand::Melee ? inMelee(usual, strike, *target.fighter) : usual;
        const AttackOrder order{
            &attacker, &strike, &target, &matchup, dice, step.modifier, step.isWild && strike.isMelee, range};
        m_play.resolve(order, m_play.rollAttack(order));
        return std::nullopt;
    }

    Refused perform(const CatchInArea& step) {
        const FightNote* area = m_fight->openArea();
        if (area == nullptr) {
            return FightRefusal::NotPossible;
        }
        const auto tellsOfTarget = [&](const FightNote& line) {
            const bool isRolledDamage = line.deed == Deed::Damage && !line.dice.empty();
            const bool isSpared = line.deed == Deed::Evasion || (line.deed == Deed::Unharmed && line.amount == 0);
            return isSpared ? line.who == step.target : isRolledDamage && line.target == step.target;
        };
        if (std::any_of(area, std::to_address(m_fight->log.cend()), tellsOfTarget)) {
            return FightRefusal::AlreadyCaught;
        }
        Actor& attacker = at(area->who);
        m_play.catchInArea(attacker, attacker.fighter->strikes.at(static_cast<std::size_t>(area->strike)),
                           at(step.target), area->amount);
        return std::nullopt;
    }

    Refused perform(const EnterDamage& step) {
        const Fighter& target = *at(step.target).fighter;
        const auto [worst, bonus] = exposureTo(step.kinds, step.isHeavy, target.wards);
        if (worst == WorstHarm::None) {
            m_play.observer.note(Deed::Unharmed, at(step.target), step.damage);
        } else {
            m_play.inflict({step.target, step.damage + bonus,
                            toughnessAgainst(target, step.armorPiercing) + at(step.target).led.toughness,
                            mostWoundsTo(target, worst, *m_rules)},
                           0, bonus);
        }
        return std::nullopt;
    }

    Refused perform(const DecideSoak& step) {
        if (m_play.pending.empty()) {
            return FightRefusal::NotPossible;
        }
        Actor& target = at(m_play.pending.front().target);
        if (step.soaks && target.vitals.bennies == 0) {
            return FightRefusal::NoBenny;
        }
        takeFirstHit(step.soaks ? m_play.soak(target, step.total).successes() : 0);
        return std::nullopt;
    }

    Refused perform(const Recover& step) {
        Actor& actor = at(step.who);
        if (actor.vitals.is(Status::Stunned) && !step.spendsBenny) {
            m_play.rollAgainstStunned(actor);
            m_fight->log.back().status = Status::Stunned;
        } else if (!actor.vitals.is(Status::Shaken)) {
            return FightRefusal::NotPossible;
        } else if (!step.spendsBenny) {
            m_play.rollAgainstShaken(actor);
        } else if (actor.vitals.bennies == 0) {
            return FightRefusal::NoBenny;
        } else {
            m_play.payAgainstShaken(actor);
        }
        return std::nullopt;
    }

    Refused perform(const SetCounter& step) {
        at(step.who).vitals.*memberOf(step.counter) = step.value;
        return step.value < 0 || step.value > highestOf(step.counter, *at(step.who).fighter)
                   ? Refused(FightRefusal::NotPossible)
                   : std::nullopt;
    }

    Refused perform(const SetStatus& step) {
        at(step.who).set(step.status, step.on);
        return std::nullopt;
    }

    Refused perform(const Reload& step) {
        at(step.who).reload();
        return std::nullopt;
    }

    Refused perform(const Reinforce& step) {
        return m_fight->enlist(step.newcomers) ? std::nullopt : Refused(FightRefusal::TooMany);
    }

private:
    Actor& at(int who) { return m_actors.at(static_cast<std::size_t>(who)); }

    void takeFirstHit(int soaked) {
        m_play.take(at(m_play.pending.front().target), m_play.pending.front(), soaked);
        m_play.pending.erase(m_play.pending.begin());
    }

    TrackedFight* m_fight;
    const FightRules* m_rules;
    Procedure<Scribe> m_play;
    std::vector<Actor> m_actors;
};

} // namespace

TrackedFight startFight(std::string name, const Lineup& lineup, Random random, const FightRules& rules) {
    TrackedFight fight{.name = std::move(name), .random = random};
    fight.enlist(lineup);
    Referee referee(fight, rules);
    referee.startRound();
    referee.finish();
    return fight;
}

std::expected<TrackedFight, FightRefusal> act(TrackedFight fight, const FightAction& action, const FightRules& rules) {
    Referee referee(fight, rules);
    const auto perform = [&](const auto& step) -> Refused {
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
        return fight.pending.empty() || std::holds_alternative<DecideSoak>(action) ? referee.perform(step)
                                                                                   : FightRefusal::SoakFirst;
    };
    if (const Refused refused = std::visit(perform, action)) {
        return std::unexpected(*refused);
    }
    referee.finish();
    return fight;
}

} // namespace heldenhaus
