#include "core/campaign/party/steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/town/foe_danger.h"
#include "core/campaign/town/steps.h"
#include "core/campaign/town/town_life.h"

namespace heldenhaus {

CampaignVerdict perform(CampaignEdit& edit, const PutBounty& step) {
    Bounty bounty = step.bounty;
    if (auto objection = firstObjection(
            {setName(bounty.name, {}), checkAmount("reward", bounty.reward), checkRange("fame", bounty.fame, 0, 1),
             checkRange("danger", bounty.danger, 0, 1), checkRange("distance", bounty.distance, 0, Bounty::farthest),
             bounty.enemy.empty() ? std::nullopt : resolveName(edit.rules().enemies, bounty.enemy)})) {
        return objection;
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

CampaignVerdict perform(CampaignEdit& edit, const Bounty& bounty, const SolveBounty& /*step*/) {
    record(edit.campaign, {.occasion = Occasion::BountySolved, .subject = bounty.name, .reward = bounty.reward});
    return firstObjection({payFromTown(edit, bounty.reward), perform(edit, bounty, RemoveBounty())});
}

CampaignVerdict perform(CampaignEdit& edit, const Bounty& bounty, const OpenAsEncounter& step) {
    const Enemy* enemy = edit.rules().enemies.find(bounty.enemy);
    const CreatureId& creature = bounty.creature.empty() && enemy != nullptr ? enemy->creature : bounty.creature;
    return perform(edit, AddEncounter{.encounter = {.name = bounty.name, .notes = bounty.text},
                                      .members = {{.creature = creature.str(), .count = bounty.count}},
                                      .language = step.language});
}

} // namespace heldenhaus
