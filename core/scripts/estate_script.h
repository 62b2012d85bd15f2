#pragma once

#include "core/scripts/household_script.h"

namespace heldenhaus::json {

// How campaign scripts spell the steps for rooms, staff, events, heirs and the chronicle. Lists count from 1 there.

inline HouseId houseIn(ObjectReader& io) { return nameIn<HouseId>(io, "house"); }

inline int placeIn(ObjectReader& io, std::string_view key) { return std::max(0, maybeCount(io, key).value_or(1)) - 1; }

inline OwnersRoll rollIn(ObjectReader& io) {
    const auto die = maybe<Die>(io, "die", {.level = 2});
    return {.total = maybeCount(io, "total"), .dice = {die.sides(), die.modifier()}};
}

inline CampaignStepRead buildRoom(ObjectReader& io) {
    BuildRoom step{.house = houseIn(io),
                   .type = nameIn<RoomTypeId>(io, "type"),
                   .floor = given<int>(io, "floor"),
                   .isFree = maybe<bool>(io, "free"),
                   .space = maybe<SpaceId>(io, "space")};
    if (const auto x = given<int>(io, "x")) {
        step.at = Square{*x, need<int>(io, "y")};
    }
    return step;
}

inline CampaignStepRead editRoom(ObjectReader& io) {
    return EditRoom{houseIn(io),
                    nameIn<RoomId>(io, "room"),
                    given<int>(io, "floor"),
                    given<int>(io, "x"),
                    given<int>(io, "y"),
                    maybe<bool>(io, "turn"),
                    given<std::string>(io, "name"),
                    given<std::vector<Direction>>(io, "doors"),
                    given<bool>(io, "hidden"),
                    given<bool>(io, "damaged")};
}

inline CampaignStepRead setRoles(ObjectReader& io) {
    SetRoles step{.house = houseIn(io)};
    for (const StaffRole role : allOf<StaffRole>()) {
        step.roles[role] = maybeCount(io, keyOf(role));
    }
    return step;
}

inline CampaignStepRead putEntry(ObjectReader& io) {
    return PutEntry{.index = io.take("entry") ? std::optional(placeIn(io, "entry")) : std::nullopt,
                    .text = given<std::string>(io, "text"),
                    .isPinned = given<bool>(io, "pinned"),
                    .house = maybeName<HouseId>(io, "house").value_or(HouseId()),
                    .isPublic = given<bool>(io, "public")};
}

} // namespace heldenhaus::json
