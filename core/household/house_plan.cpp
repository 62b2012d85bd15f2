#include "core/household/house_plan.h"

namespace heldenhaus {

WantedSpace wantedFor(const RoomType& type, const PlanStock& stock) {
    const SpaceTypeId id(type.id.str());
    WantedSpace wanted{spaceOf(stock.typeOf(id)), type.size};
    wanted.space.type = id;
    wanted.space.isHidden = type.isHidden;
    if (type.isLand && stock.types.find(id) == nullptr) {
        wanted.space.enclosure = Enclosure::Open;
        wanted.space.ground = Ground::Earth;
    }
    return wanted;
}

GridSize sizeOf(const SpaceTypeId& type, const HouseholdRules& rules, const PlanStock& stock) {
    const RoomType* room = rules.rooms.find(RoomTypeId(type.str()));
    const GridSize size = room != nullptr ? room->size : stock.typeOf(type).size;
    const int longest = 3 * std::min(size.width, size.height);
    return {std::min(size.width, longest), std::min(size.height, longest)};
}

bool holdsItsRooms(const House& house, const HouseholdRules& rules) {
    const HouseType& kind = *rules.houseTypes.find(house.type);
    int indoors = kind.grid.area() * kind.floors;
    int outdoors = kind.grounds.area();
    for (const Room& room : *house.rooms) {
        const RoomType& type = *rules.rooms.find(room.type);
        (type.isLand ? outdoors : indoors) -= type.size.area();
    }
    return indoors >= 0 && outdoors >= 0;
}

Blueprint blueprintFor(const HouseType& type, const PlanStock& stock) {
    const auto nearest = std::ranges::min_element(stock.blueprints, {}, [&](const auto& each) {
        return std::tuple(each->id.str() != type.id.str(), each->massing != Massing::Range,
                          std::abs(std::ssize(each->rooms) - std::ssize(type.plan)));
    });
    Blueprint blueprint = **nearest;
    blueprint.massing = blueprint.massing == Massing::Vault ? Massing::Range : blueprint.massing;
    blueprint.storeys = std::max(1, type.floors);
    return blueprint;
}

void addUsualRooms(House& house, PlanOrder& order, const HouseholdRules& rules, const PlanStock& stock) {
    for (const RoomTypeId& id : rules.houseTypes.find(house.type)->plan) {
        const RoomType* type = rules.rooms.find(id);
        if (type == nullptr) {
            continue;
        }
        WantedSpace wanted = wantedFor(*type, stock);
        wanted.size = sizeOf(wanted.space.type, rules, stock);
        wanted.space.id = SpaceId(freshId(id.str(), [&](const std::string& taken) {
            return std::ranges::any_of(order.rooms,
                                       [&](const WantedSpace& each) { return each.space.id.str() == taken; });
        }));
        house.rooms.edit().push_back({.id = wanted.space.id, .type = id, .isOriginal = true});
        if (holdsItsRooms(house, rules)) {
            order.rooms.push_back(std::move(wanted));
        } else {
            house.rooms.edit().pop_back();
        }
    }
}

bool hasUntouchedPlan(const House& house) {
    return house.plan->spaces.empty() ||
           (!house.plan->isEdited &&
            std::ranges::all_of(*house.rooms, [](const Room& each) { return each.isOriginal && each.isUsable(); }));
}

} // namespace heldenhaus
