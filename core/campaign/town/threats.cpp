#include "core/campaign/town/threats.h"

#include "core/campaign/state/chronicle.h"

namespace heldenhaus {

bool worsen(Campaign& campaign, Bounty& bounty, const StakeRules& stakes) {
    if (!std::exchange(bounty.isThreat, true)) {
        const int more = ((bounty.count * stakes.threatFoesPercent) + 99) / 100;
        bounty.count = std::clamp(more, 1, mostCombatants);
        bounty.reward = std::min(largest<Money>, percentOf(bounty.reward, stakes.threatRewardPercent));
        bounty.deadline = std::min(Campaign::lastDay, campaign.day + stakes.daysToFight);
        // The encounter stays as it was prepared, and a larger one is made when it is wanted.
        bounty.encounter = bounty.creature.empty() ? bounty.encounter : EncounterId();
        record(campaign, {.occasion = Occasion::ThreatGrew, .subject = bounty.name, .reward = bounty.reward});
        return false;
    }
    const Money loss = campaign.hasEconomy ? std::min(campaign.treasury, bounty.reward) : bounty.reward;
    campaign.treasury += campaign.hasEconomy ? -loss : Money{};
    record(campaign, {.occasion = Occasion::ThreatStruck, .subject = bounty.name, .reward = loss});
    if (!campaign.buildings.empty()) {
        Building& hit = campaign.buildings[campaign.random.next() % campaign.buildings.size()];
        if (hit.stands()) {
            // Only a raid makes a ruin.
            hit.condition = std::max(1, hit.condition - stakes.threatDamage);
            record(campaign, {.occasion = Occasion::RaidDamage, .subject = hit.name, .amount = hit.condition});
        }
    }
    return true;
}

} // namespace heldenhaus
