#include "core/campaign/campaign_edit.h"
#include "core/campaign/foe_danger.h"
#include "core/generator/bestiary.h"

namespace heldenhaus {

CampaignVerdict CampaignEdit::perform(const PutBounty& step) {
    Bounty bounty = step.bounty;
    if (auto objection = firstObjection(
            {setName(bounty.name, {}), checkAmount("reward", bounty.reward), checkRange("fame", bounty.fame, 0, 1),
             checkRange("danger", bounty.danger, 0, 1), checkRange("distance", bounty.distance, 0, Bounty::farthest),
             bounty.enemy.empty() ? std::nullopt : resolveName(rules().enemies, bounty.enemy)})) {
        return objection;
    }
    const auto danger = bounty.creature.empty() ? dangerOf(bounty, rules())
                                                : dangerOf(bounty.creature, std::max(1, bounty.count), rules().economy);
    if (auto objection =
            firstObjection({danger ? std::nullopt : refuse(CampaignReason::UnknownName, bounty.creature.str()),
                            checkRange("count", bounty.count, 1, mostCombatants),
                            checkRange("deadline", bounty.deadline.value_or(0), 0, Campaign::lastDay)})) {
        return objection;
    }
    bounty.danger = danger.value_or(0);
    if (const Adventurer* taker = takerOf(m_campaign, bounty.id);
        !bounty.id.empty() && bounty.isForPlayers && taker != nullptr) {
        return refuse(CampaignReason::Away, taker->name);
    }
    if (bounty.id.empty()) {
        bounty.id = BountyId(nextId("bounty"));
        record(m_campaign, {.event = Event::BountyPosted, .subject = bounty.name, .reward = bounty.reward});
        m_campaign.bounties.push_back(std::move(bounty));
        return std::nullopt;
    }
    const auto found = named(m_campaign.bounties, bounty.id);
    if (!found) {
        return found.error();
    }
    Bounty& old = **found;
    bounty.id = old.id;
    bounty.unknown = old.unknown;
    old = std::move(bounty);
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const RemoveBounty& step) {
    const auto found = named(m_campaign.bounties, step.bounty);
    if (!found) {
        return found.error();
    }
    const Bounty bounty = **found;
    for (Adventurer& each : m_campaign.adventurers) {
        if (each.errand.bounty != bounty.id) {
            continue;
        }
        int fromTown = travelDays(bounty, rules());
        if (each.errand.state == Activity::MovingToBounty) {
            fromTown -= each.errand.daysLeft;
        } else if (each.errand.state == Activity::Returning) {
            fromTown = each.errand.daysLeft;
        }
        each.errand = {.state = Activity::Returning, .daysLeft = std::max(1, fromTown)};
    }
    std::erase(m_campaign.bounties, bounty);
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const SolveBounty& step) {
    const auto found = named(m_campaign.bounties, step.bounty);
    if (!found) {
        return found.error();
    }
    const Bounty bounty = **found;
    record(m_campaign, {.event = Event::BountySolved, .subject = bounty.name, .reward = bounty.reward});
    return firstObjection({payFromTown(bounty.reward), perform(RemoveBounty{bounty.id})});
}

CampaignVerdict CampaignEdit::addEncounterWith(const std::string& name, const std::string& notes,
                                               const CreatureId& creature, int count, Language language) {
    const BestiaryEntry* entry = findCreature(creature.str());
    if (entry == nullptr) {
        return refuse(CampaignReason::NoCreature, name);
    }
    return perform(
        PutEncounter{{.name = name,
                      .notes = notes,
                      .members = {{.who = {builtInCreature(*entry, language), builtInFightRules()}, .count = count}}}});
}

CampaignVerdict CampaignEdit::perform(const OpenAsEncounter& step) {
    const auto found = named(m_campaign.bounties, step.bounty);
    if (!found) {
        return found.error();
    }
    const Bounty bounty = **found;
    const Enemy* enemy = rules().enemies.find(bounty.enemy);
    return addEncounterWith(bounty.name, bounty.text,
                            bounty.creature.empty() && enemy != nullptr ? enemy->creature : bounty.creature,
                            bounty.count, step.language);
}

} // namespace heldenhaus
