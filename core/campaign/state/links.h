#pragma once

#include "core/campaign/state/campaign.h"

namespace heldenhaus {

/// Calls `visit(name, link)` for everyone in the campaign who is linked to an archetype's file. The link can be changed
/// unless the campaign is const. A bundled archetype, whose link begins with `:/`, is no file.
template <class C, class Visitor>
    requires std::same_as<std::remove_const_t<C>, Campaign>
void forEachLink(C& campaign, const Visitor& visit) {
    const auto visitAll = [&](auto& list, const auto& visitOne) {
        if constexpr (requires { list.editAll(); }) {
            for (const auto each : list.editAll()) {
                visitOne(each.get());
            }
        } else {
            std::for_each(list.begin(), list.end(), visitOne);
        }
    };
    const auto named = [&](const std::string& name, auto& link) {
        if (!link.empty() && !link.starts_with(":/")) {
            visit(name, link);
        }
    };
    const auto linked = [&](auto& each) { named(each.name, each.archetype); };
    visitAll(campaign.party, linked);
    visitAll(campaign.adventurers, linked);
    visitAll(campaign.fallen, linked);
    visitAll(campaign.family.people, linked);
    visitAll(campaign.deliveries, [&](auto& each) { named(each.from.in(campaign.language), each.hero); });
    visitAll(campaign.houses, [&](auto& house) {
        named(house.owner.empty() ? house.name : house.owner, house.archetype);
        visitAll(house.notables, linked);
    });
}

} // namespace heldenhaus
