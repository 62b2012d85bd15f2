#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/rule_check.h"

namespace heldenhaus {

/// Counts beds and taken bounties as it goes through the roster.
class ErrandCheck {
public:
    ErrandCheck(const Campaign& campaign, const TownRules& rules) : m_campaign(&campaign), m_rules(&rules) {}

    CampaignFault faultIn(const Adventurer& each) {
        return faultInPost(each)
            .or_else([&] { return faultInState(each); })
            .or_else([&] { return faultInBuilding(each); })
            .or_else([&] { return faultInTask(each); });
    }

private:
    [[nodiscard]] CampaignFault faultInPlace(std::string_view key, const BuildingId& id,
                                             const Adventurer* guest) const {
        const Building* place = findBy(m_campaign->buildings, &Building::id, id);
        if (place == nullptr) {
            return firstFailed({{key, false, BrokenRule::UnknownBuilding, id.str()}});
        }
        return firstFailed({
            {key, place->stands(), BrokenRule::InRuin, place->name},
            {key, guest == nullptr || welcomes(*place, classOf(*guest, *m_rules), *m_rules), BrokenRule::NotWelcome,
             place->name},
        });
    }

    [[nodiscard]] CampaignFault faultInPost(const Adventurer& each) const {
        if (each.post.empty()) {
            return std::nullopt;
        }
        return firstFailed({{"post", classOf(each, *m_rules).duty == Duty::Guarding, BrokenRule::PostOfNoGuard}})
            .or_else([&] { return faultInPlace("post", each.post, &each); });
    }

    [[nodiscard]] CampaignFault faultInState(const Adventurer& each) const {
        using enum BrokenRule;
        const Duty duty = classOf(each, *m_rules).duty;
        return firstFailed({
            {"errand.state", !each.isAway() || duty == Duty::Bounties, AwayAgainstDuty},
            {"errand.state", each.errand.state != Activity::Repairing || duty == Duty::Building, RepairsAgainstDuty},
            {"errand.state", each.errand.state != Activity::Patrolling || !each.post.empty(), PatrolsWithoutPost},
        });
    }

    CampaignFault faultInBuilding(const Adventurer& each) {
        constexpr std::string_view key = "errand.building";
        const BuildingId& id = each.errand.building;
        if (each.errand.state == Activity::Repairing) {
            return faultInPlace(key, id, nullptr);
        }
        if (each.errand.state != Activity::Lodging) {
            return firstFailed({{key, id.empty(), BrokenRule::BuildingWithoutUse}});
        }
        return faultInPlace(key, id, &each).or_else([&] {
            return firstFailed({{key, each.post.empty() || each.post == id, BrokenRule::LodgesAwayFromPost},
                                {key, ++m_lodgers[id] <= m_rules->beds, BrokenRule::TooManyLodgers, m_rules->beds}});
        });
    }

    CampaignFault faultInTask(const Adventurer& each) {
        using enum BrokenRule;
        const Errand& errand = each.errand;
        const bool isFree = errand.bounty.empty();
        return firstFailed({
            {"errand.bounty", isFree || each.isAway(), BountyInTown},
            {"errand.bounty", isFree || findBy(m_campaign->bounties, &Bounty::id, errand.bounty) != nullptr,
             UnknownBounty, errand.bounty.str()},
            {"errand.bounty", isFree || m_taken.insert(errand.bounty).second, BountyTakenTwice},
            {"errand.enemy", errand.state != Activity::Fighting || m_rules->enemies.find(errand.enemy) != nullptr,
             UnknownEnemy, errand.enemy.str()},
        });
    }

    const Campaign* m_campaign;
    const TownRules* m_rules;
    std::map<BuildingId, int> m_lodgers;
    std::set<BountyId> m_taken;
};

} // namespace heldenhaus
