#include "core/campaign/hand_back.h"

#include "core/campaign/house/stake_steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/step_checks.h"

namespace heldenhaus {

CampaignVerdict endAndHandBack(CampaignEdit& edit, const EndFight& step) {
    Campaign& campaign = edit.campaign;
    const EncounterId encounter = campaign.fight ? campaign.fight->encounter : EncounterId();
    if (auto objection = perform(edit, step); objection || encounter.empty() || step.outcome == FightEnding::Fled) {
        return objection;
    }
    const FightIssue issue = step.outcome == FightEnding::Won ? FightIssue::Won : FightIssue::Lost;
    const Bounty* bounty = findBy(campaign.bounties, &Bounty::encounter, encounter);
    const BountyId id = bounty != nullptr ? bounty->id : BountyId();
    settleHouseFights(edit, encounter, id, issue);
    bounty = findBy(campaign.bounties, &Bounty::id, id);
    return bounty != nullptr && stakesOf(campaign) != nullptr ? settleBounty(edit, *bounty, issue) : std::nullopt;
}

CampaignVerdict solveAndHandBack(CampaignEdit& edit, const SolveBounty& step) {
    const auto found = named(std::as_const(edit.campaign.bounties), step.bounty);
    if (!found) {
        return found.error();
    }
    const Bounty bounty = **found;
    if (auto objection = perform(edit, bounty, step)) {
        return objection;
    }
    settleHouseFights(edit, {}, bounty.id, step.issue);
    if (const Bounty* left = findBy(edit.campaign.bounties, &Bounty::id, bounty.id);
        left != nullptr && !bounty.house.empty()) {
        return perform(edit, *left, RemoveBounty());
    }
    return std::nullopt;
}

} // namespace heldenhaus
