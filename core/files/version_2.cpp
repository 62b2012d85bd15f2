#include "core/base/unicode.h"
#include "core/bundled/bundled.h"
#include "core/files/campaign/plan_fields.h"
#include "core/files/old_versions.h"
#include "core/floor_plan/plan_edits.h"

namespace heldenhaus::json {

namespace {

/// Each room was a rectangle with doors in the middle of its sides, and land had a grid of its own as floor -1.
void moveRoomsIntoPlan(Input& house, const Node& place) {
    const auto rooms = house.find("rooms");
    if (rooms == house.end() || !rooms->is_array() || rooms->empty()) {
        return;
    }
    FloorPlan plan{.isEdited = true};
    std::vector<std::vector<Direction>> doors;
    place.member("rooms", *rooms).forEachElement([&](const Node& node) {
        ObjectReader io(node);
        const auto type = need<SpaceTypeId>(io, "type");
        Space& space = plan.spaces.emplace_back(spaceOf(builtInPlanStock().typeOf(type)));
        space.type = type;
        Frame frame;
        io.required("id", space.id);
        io.optional("name", space.label);
        io.optional("hidden", space.isHidden);
        io.bounded("floor", space.floor, {-1, FloorPlan::highestFloor});
        for (const auto& [key, value] :
             {std::pair("x", &frame.x), {"y", &frame.y}, {"width", &frame.width}, {"height", &frame.height}}) {
            io.bounded(key, *value, {0, GridSize::largest});
        }
        space.shape = frame;
        doors.push_back(maybe<std::vector<Direction>>(io, "doors"));
        if (space.floor < 0 && builtInPlanStock().types.find(type) == nullptr) {
            space.enclosure = Enclosure::Open;
            space.ground = Ground::Earth;
        }
    });
    const Square groundsBegin{0, boundsOf(plan, 0).bottom() + 2};
    for (Space& space : plan.spaces) {
        space.shape =
            std::exchange(space.floor, std::max(0, space.floor)) < 0 ? space.shape.moved(groundsBegin) : space.shape;
    }
    for (std::size_t index = 0; index < plan.spaces.size(); ++index) {
        // Land that had doors keeps them, in a wall.
        Space& space = plan.spaces[index];
        space.enclosure =
            space.enclosure == Enclosure::Open && !doors[index].empty() ? Enclosure::Yard : space.enclosure;
        setDoors(plan, space, doors[index]);
    }
    for (Input& room : *rooms) {
        for (auto key = room.begin(); key != room.end();) {
            constexpr auto moved = keys("name", "hidden", "floor", "x", "y", "width", "height", "doors");
            key = contains(moved, lowerCase(key.key())) ? room.erase(key) : std::next(key);
        }
    }
    house["plan"] = parse(write(plan).dump());
}

void renameWeaponKeys(Input& weapon, const std::string& lacked) {
    renameOwnKeys(weapon, {lacked, "to_hit", "damage_by_range", "reload", "no_recoil", "heavy", "kinds"});
}

/// Characters lie in campaigns and in each other, and natural weapons in entries of most kinds.
void renameKeysOfAllWeapons(Input& value) {
    if (value.is_object() && value.value("type", Input()) == "natural_weapon") {
        renameWeaponKeys(value, "reach");
    } else if (value.is_object() && value.contains("rules")) {
        forEachIn(value["rules"], "items", [](Input& item) { renameWeaponKeys(item, "area"); });
    }
    if (value.is_structured()) {
        std::for_each(value.begin(), value.end(), renameKeysOfAllWeapons);
    }
}

} // namespace

void migrateArchetypeOfVersion2(Input& archetype) { renameKeysOfAllWeapons(archetype); }

void migrateCampaignOfVersion2(Input& campaign) {
    renameKeysOfAllWeapons(campaign);
    renameOwnKeys(campaign, {"characters", "portraits", "plans"});
    renameInEach(campaign, "encounters", {"plan", "space"});
    const Node root;
    const Node houses{.parent = &root, .key = "houses"};
    forEachIn(campaign, "houses", [&, index = std::size_t{0}](Input& house) mutable {
        renameOwnKeys(house, {"plan"});
        moveRoomsIntoPlan(house, {.value = &house, .parent = &houses, .index = index++});
    });
    forEachIn(campaign, "houses", [](Input& house) { renameInEach(house, "matters", {"private"}); });
    forEachIn(campaign, "chronicle", [](Input& entry) {
        renameOwnKeys(entry, {"room", "rewritten", "public"});
        if (!entry.is_object()) {
            return;
        }
        // The rules wrote their texts in both languages.
        const Input event = entry.value("event", Input());
        if (entry.value("text", Input()).is_string() && event != "own") {
            entry["rewritten"] = true;
        }
        // Nothing tells any more which of these gave away a secret or a hidden room.
        if ((entry.contains("text") && event != "own") || event == "room_ready") {
            entry["public"] = false;
        }
    });
}

void migrateSettingOfVersion2(Input& setting) {
    renameOwnKeys(setting, {"fight", "creatures"});
    forEachIn(setting, "items", [](Input& item) { renameWeaponKeys(item, "area"); });
    renameKeysOfAllWeapons(setting);
}

} // namespace heldenhaus::json
