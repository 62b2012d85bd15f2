#include "core/fight/tracker/tracker.h"

#include "core/fight/tracker/referee.h"

#include <ranges>

namespace heldenhaus {

void Referee::deal() {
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
                             [this](int who) { return m_fight.stands(who) ? at(who).card : std::nullopt; });
    m_fight.turn = 0;
}

Referee::Refused Referee::perform(const NextTurn& /*step*/) {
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

Referee::Refused Referee::perform(const RollTrait& step) {
    noteRoll({.deed = Deed::Trait, .who = step.who, .trait = step.trait},
             rollOf(m_fight.contingentOf(step.who).who.sheet(), step.trait), step.modifier);
    return std::nullopt;
}

Referee::Refused Referee::perform(const Reinforce& step) {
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

Referee::Refused Referee::perform(const Recover& step) {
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

Referee::Refused Referee::perform(const SetCounter& step) {
    vitals(step.who).*memberOf(step.counter) = step.value;
    return step.value < 0 || step.value > highestOf(step.counter, fighter(step.who))
               ? Refused(FightRefusal::NotPossible)
               : std::nullopt;
}

Referee::Refused Referee::perform(const SetStatus& step) {
    vitals(step.who).statuses[step.status] = 0;
    if (step.on) {
        begin(step.who, step.status);
    }
    if (step.on && step.status == Status::Stunned) {
        begin(step.who, Status::Prone);
    }
    return std::nullopt;
}

Referee::Refused Referee::perform(const Reload& step) {
    for (std::size_t index = 0; index < fighter(step.who).strikes.size(); ++index) {
        if (fighter(step.who).strikes[index].canBeReloaded) {
            at(step.who).shotsUsed[index] = 0;
        }
    }
    return std::nullopt;
}

void Referee::note(FightNote line) {
    m_dice.shown = nullptr;
    m_fight.log.push_back(std::move(line));
}

void Referee::begin(int who, Status status) {
    const bool isTimed = status == Status::Distracted || status == Status::Vulnerable;
    vitals(who).statuses[status] = isTimed && who == m_fight.acting() ? 2 : 1;
}

int Referee::noteRoll(FightNote line, TraitRoll trait, int modifier) {
    const int who = line.who;
    line.modifier = modifier;
    return noted(std::move(line), trait, [&] {
        return rollTrait(m_dice, trait, fighter(who).wildCard,
                         modifier + traitModifier(fighter(who), vitals(who), *m_rules));
    });
}

void Referee::dealToHand(int first) {
    const Contingent& contingent = m_fight.contingentOf(first);
    const int end = first + (fighter(first).wildCard ? 1 : contingent.count);
    const auto members = std::views::iota(first, std::min(end, static_cast<int>(m_fight.combatants.size())));
    const bool isDealt = std::ranges::any_of(members, [this](int who) { return m_fight.stands(who); });
    const auto card = isDealt ? std::optional(m_fight.deck.dealTo(fighter(first), m_dice)) : std::nullopt;
    const bool isJoker = card && card->isJoker();
    for (const int who : members) {
        at(who).card = card;
        at(who).hasDoubled = false;
        vitals(who).hasJoker = isJoker;
    }
    if (!isJoker) {
        return;
    }
    note({.deed = Deed::Joker, .who = first});
    for (int who = 0; m_fight.has(who); ++who) {
        if (m_fight.contingentOf(who).side == contingent.side && fighter(who).wildCard) {
            vitals(who).bennies = std::min(vitals(who).bennies + 1, highestOf(Counter::Bennies, fighter(who)));
        }
    }
}

TrackedFight startFight(std::string name, Lineup lineup, Random random, const FightRules& rules) {
    Referee referee({.name = std::move(name), .random = random}, rules);
    referee.perform(Reinforce{std::move(lineup)});
    referee.deal();
    return std::move(referee).finish();
}

std::expected<TrackedFight, FightRefusal> act(TrackedFight fight, const FightAction& action, const FightRules& rules) {
    using Refused = Referee::Refused;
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
