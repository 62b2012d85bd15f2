#pragma once

#include "core/bundled/bundled.h"
#include "core/campaign/apply.h"
#include "core/files/campaign/town_rules_file.h"

namespace heldenhaus::tests {

/// All seven buildings, twenty repeating bounties, and as many of each class.
inline Campaign busyTown(int adventurers, Campaign campaign = newCampaign(builtInLibrary(), {}, 1)) {
    const TownRules& rules = builtInTownRules();
    const auto take = [&](const CampaignStep& step) {
        campaign = heldenhaus::apply(campaign, step, builtInLibrary()).value();
    };
    for (const auto& type : rules.buildingTypes) {
        take(AddBuilding{type->id.str(), type->id});
    }
    for (const auto& vocation : rules.classes) {
        take(Recruit{.vocation = vocation->id, .count = adventurers / static_cast<int>(rules.classes.size())});
    }
    for (int place = 0; place < 20; ++place) {
        take(PutBounty{{.name = "Bounty " + std::to_string(place),
                        .kind = static_cast<BountyKind>(place % 3),
                        .reward = whole<Money>(100 + (20 * place)),
                        .fame = 0.5,
                        .danger = place / 20.0,
                        .distance = 5.0 + place,
                        .repeats = true}});
    }
    return campaign;
}

/// Each house has servants, an income and a married couple, and events are on.
inline Campaign townOfHouses(int houses) {
    Campaign campaign = newCampaign(builtInLibrary(), {}, 1);
    const auto take = [&](const CampaignStep& step) {
        campaign = heldenhaus::apply(campaign, step, builtInLibrary()).value();
    };
    for (int place = 0; place < houses; ++place) {
        const std::string name = std::to_string(place);
        take(PutHouse{.name = name,
                      .type = HouseTypeId("town-house"),
                      .standing = OwnerStandingId("noble"),
                      .servants = place % 12,
                      .income = whole<Money>(200)});
        take(PutPerson{.name = "A" + name, .age = 25, .house = HouseId(name)});
        take(PutPerson{.name = "B" + name, .age = 25, .house = HouseId(name)});
        take(MatchStep{MatchAction::AddMarriage, PersonId("A" + name), PersonId("B" + name)});
    }
    return campaign;
}

} // namespace heldenhaus::tests
