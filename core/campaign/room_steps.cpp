#include "core/campaign/campaign_edit.h"
#include "core/household/floor_plan.h"
#include "core/household/housekeeping.h"

namespace heldenhaus {

namespace {

CampaignVerdict checkPlace(const Room& room, const RoomPlace& place, const House& house, const HouseholdRules& rules) {
    const auto fault = faultInPlace(room, place, house, rules);
    return fault ? refuse(fault == PlaceFault::Overlap ? CampaignReason::RoomsOverlap : CampaignReason::NoSpace)
                 : std::nullopt;
}

} // namespace

Money repairPrice(const Room& room, const HouseholdRules& rules) {
    return whole<Money>(percentOf(rules.estate.rooms.find(room.type)->price, rules.estate.repairPercent).count /
                        partsPerWhole<Money>);
}

CampaignVerdict CampaignEdit::pay(House& house, Money price, Booking kind, const Text& about) const {
    if (price > house.treasury) {
        return CampaignObjection{.reason = CampaignReason::CannotPay,
                                 .allowed = {inWholes(price), inWholes(house.treasury)}};
    }
    if (auto objection = checkAmount("treasury", house.treasury - price)) {
        return objection;
    }
    if (price != Money{}) {
        book(house, {.day = m_campaign.day, .kind = kind, .amount = -price, .about = about});
    }
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const BuildRoom& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        const HouseholdRules& household = rules().household;
        const auto found = named(household.estate.rooms, step.type);
        if (!found) {
            return found.error();
        }
        const RoomType& type = **found;
        std::optional<RoomPlace> place = step.place ? step.place : freePlaceFor(type, house, household, step.floor);
        if (!place) {
            return refuse(CampaignReason::NoSpace);
        }
        place->floor = type.isLand ? RoomPlace::grounds : place->floor;
        place->size = place->size == GridSize{type.size.height, type.size.width} ? place->size : type.size;
        Room room = newRoom(type, *place, house, household);
        room.readyOn = step.isFree || type.days == 0 ? std::nullopt : std::optional(m_campaign.day + type.days);
        house.rooms.push_back(room);
        return firstObjection({checkPlace(room, *place, house, household),
                               pay(house, step.isFree ? Money{} : type.price, Booking::Building, type.name)});
    });
}

CampaignVerdict CampaignEdit::perform(const EditRoom& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        const auto found = named(house.rooms, step.room);
        if (!found) {
            return found.error();
        }
        Room& room = **found;
        RoomPlace& place = room.place;
        if (step.floor && *step.floor != place.floor && !step.x && !step.y) {
            place = {};
            place = freePlaceFor(*rules().household.estate.rooms.find(room.type), house, rules().household, *step.floor)
                        .value_or(place);
        }
        place = {.floor = step.floor.value_or(place.floor),
                 .x = step.x.value_or(place.x),
                 .y = step.y.value_or(place.y),
                 .size = step.turns ? GridSize{place.size.height, place.size.width} : place.size};
        room.name = std::string(trimmed(step.name.value_or(room.name)));
        room.doors = step.doors.value_or(room.doors);
        room.isHidden = step.isHidden.value_or(room.isHidden);
        if (step.isDamaged && *step.isDamaged != room.isDamaged) {
            room.isDamaged = *step.isDamaged;
            room.readyOn.reset();
        }
        return checkPlace(room, place, house, rules().household);
    });
}

CampaignVerdict CampaignEdit::perform(const RepairRoom& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        const auto found = named(house.rooms, step.room);
        if (!found || !(*found)->isDamaged || (*found)->readyOn) {
            return found ? refuse(CampaignReason::NotNow) : found.error();
        }
        const HouseholdRules& household = rules().household;
        const RoomType& type = *household.estate.rooms.find((*found)->type);
        (*found)->readyOn = m_campaign.day + std::max(1, type.days * household.estate.repairPercent / 100);
        return pay(house, repairPrice(**found, household), Booking::Building, type.name);
    });
}

CampaignVerdict CampaignEdit::perform(const RemoveRoom& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        const auto found = named(house.rooms, step.room);
        if (found) {
            house.rooms.erase(house.rooms.begin() + (*found - house.rooms.data()));
        }
        return checkFound(found);
    });
}

CampaignVerdict CampaignEdit::perform(const LayOutPlan& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        if (!house.rooms.empty()) {
            return refuse(CampaignReason::NotNow);
        }
        layOutUsualPlan(house, rules().household);
        return std::nullopt;
    });
}

CampaignVerdict CampaignEdit::perform(const Borrow& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        if (auto objection =
                checkAmount("amount", step.amount, -house.debt,
                            std::max(Money{}, rules().household.houseTypes.find(house.type)->credit - house.debt))) {
            return objection;
        }
        house.debt += step.amount;
        return pay(house, -step.amount, Booking::Loan, {});
    });
}

} // namespace heldenhaus
