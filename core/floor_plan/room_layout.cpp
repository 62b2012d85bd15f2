#include "core/floor_plan/room_layout.h"

#include "core/base/algorithms.h"

#include <utility>

namespace heldenhaus {

GridSize gridOf(const HouseType& type, int floor) {
    if (floor == RoomPlace::grounds) {
        return type.grounds;
    }
    return floor >= 0 && floor < type.floors ? type.grid : GridSize();
}

std::optional<PlaceFault> faultInPlace(const Room& room, const RoomPlace& place, const House& house,
                                       const HouseholdRules& rules) {
    const GridSize grid = gridOf(*rules.houseTypes.find(house.type), place.floor);
    const bool isOnItsGround = rules.rooms.find(room.type)->isLand == (place.floor == RoomPlace::grounds);
    if (!isOnItsGround || place.x < 0 || place.y < 0 || place.size.width < 1 || place.size.height < 1 ||
        place.x > grid.width - place.size.width || place.y > grid.height - place.size.height) {
        return PlaceFault::Outside;
    }
    const bool isTaken = std::ranges::any_of(
        house.rooms, [&](const Room& other) { return other.id != room.id && other.place.overlaps(place); });
    return isTaken ? std::optional(PlaceFault::Overlap) : std::nullopt;
}

std::optional<RoomPlace> freePlaceFor(const RoomType& type, const House& house, const HouseholdRules& rules,
                                      int floor) {
    const HouseType& kind = *rules.houseTypes.find(house.type);
    const Room fresh{.type = type.id};
    for (int tried = 0; tried < (type.isLand ? 1 : kind.floors); ++tried) {
        RoomPlace place{.floor = type.isLand ? RoomPlace::grounds
                                             : (std::clamp(floor, 0, kind.floors) + tried) % kind.floors};
        const GridSize grid = gridOf(kind, place.floor);
        for (int cell = 0; cell < grid.width * grid.height; ++cell) {
            place.x = cell % grid.width;
            place.y = cell / grid.width;
            for (const GridSize size : {type.size, type.size.turned()}) {
                place.size = size;
                if (!faultInPlace(fresh, place, house, rules)) {
                    return place;
                }
            }
        }
    }
    return std::nullopt;
}

Room newRoom(const RoomType& type, const RoomPlace& place, const House& house, const HouseholdRules& rules) {
    Room room{.id = RoomId(freshId(
                  type.id.str(),
                  [&](const std::string& id) { return findBy(house.rooms, &Room::id, RoomId(id)) != nullptr; })),
              .type = type.id,
              .place = place,
              .isHidden = type.isHidden};
    const GridSize grid = gridOf(*rules.houseTypes.find(house.type), place.floor);
    if (!type.isLand) {
        room.doors = {place.y + place.size.height < grid.height ? Wall::South : Wall::North};
    }
    return room;
}

void layOutUsualPlan(House& house, const HouseholdRules& rules) {
    const HouseType& kind = *rules.houseTypes.find(house.type);
    for (int placed = 0; const RoomTypeId& id : kind.plan) {
        // Spread over the floors in the plan's order, which leaves space on each.
        const int floor = placed++ * kind.floors / static_cast<int>(kind.plan.size());
        const RoomType* type = rules.rooms.find(id);
        if (const auto place = type != nullptr ? freePlaceFor(*type, house, rules, floor) : std::nullopt) {
            house.rooms.add(newRoom(*type, *place, house, rules)).isOriginal = true;
        }
    }
}

bool hasUntouchedPlan(const House& house, const HouseholdRules& rules) {
    House fresh{.type = house.type};
    layOutUsualPlan(fresh, rules);
    return house.rooms.empty() || house.rooms == fresh.rooms;
}

bool refitRooms(House& house, const HouseholdRules& rules) {
    for (std::size_t index = 0; index < house.rooms.size(); ++index) {
        if (faultInPlace(house.rooms[index], house.rooms[index].place, house, rules)) {
            Room& room = house.rooms.edit(index);
            const int floor = std::exchange(room.place, {}).floor;
            const auto place = freePlaceFor(*rules.rooms.find(room.type), house, rules, floor);
            if (!place) {
                return false;
            }
            room.place = *place;
        }
    }
    return true;
}

} // namespace heldenhaus
