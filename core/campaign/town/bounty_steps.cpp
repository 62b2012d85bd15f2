#include "core/campaign/party/steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/heroes.h"
#include "core/campaign/town/foe_danger.h"
#include "core/campaign/town/steps.h"
#include "core/campaign/town/threats.h"
#include "core/campaign/town/town_life.h"

namespace heldenhaus {
namespace {

bool isPaidByTown(const Bounty& bounty) { return bounty.patron.empty() && bounty.house.empty(); }

std::string notesOf(const Bounty& bounty) {
    return bounty.text + (bounty.text.empty() || bounty.complication.empty() ? "" : "\n") + bounty.complication;
}

} // namespace

CampaignVerdict perform(CampaignEdit& edit, const PutBounty& step) {
    Bounty bounty = step.bounty;
    if (auto objection = firstObjection(
            {setName(bounty.name, {}), checkAmount("reward", bounty.reward), checkRange("fame", bounty.fame, 0, 1),
             checkRange("danger", bounty.danger, 0, 1), checkRange("distance", bounty.distance, 0, Bounty::farthest),
             bounty.enemy.empty() ? std::nullopt : resolveName(edit.rules().enemies, bounty.enemy)})) {
        return objection;
    }
    if (!step.foes.empty()) {
        if (auto objection =
                perform(edit, PutEncounter{{.name = bounty.name, .notes = notesOf(bounty), .members = step.foes}})) {
            return objection;
        }
        bounty.encounter = edit.campaign.encounters.back().id;
        bounty.creature = {};
    }
    if (!bounty.encounter.empty()) {
        const auto encounter = named(std::as_const(edit.campaign.encounters), bounty.encounter);
        if (!encounter) {
            return encounter.error();
        }
        bounty.encounter = (*encounter)->id;
        bounty.danger = FoeDangers::of((*encounter)->members, edit.rules().economy);
    }
    const auto danger =
        bounty.creature.empty()
            ? dangerOf(bounty, edit.rules())
            : FoeDangers(*edit.library).of(bounty.creature, std::max(1, bounty.count), edit.rules().economy);
    if (auto objection =
            firstObjection({danger ? std::nullopt : refuse(CampaignReason::UnknownName, bounty.creature.str()),
                            checkRange("count", bounty.count, 1, mostCombatants),
                            checkRange("deadline", bounty.deadline.value_or(0), 0, Campaign::lastDay)})) {
        return objection;
    }
    bounty.danger = danger.value_or(0);

    if (bounty.id.empty()) {
        bounty.id = BountyId(nextIdIn(edit.campaign, "bounty"));
        record(edit.campaign, {.occasion = Occasion::BountyPosted, .subject = bounty.name, .reward = bounty.reward});
        edit.campaign.bounties.add(std::move(bounty));
        return std::nullopt;
    }
    const auto found = named(edit.campaign.bounties, bounty.id);
    if (!found) {
        return found.error();
    }
    Bounty& old = **found;
    if (const Adventurer* taker = takerOf(edit.campaign, old.id); bounty.isForPlayers && taker != nullptr) {
        return refuse(TownReason::Away, taker->name);
    }
    bounty.id = old.id;
    bounty.unknown = old.unknown;
    bounty.house = old.house;
    // Other foes need another encounter.
    if (!bounty.creature.empty() && (bounty.creature != old.creature || bounty.count != old.count)) {
        bounty.encounter = {};
    }
    old = std::move(bounty);
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const Bounty& bounty, const RemoveBounty& /*step*/) {
    for (Adventurer& each : edit.campaign.adventurers.editAll()) {
        if (each.errand.bounty != bounty.id) {
            continue;
        }
        int fromTown = travelDays(bounty, edit.rules());
        if (each.errand.state == Activity::MovingToBounty) {
            fromTown -= each.errand.daysLeft;
        } else if (each.errand.state == Activity::Returning) {
            fromTown = each.errand.daysLeft;
        }
        each.errand = {.state = Activity::Returning, .daysLeft = std::max(1, fromTown)};
    }
    return removeNamed(edit.campaign.bounties, bounty.id);
}

CampaignVerdict settleBounty(CampaignEdit& edit, const Bounty& bounty, FightIssue issue) {
    Campaign& campaign = edit.campaign;
    const StakeRules* stakes = stakesOf(campaign);
    if (issue == FightIssue::Won) {
        const Money fromTown =
            campaign.hasEconomy && isPaidByTown(bounty) ? std::min(bounty.reward, campaign.treasury) : Money{};
        const Money reward = campaign.hasEconomy && isPaidByTown(bounty) ? fromTown : bounty.reward;
        campaign.treasury += -fromTown;
        record(campaign, {.occasion = Occasion::BountySolved, .subject = bounty.name, .reward = reward});
        if (stakes != nullptr && reward > Money{}) {
            deliver(campaign,
                    {.from = sameInBoth(bounty.name), .keepsake = {.kind = KeepsakeKind::Cash, .cash = reward}});
        }
        return perform(edit, bounty, RemoveBounty());
    }
    if (issue == FightIssue::Lost) {
        record(campaign, {.occasion = Occasion::HeroesBeaten, .subject = bounty.name});
    }
    if (stakes == nullptr || !bounty.house.empty()) {
        return std::nullopt;
    }
    Bounty& left = **named(campaign.bounties, bounty.id);
    return worsen(campaign, left, *stakes) ? perform(edit, left, RemoveBounty()) : std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const Bounty& bounty, const SolveBounty& step) {
    if (step.issue == FightIssue::Won && isPaidByTown(bounty) && edit.campaign.hasEconomy &&
        bounty.reward > edit.campaign.treasury) {
        return payFromTown(edit, bounty.reward);
    }
    return settleBounty(edit, bounty, step.issue);
}

CampaignVerdict perform(CampaignEdit& edit, Bounty& bounty, const OpenAsEncounter& step) {
    if (findBy(edit.campaign.encounters, &Encounter::id, bounty.encounter) != nullptr) {
        return std::nullopt;
    }
    const Enemy* enemy = edit.rules().enemies.find(bounty.enemy);
    const CreatureId& creature = bounty.creature.empty() && enemy != nullptr ? enemy->creature : bounty.creature;
    const CampaignVerdict objection =
        perform(edit, AddEncounter{.encounter = {.name = bounty.name, .notes = notesOf(bounty)},
                                   .members = {{.creature = creature.str(), .count = bounty.count}},
                                   .language = step.language});
    if (!objection && stakesOf(edit.campaign) != nullptr) {
        bounty.encounter = edit.campaign.encounters.back().id;
    }
    return objection;
}

} // namespace heldenhaus
