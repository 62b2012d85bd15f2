#include "core/campaign/state/waiting.h"

namespace heldenhaus {

std::vector<Waiting> waitingIn(const Campaign& campaign) {
    std::vector<Waiting> all;
    for (const House& house : campaign.houses) {
        for (int place = 0; const Matter& matter : house.matters) {
            if (matter.day <= campaign.day) {
                all.emplace_back(WaitingMatter{&house, &matter, place++});
            }
        }
    }
    for (const HouseFight& fight : campaign.houseFights) {
        if (const House* house = findBy(campaign.houses, &House::id, fight.house)) {
            all.emplace_back(WaitingFight{house, &fight});
        }
    }
    for (const Bounty& bounty : campaign.bounties) {
        if (bounty.house.empty() &&
            (bounty.isForPlayers || (bounty.isThreat && takerOf(campaign, bounty.id) == nullptr))) {
            all.emplace_back(&bounty);
        }
    }
    for (const Delivery& delivery : campaign.deliveries) {
        all.emplace_back(&delivery);
    }
    return all;
}

int waitingAt(const House& house, const Campaign& campaign) {
    return static_cast<int>(
        std::ranges::count_if(house.matters, [&](const Matter& each) { return each.day <= campaign.day; }) +
        std::ranges::count(campaign.houseFights, house.id, &HouseFight::house));
}

} // namespace heldenhaus
