#include "core/campaign/house/room_steps.h"

#include "core/campaign/house/house_steps.h"
#include "core/campaign/house/reasons.h"
#include "core/campaign/state/edit.h"
#include "core/floor_plan/room_layout.h"

namespace heldenhaus {

namespace {

CampaignVerdict checkPlace(const Room& room, const RoomPlace& place, const House& house, const HouseholdRules& rules) {
    const auto fault = faultInPlace(room, place, house, rules);
    return fault ? refuse(fault == PlaceFault::Overlap ? HouseReason::RoomsOverlap : HouseReason::NoSpace)
                 : std::nullopt;
}

} // namespace

Money repairPrice(const Room& room, const HouseholdRules& rules) {
    return whole<Money>(percentOf(rules.rooms.find(room.type)->price, rules.repairPercent).count /
                        partsPerWhole<Money>);
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const BuildRoom& step) {
    const HouseholdRules& household = edit.household();
    const auto found = named(household.rooms, step.type);
    if (!found) {
        return found.error();
    }
    const RoomType& type = **found;
    std::optional<RoomPlace> place = step.place ? step.place : freePlaceFor(type, house, household, step.floor);
    if (!place) {
        return refuse(HouseReason::NoSpace);
    }
    place->floor = type.isLand ? RoomPlace::grounds : place->floor;
    place->size = place->size == type.size.turned() ? place->size : type.size;
    Room room = newRoom(type, *place, house, household);
    room.readyOn = step.isFree || type.days == 0 ? std::nullopt : std::optional(edit.campaign.day + type.days);
    house.rooms.add(room);
    return firstObjection({checkPlace(room, *place, house, household),
                           pay(edit, house, step.isFree ? Money{} : type.price, Booking::Building, type.name)});
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const EditRoom& step) {
    const auto found = named(house.rooms, step.room);
    if (!found) {
        return found.error();
    }
    Room& room = **found;
    RoomPlace& place = room.place;
    if (step.floor && *step.floor != place.floor && !step.x && !step.y) {
        place = {};
        place =
            freePlaceFor(*edit.household().rooms.find(room.type), house, edit.household(), *step.floor).value_or(place);
    }
    place = {.floor = step.floor.value_or(place.floor),
             .x = step.x.value_or(place.x),
             .y = step.y.value_or(place.y),
             .size = step.turns ? place.size.turned() : place.size};
    room.name = std::string(trimmed(step.name.value_or(room.name)));
    room.doors = step.doors.value_or(room.doors);
    room.isHidden = step.isHidden.value_or(room.isHidden);
    if (step.isDamaged && *step.isDamaged != room.isDamaged) {
        room.isDamaged = *step.isDamaged;
        room.readyOn.reset();
    }
    return checkPlace(room, place, house, edit.household());
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const RepairRoom& step) {
    const auto found = named(house.rooms, step.room);
    if (!found || !(*found)->isDamaged || (*found)->readyOn) {
        return found ? refuse(HouseReason::NotNow) : found.error();
    }
    const HouseholdRules& household = edit.household();
    const RoomType& type = *household.rooms.find((*found)->type);
    (*found)->readyOn = edit.campaign.day + std::max(1, type.days * household.repairPercent / 100);
    return pay(edit, house, repairPrice(**found, household), Booking::Building, type.name);
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const LayOutPlan& /*step*/) {
    if (!house.rooms.empty()) {
        return refuse(HouseReason::NotNow);
    }
    layOutUsualPlan(house, edit.household());
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& /*edit*/, House& house, const RemoveRoom& step) {
    return removeNamed(house.rooms, step.room);
}

} // namespace heldenhaus
