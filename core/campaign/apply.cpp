#include "core/campaign/apply.h"

#include "core/campaign/hand_back.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/heroes.h"
#include "core/campaign/state/places.h"
#include "core/campaign/town/band.h"

namespace heldenhaus {

namespace {

template <class T, class Step> CampaignVerdict performOn(CampaignEdit& edit, const Found<T>& found, const Step& step) {
    return found ? perform(edit, **found, step) : found.error();
}

/// A handler that takes a house, an adventurer, a building or a bounty gets the one that its step names.
template <class Step> CampaignVerdict dispatch(CampaignEdit& edit, const Step& step) {
    if constexpr (std::is_same_v<Step, EndFight>) {
        return endAndHandBack(edit, step);
    } else if constexpr (std::is_same_v<Step, SolveBounty>) {
        return solveAndHandBack(edit, step);
    } else if constexpr (requires(House& house) { perform(edit, house, step); }) {
        return performOn(edit, named(edit.campaign.houses, step.house), step);
    } else if constexpr (requires(Adventurer& adventurer) { perform(edit, adventurer, step); }) {
        return performOn(edit, named(edit.campaign.adventurers, step.who), step);
    } else if constexpr (requires(Building& building) { perform(edit, building, step); }) {
        return performOn(edit, named(edit.campaign.buildings, step.building), step);
    } else if constexpr (requires(Bounty& bounty) { perform(edit, bounty, step); }) {
        return performOn(edit, named(edit.campaign.bounties, step.bounty), step);
    } else {
        return perform(edit, step);
    }
}

/// For when the setting is missing.
void keepEntriesInUse(Campaign& campaign, const Setting* setting) {
    const Catalogue<CombatItem> items = combatItemsOf(campaign, setting);
    const Catalogue<BandTrait> traits = bandTraitsOf(campaign, setting);
    campaign.keptItems = {};
    campaign.keptTraits = {};
    for (const auto& item : items) {
        if (std::ranges::any_of(campaign.adventurers, [&](const Adventurer& each) {
                return contains(each.loadout.items, item->id) || contains(each.alternative.items, item->id);
            })) {
            campaign.keptItems.put(item);
        }
    }
    for (const auto& trait : traits) {
        if (std::ranges::any_of(campaign.adventurers,
                                [&](const Adventurer& each) { return countsFor(each, *trait); })) {
            campaign.keptTraits.put(trait);
        }
    }
}

void tidyUp(Campaign& campaign, const Campaign& before) {
    numberNotables(campaign);
    if (stakesOf(campaign) != nullptr) {
        deliverNewAges(campaign, before);
    }
    trimChronicle(campaign);
    forgetLostPlaces(campaign);
    for (std::size_t index = 0; index < campaign.houses.size(); ++index) {
        if (hasLongRecords(campaign.houses[index], campaign.rules->household)) {
            trimRecords(campaign.houses.edit(index), campaign.rules->household);
        }
    }
    campaign.adventurers.shareWith(before.adventurers);
    campaign.houses.shareWith(before.houses);
    campaign.family.people.shareWith(before.family.people);
}

} // namespace

Campaign newCampaign(const Library& library, const SettingId& setting, std::uint64_t seed) {
    return {.setting = setting, .random = {seed}, .rules = library.rulesOf(setting).town};
}

CampaignOutcome apply(const Campaign& campaign, const CampaignStep& step, const Library& library, Confirmed confirmed) {
    const auto* options = std::get_if<SetCampaignOptions>(std::get_if<GeneralStep>(&step));
    const Setting* setting =
        library.find(options != nullptr ? options->setting.value_or(campaign.setting) : campaign.setting).get();
    CampaignEdit edit{.campaign = campaign, .library = &library, .setting = setting, .confirmed = confirmed};
    Campaign& changed = edit.campaign;
    if (setting != nullptr) {
        changed.family.settingLimits = settingAgeLimits(changed.family, &setting->constants);
        changed.currency = changed.own.hasCurrency ? changed.currency : setting->constants.currency;
    }
    if (auto objection = visitStep([&](const auto& what) { return dispatch(edit, what); }, step)) {
        return std::unexpected(*std::move(objection));
    }
    if (std::max({changed.adventurers.size(), changed.buildings.size(), changed.bounties.size(), changed.houses.size(),
                  changed.places.size(), changed.family.people.size(), changed.family.matches.size()}) >
        mostListEntries) {
        return std::unexpected(CampaignObjection{.reason = CampaignReason::ListFull});
    }
    tidyUp(changed, campaign);
    keepEntriesInUse(changed, setting);
    return std::move(changed);
}

std::string_view keyOf(const AnyReason& reason) {
    return std::visit([](auto own) { return keyOf(own); }, reason);
}

} // namespace heldenhaus
