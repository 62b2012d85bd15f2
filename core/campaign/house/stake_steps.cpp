#include "core/campaign/house/stake_steps.h"

#include "core/campaign/house/house_steps.h"
#include "core/campaign/house/reasons.h"
#include "core/campaign/party/steps.h"
#include "core/campaign/state/chronicle.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/heroes.h"
#include "core/campaign/state/step_checks.h"
#include "core/campaign/town/steps.h"
#include "core/household/benefits.h"

namespace heldenhaus {

CampaignVerdict perform(CampaignEdit& edit, House& house, const Renovate& /*step*/) {
    const StakeRules* stakes = stakesOf(edit.campaign);
    if (stakes == nullptr || house.condition == topScore) {
        return refuse(HouseReason::NotNow);
    }
    const Money price = scaled(stakes->renovationPrice, house, edit.household());
    if (auto objection = pay(edit, house, price, Booking::Renovation, {})) {
        return objection;
    }
    ChronicleEntry entry{.occasion = Occasion::Renovated, .money = -price};
    Fallout work;
    work.changes[HouseValue::Condition] = stakes->renovationPoints;
    HouseFate(edit.campaign, house).bear(work, {}, {}, entry);
    record(edit.campaign, house, std::move(entry));
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const PrepareHouseFight& step) {
    Campaign& campaign = edit.campaign;
    HouseFight* fight = findBy(campaign.houseFights, &HouseFight::id, step.fight);
    if (fight == nullptr) {
        return refuse(CampaignReason::UnknownName, step.fight.str());
    }
    if (const Bounty* bounty = findBy(campaign.bounties, &Bounty::id, fight->bounty)) {
        fight->encounter = bounty->encounter.empty() ? fight->encounter : bounty->encounter;
    }
    if (findBy(campaign.encounters, &Encounter::id, fight->encounter) != nullptr) {
        return std::nullopt;
    }
    const CampaignVerdict objection = perform(
        edit,
        AddEncounter{.encounter = {.name = fight->foes.name.in(step.language), .notes = fight->story.in(step.language)},
                     .members = {{.creature = fight->foes.creature.str(), .count = fight->foes.count}},
                     .language = step.language});
    fight->encounter = objection ? EncounterId() : campaign.encounters.back().id;
    if (const Bounty* bounty = findBy(campaign.bounties, &Bounty::id, fight->bounty)) {
        campaign.bounties.edit(*bounty).encounter = fight->encounter;
    }
    return objection;
}

void settleHouseFights(CampaignEdit& edit, const EncounterId& encounter, const BountyId& bounty, FightIssue issue) {
    std::vector<HouseFightId> meant;
    for (const HouseFight& each : edit.campaign.houseFights) {
        if ((!encounter.empty() && each.encounter == encounter) || (!bounty.empty() && each.bounty == bounty)) {
            meant.push_back(each.id);
        }
    }
    for (const HouseFightId& id : meant) {
        perform(edit, SettleHouseFight{id, issue});
    }
}

CampaignVerdict perform(CampaignEdit& edit, const SettleHouseFight& step) {
    Campaign& campaign = edit.campaign;
    const HouseFight* found = findBy(campaign.houseFights, &HouseFight::id, step.fight);
    if (found == nullptr) {
        return refuse(CampaignReason::UnknownName, step.fight.str());
    }
    const HouseFight fight = *found;
    std::erase(campaign.houseFights, fight);
    if (const auto house = named(campaign.houses, fight.house)) {
        HouseFate(campaign, **house).settle(fight, step.issue);
    }
    const Bounty* bounty = findBy(campaign.bounties, &Bounty::id, fight.bounty);
    if (bounty == nullptr) {
        return std::nullopt;
    }
    return step.issue == FightIssue::Won ? settleBounty(edit, *bounty, step.issue)
                                         : perform(edit, *bounty, RemoveBounty());
}

CampaignVerdict perform(CampaignEdit& edit, const DropDelivery& step) {
    std::vector<Delivery>& all = edit.campaign.deliveries;
    if (auto objection = checkRange("delivery", step.index + 1, 1, static_cast<double>(all.size()))) {
        return objection;
    }
    all.erase(all.begin() + step.index);
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const FollowFile& step) {
    relink(edit.campaign, step.from, step.to);
    return checkText(step.to);
}

} // namespace heldenhaus
