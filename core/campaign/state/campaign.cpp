#include "core/campaign/state/campaign.h"

#include "core/base/algorithms.h"

#include <set>

namespace heldenhaus {

Outlook outlookOf(const House& house, const Campaign& campaign) {
    return outlookOf(house, campaign.day, campaign.rules->calendar, campaign.rules->household, stakesOf(campaign));
}

std::vector<const Adventurer*> lodgersOf(const Campaign& campaign, const BuildingId& building) {
    std::vector<const Adventurer*> lodgers;
    for (const Adventurer& each : campaign.adventurers) {
        if (each.errand.state == Activity::Lodging && each.errand.building == building) {
            lodgers.push_back(&each);
        }
    }
    return lodgers;
}

const Adventurer* takerOf(const Campaign& campaign, const BountyId& bounty) {
    return findIf(campaign.adventurers, [&](const Adventurer& each) { return each.errand.bounty == bounty; });
}

std::vector<const Bounty*> openBounties(const Campaign& campaign) {
    std::set<std::string_view> taken;
    for (const Adventurer& each : campaign.adventurers) {
        taken.insert(each.errand.bounty.str());
    }
    std::vector<const Bounty*> open;
    for (const Bounty& bounty : campaign.bounties) {
        if (!bounty.isForPlayers && !taken.contains(bounty.id.str())) {
            open.push_back(&bounty);
        }
    }
    return open;
}

bool welcomes(const Building& building, const AdventurerClass& ownClass, const TownRules& rules) {
    return building.stands() &&
           (building.type == ownClass.building || rules.buildingTypes.find(building.type)->lodgesAll);
}

std::string nextIdIn(Campaign& campaign, std::string_view kind) {
    return std::string(kind) + '-' + std::to_string(++campaign.lastNumber);
}

void numberNotables(Campaign& campaign) {
    for (std::size_t index = 0; index < campaign.houses.size(); ++index) {
        if (findBy(campaign.houses[index].notables, &Notable::id, NotableId()) == nullptr) {
            continue;
        }
        for (Notable& notable : campaign.houses.edit(index).notables) {
            if (notable.id.empty()) {
                notable.id = NotableId("notable-" + std::to_string(++campaign.lastNotableNumber));
            }
        }
    }
}

int yearsBehind(const Campaign& campaign, RealDay today) {
    return campaign.liveClock && today > *campaign.liveClock ? static_cast<int>((today - *campaign.liveClock).count())
                                                             : 0;
}

} // namespace heldenhaus
