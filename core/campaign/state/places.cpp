#include "core/campaign/state/places.h"

namespace heldenhaus {
namespace {

PlanOwner ownerFor(const House& house) { return {PlanId(house.id.str()), house.name, &house.plan, &house}; }
PlanOwner ownerFor(const Place& place) { return {place.id, place.name, &place.plan}; }

} // namespace

std::vector<PlanOwner> planOwnersOf(const Campaign& campaign) {
    std::vector<PlanOwner> owners;
    for (const House& house : campaign.houses) {
        owners.push_back(ownerFor(house));
    }
    for (const Place& place : campaign.places) {
        owners.push_back(ownerFor(place));
    }
    return owners;
}

std::optional<PlanOwner> planOwner(const Campaign& campaign, const PlanId& id) {
    if (const Place* place = findBy(campaign.places, &Place::id, id)) {
        return ownerFor(*place);
    }
    const House* house = findBy(campaign.houses, &House::id, HouseId(id.str()));
    return house != nullptr ? std::optional(ownerFor(*house)) : std::nullopt;
}

const Space* spaceOf(const Encounter& encounter, const Campaign& campaign) {
    const auto owner = encounter.plan.empty() ? std::nullopt : planOwner(campaign, encounter.plan);
    return owner ? (*owner->plan)->find(encounter.space) : nullptr;
}

std::string nameOf(const Space& space, const HouseholdRules& rules, const PlanStock& stock, Language language) {
    const RoomType* room = rules.rooms.find(RoomTypeId(space.type.str()));
    return !space.label.empty() ? space.label
                                : (room != nullptr ? room->name : stock.typeOf(space.type).name).in(language);
}

void forgetLostPlaces(Campaign& campaign) {
    for (std::size_t index = 0; index < campaign.encounters.size(); ++index) {
        if (const Encounter& each = campaign.encounters[index];
            !each.plan.empty() && spaceOf(each, campaign) == nullptr) {
            campaign.encounters.edit(index).plan = {};
            campaign.encounters.edit(index).space = {};
        }
    }
}

} // namespace heldenhaus
