#pragma once

#include "core/campaign/campaign.h"

namespace heldenhaus {

/// Calls `visit(name, link)` for everyone in the campaign who is linked to an archetype's file. The link can be changed
/// unless the campaign is const. A bundled archetype, whose link begins with `:/`, is no file.
template <class C, class Visitor>
    requires std::same_as<std::remove_const_t<C>, Campaign>
void forEachLink(C& campaign, const Visitor& visit) {
    const auto visitAll = [&](auto& list) {
        for (auto& each : list) {
            if (!each.archetype.empty() && !each.archetype.starts_with(":/")) {
                visit(each.name, each.archetype);
            }
        }
    };
    visitAll(campaign.party);
    visitAll(campaign.adventurers);
    visitAll(campaign.fallen);
    visitAll(campaign.family.people);
    for (auto& house : campaign.houses) {
        if (!house.archetype.empty()) {
            visit(house.owner.empty() ? house.name : house.owner, house.archetype);
        }
        visitAll(house.notables);
    }
}

} // namespace heldenhaus
