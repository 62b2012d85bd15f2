#include "core/campaign/town/band.h"

#include "core/base/algorithms.h"

namespace heldenhaus {
namespace {

template <class E> Catalogue<E> withKept(const Setting* setting, const Catalogue<E>& kept) {
    Catalogue<E> entries = setting != nullptr ? setting->of<E>() : Catalogue<E>();
    for (const auto& entry : kept) {
        if (entries.find(entry->id) == nullptr) {
            entries.put(entry);
        }
    }
    return entries;
}

} // namespace

Catalogue<CombatItem> combatItemsOf(const Campaign& campaign, const Setting* setting) {
    return withKept(setting, campaign.keptItems);
}

Catalogue<BandTrait> bandTraitsOf(const Campaign& campaign, const Setting* setting) {
    return withKept(setting, campaign.keptTraits);
}

bool countsFor(const Adventurer& adventurer, const BandTrait& trait) {
    return contains(trait.classes, adventurer.vocation) || contains(adventurer.bandTraits, trait.id);
}

std::vector<BandTraitState> bandTraitStates(const Campaign& campaign, const Setting* setting) {
    std::vector<BandTraitState> states;
    for (const auto& trait : bandTraitsOf(campaign, setting)) {
        BandTraitState& state = states.emplace_back(BandTraitState{.trait = trait});
        state.heads = static_cast<int>(std::ranges::count_if(
            campaign.adventurers, [&](const Adventurer& each) { return each.inBand && countsFor(each, *trait); }));
        for (const BandTier& tier : trait->tiers) {
            if (tier.count <= state.heads && (state.tier == nullptr || tier.count > state.tier->count)) {
                state.tier = &tier;
            }
        }
    }
    return states;
}

ProfileRequest profileRequestFor(const Adventurer& adventurer, const Loadout& loadout,
                                 const Catalogue<CombatItem>& items, const std::vector<BandTraitState>& traits,
                                 const TownRules& rules) {
    ProfileRequest request{
        .unit = unitOf(adventurer, rules), .stars = loadout.stars, .role = classOf(adventurer, rules).role};
    for (const CombatItemId& id : loadout.items) {
        if (const CombatItem* item = items.find(id)) {
            request.items.push_back({.name = item->name, .numbers = item->bonuses});
        }
    }
    for (const BandTraitState& state : traits) {
        if (adventurer.inBand && state.tier != nullptr) {
            request.traits.push_back({.name = state.trait->name, .numbers = state.tier->variables});
        }
    }
    return request;
}

} // namespace heldenhaus
