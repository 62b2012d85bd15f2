#include "core/campaign/party/steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/step_checks.h"

namespace heldenhaus {
namespace {

PartyReason reasonFor(LineupProblem problem) {
    switch (problem) {
    case LineupProblem::NoHeroes:
    case LineupProblem::CountOfZero: return PartyReason::NoHeroes;
    case LineupProblem::NoFoes: return PartyReason::NoFoes;
    case LineupProblem::TooMany: return PartyReason::TooManyCombatants;
    }
    std::unreachable();
}

/// After each action, so that nothing is lost when a fight is never ended.
void keepPartyInStep(Campaign& campaign, const TrackedFight& fight) {
    campaign.pool = fight.pool;
    for (int who = 0; fight.has(who); ++who) {
        if (const int member = fight.contingentOf(who).member;
            member != nobody && member < std::ssize(campaign.party)) {
            HeroState& state = campaign.party[static_cast<std::size_t>(member)].state;
            // To be taken off the list brings nobody back to life.
            const bool staysDead = state.isDead && fight.at(who).vitals.fate > Fate::Dead;
            state = fight.stateOf(who);
            state.isDead = state.isDead || staysDead;
        }
    }
}

/// Without a party the heroes come fresh to each fight, and so do the game master's Bennies.
int poolWithoutParty(const Lineup& lineup, const Campaign& campaign) {
    int heroes = 0;
    for (const Contingent& each : lineup) {
        heroes += each.side == Side::Heroes && each.who.fighter().wildCard ? each.count : 0;
    }
    return poolFor(heroes, campaign);
}

void takeWaitingHits(CampaignEdit& edit) {
    while (edit.campaign.fight && !edit.campaign.fight->pending.empty()) {
        perform(edit, ActInFight{DecideSoak{false}});
    }
}

} // namespace

CampaignVerdict perform(CampaignEdit& edit, const StartFight& step) {
    Campaign& campaign = edit.campaign;
    const auto found = named(std::as_const(campaign.encounters), step.encounter);
    if (!found) {
        return found.error();
    }
    const Encounter& encounter = **found;
    takeWaitingHits(edit);
    Lineup party = step.party;
    for (Contingent& hero : party) {
        if (hero.member != nobody && hero.member < std::ssize(campaign.party)) {
            hero.state = campaign.party[static_cast<std::size_t>(hero.member)].state;
        }
    }
    const Lineup lineup = lineupOf(encounter, party, campaign.settingRules);
    if (const auto problem = problemWith(lineup)) {
        return refuse(reasonFor(*problem));
    }
    TrackedFight& fight = campaign.fight.emplace(fightOf(encounter.name, lineup, {campaign.random.next()}));
    fight.pool = campaign.party.empty() ? std::max(campaign.pool, poolWithoutParty(lineup, campaign)) : campaign.pool;
    fight.encounter = encounter.id;
    fight.plan = encounter.plan;
    fight.revealed.assign(encounter.space.empty() ? 0 : 1, encounter.space);
    return step.cards.empty() ? perform(edit, ActInFight{NextRound(), step.answers})
                              : perform(edit, NamedAction{.action = NextRound(), .cards = step.cards});
}

CampaignVerdict perform(CampaignEdit& edit, const ActInFight& step) {
    if (!edit.campaign.fight) {
        return refuse(PartyReason::NoFight);
    }
    FightAction action = step.action;
    if (auto* more = std::get_if<Reinforce>(&action)) {
        more->newcomers = mustered(more->newcomers, edit.campaign.settingRules);
    }
    // A step cannot ask, so what is not given by now is rolled.
    Answers answers = step.answers;
    answers.habits = {};
    FightOutcome after = act(*std::move(edit.campaign.fight), action, edit.fightRules(), answers);
    if (!after) {
        return refuse(std::get<FightRefusal>(after.error()));
    }
    keepPartyInStep(edit.campaign, *after);
    edit.campaign.fight = *std::move(after);
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const NamedAction& step) {
    if (!edit.campaign.fight) {
        return refuse(PartyReason::NoFight);
    }
    const auto found = resolved(step, *edit.campaign.fight, edit.fightRules());
    return found ? perform(edit, ActInFight{found->first, found->second})
                 : refuse(CampaignReason::UnknownName, found.error().name, found.error().known);
}

CampaignVerdict perform(CampaignEdit& edit, const EndFight& step) {
    Campaign& campaign = edit.campaign;
    if (!campaign.fight) {
        return refuse(PartyReason::NoFight);
    }
    takeWaitingHits(edit);
    campaign.fight.reset();
    if (!step.line.empty()) {
        campaign.chronicle.add({.day = campaign.day, .occasion = Occasion::Own, .text = step.line, .log = step.log});
    }
    return std::nullopt;
}

} // namespace heldenhaus
