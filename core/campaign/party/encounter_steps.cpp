#include "core/campaign/party/steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/places.h"

#include <utility>

namespace heldenhaus {
namespace {

/// The same foe, or only the same portrait, is then held once however many encounters have it.
void shareEqualCharacter(Participant& fresh, const SharedList<Encounter>& encounters) {
    for (const Encounter& encounter : encounters) {
        for (const Contingent& known : encounter.members) {
            if (known.who == fresh) {
                fresh = known.who;
                return;
            }
            const Portrait& portrait = known.who.character().profile.portrait;
            if (const Character& own = fresh.character();
                own.profile.portrait.base64 != portrait.base64 && own.profile.portrait == portrait) {
                Character sharing = own;
                sharing.profile.portrait = portrait;
                fresh = Participant(std::move(sharing));
            }
        }
    }
}

} // namespace

CampaignVerdict perform(CampaignEdit& edit, const PutEncounter& step) {
    Encounter encounter = step.encounter;
    if (auto objection = firstObjection(
            {setName(encounter.name, {}), checkRange("distance", encounter.distance, 0, Encounter::farthest)})) {
        return objection;
    }
    for (const Contingent& each : encounter.members) {
        if (auto objection = checkRange("count", each.count, 1, mostCombatants)) {
            return objection;
        }
    }
    if (!encounter.plan.empty()) {
        std::vector<PlanOwner> owners = planOwnersOf(edit.campaign);
        if (auto objection = resolveName(owners, encounter.plan)) {
            return objection;
        }
    }
    if (!(encounter.plan.empty() && encounter.space.empty()) && spaceOf(encounter, edit.campaign) == nullptr) {
        return refuse(CampaignReason::UnknownName, encounter.space.str());
    }
    if (headCount(encounter.members) > mostCombatants) {
        return refuse(PartyReason::TooManyCombatants);
    }
    for (Contingent& each : encounter.members) {
        shareEqualCharacter(each.who, edit.campaign.encounters);
    }
    if (encounter.id.empty()) {
        encounter.id = EncounterId(freshId(encounter.name, [&](const std::string& id) {
            return findBy(edit.campaign.encounters, &Encounter::id, EncounterId(id)) != nullptr;
        }));
        edit.campaign.encounters.add(std::move(encounter));
        return std::nullopt;
    }
    const auto found = named(edit.campaign.encounters, encounter.id);
    if (found) {
        encounter.id = (*found)->id;
        **found = std::move(encounter);
    }
    return checkFound(found);
}

CampaignVerdict perform(CampaignEdit& edit, const AddEncounter& step) {
    PutEncounter put{step.encounter};
    for (const RequestedContingent& each : step.members) {
        const BestiaryEntry* entry = edit.library->findCreature(each.creature);
        if (entry == nullptr && !each.character) {
            return each.creature.empty() ? refuse(PartyReason::NoCreature, step.encounter.name)
                                         : refuse(CampaignReason::UnknownName, each.creature);
        }
        Character character = each.character ? *each.character : creatureFrom(*entry, step.language);
        if (!each.name.empty()) {
            character.profile[ProfileField::Name] = each.name;
        }
        put.encounter.members.push_back(
            {.who = Participant(std::move(character)), .count = each.count, .side = each.side});
    }
    return perform(edit, put);
}

CampaignVerdict perform(CampaignEdit& edit, const RemoveEncounter& step) {
    Campaign& campaign = edit.campaign;
    EncounterId id = step.encounter;
    if (auto objection = resolveName(campaign.encounters, id)) {
        return objection;
    }
    // The next encounter of that name gets the same id.
    const auto forget = [&](EncounterId& link) { link = link == id ? EncounterId() : link; };
    while (const Bounty* bounty = findBy(campaign.bounties, &Bounty::encounter, id)) {
        forget(campaign.bounties.edit(*bounty).encounter);
    }
    for (HouseFight& each : campaign.houseFights) {
        forget(each.encounter);
    }
    if (campaign.fight) {
        forget(campaign.fight->encounter);
    }
    return removeNamed(campaign.encounters, id);
}

} // namespace heldenhaus
