#include "core/scripts/plan_script.h"

#include "core/bundled/bundled.h"
#include "core/files/campaign/household_fields.h"
#include "core/files/campaign/plan_fields.h"
#include "core/floor_plan/plan_findings.h"

namespace heldenhaus::json {
namespace {

int floorIn(ObjectReader& io) {
    int floor = 0;
    io.bounded("floor", floor, floorBounds);
    return floor;
}

Square squareIn(ObjectReader& io, std::string_view key) {
    Square square;
    read(io.takeRequired(key), square);
    return square;
}

Footprint squaresIn(ObjectReader& io) {
    Footprint shape;
    read(io.takeRequired("squares"), shape);
    return shape;
}

/// Two squares side by side.
WallPlace placeBetween(const Node& node) {
    const std::vector<Node> parts = tupleIn(node, 2, 2);
    Square at;
    Square beyond;
    read(parts[0], at);
    read(parts[1], beyond);
    const auto sides = allOf<Direction>();
    const Direction* side = findIf(sides, [&](Direction each) { return at.next(each) == beyond; });
    demand(side != nullptr, node, BrokenRule::NoNeighbours);
    return {at, *side};
}

Square metresIn(const Node& node) {
    const std::vector<Node> parts = tupleIn(node, 2, 2);
    return {readMetres(parts[0]), readMetres(parts[1])};
}

Piece pieceIn(ObjectReader& io, int floor) {
    return {need<SymbolId>(io, "symbol"), floor, metresIn(io.takeRequired("at")), maybe<Direction>(io, "back")};
}

} // namespace

PlanId planIn(ObjectReader& io) { return nameIn<PlanId>(io, io.take("plan") || !io.take("house") ? "plan" : "house"); }

CampaignStepRead putPlace(ObjectReader& io, PlanId id) {
    return PutPlace{std::move(id), given<std::string>(io, "name"), maybeName<BlueprintId>(io, "kind")};
}

CampaignStepRead drawSpace(ObjectReader& io) {
    const auto type = maybe<SpaceTypeId>(io, "type", SpaceTypeId(std::string(keyOf(Fabric::Room))));
    Space space = spaceOf(builtInPlanStock().typeOf(type), floorIn(io));
    space.type = type;
    space.shape = squaresIn(io);
    io.optional("label", space.label);
    return EditPlan{planIn(io), AddToPlan{{.spaces = {std::move(space)}}}};
}

CampaignStepRead paintSpace(ObjectReader& io) {
    return EditPlan{planIn(io), PaintSquares{need<SpaceId>(io, "space"), squaresIn(io), maybe<bool>(io, "erase")}};
}

CampaignStepRead moveWall(ObjectReader& io) {
    return EditPlan{planIn(io), MoveWall{floorIn(io), placeBetween(io.takeRequired("between")), need<int>(io, "by")}};
}

CampaignStepRead editSpace(ObjectReader& io) {
    DescribeSpace edit{.space = need<SpaceId>(io, "space"),
                       .type = given<SpaceTypeId>(io, "type"),
                       .label = given<std::string>(io, "label"),
                       .note = given<std::string>(io, "note"),
                       .enclosure = given<Enclosure>(io, "enclosure"),
                       .ground = given<Ground>(io, "ground"),
                       .isHidden = given<bool>(io, "hidden"),
                       .isPinned = given<bool>(io, "pinned"),
                       .isRound = given<bool>(io, "round")};
    if (auto text = given<std::string>(io, "read_aloud")) {
        edit.readAloud = std::move(text);
    }
    return EditPlan{planIn(io), std::move(edit)};
}

CampaignStepRead addOpening(ObjectReader& io) {
    Opening opening{maybe<OpeningKind>(io, "kind"), floorIn(io), placeBetween(io.takeRequired("between"))};
    opening.isLocked = maybe<bool>(io, "locked") && opening.canLock();
    return EditPlan{planIn(io), AddToPlan{{.openings = {opening}}}};
}

CampaignStepRead addStairs(ObjectReader& io) {
    return EditPlan{planIn(io),
                    AddToPlan{{.stairs = {{floorIn(io), squareIn(io, "at"), maybe<Direction>(io, "rises")}}}}};
}

CampaignStepRead addFurniture(ObjectReader& io) {
    return EditPlan{planIn(io), AddToPlan{{.furniture = {pieceIn(io, floorIn(io))}}}};
}

Selection thingsIn(ObjectReader& io) {
    Selection things{.floor = floorIn(io), .spaces = maybe<std::vector<SpaceId>>(io, "spaces")};
    io.forEachElement("openings", [&](const Node& each) { things.openings.push_back(placeBetween(each)); });
    io.forEachElement("stairs", [&](const Node& each) { read(each, things.stairs.emplace_back()); });
    io.forEachElement("furniture", [&](const Node& each) {
        ObjectReader inner(each);
        things.furniture.push_back(pieceIn(inner, things.floor));
        inner.rejectRest();
    });
    return things;
}

CampaignStepRead moveThings(ObjectReader& io, bool copies) {
    MoveThings edit{.things = thingsIn(io), .copies = copies};
    if (const auto by = io.take("by")) {
        edit.shift.by = metresIn(*by);
    }
    io.bounded("floors", edit.shift.floors, {-20, 20});
    return EditPlan{planIn(io), std::move(edit)};
}

Output planSummary(const FloorPlan& plan, const HouseholdRules& rules) {
    const auto isLand = [&](const Space* space) {
        const RoomType* room = space != nullptr ? rules.rooms.find(RoomTypeId(space->type.str())) : nullptr;
        return space != nullptr && space->floor == 0 &&
               (space->enclosure == Enclosure::Open || (room != nullptr && room->isLand));
    };
    Output summary{{"spaces", Output::array()}, {"openings", Output::array()}};
    for (const Space& each : plan.spaces) {
        if (!isLand(&each)) {
            summary["spaces"].push_back(
                {{"id", each.id.str()},
                 {"type", each.type.str()},
                 {"floor", each.floor},
                 {"hidden", each.isHidden},
                 {"squares", listOf(each.shape.squares(), [](Square square) { return write(square); })}});
        }
    }
    Storeys storeys(plan);
    for (const Opening& each : plan.openings) {
        const auto isHouse = [&](Square square) {
            const Space* space = storeys[each.floor].spaceAt(square);
            return space != nullptr && !isLand(space);
        };
        if (isHouse(each.place.at) || isHouse(each.place.beyond())) {
            summary["openings"].push_back(
                {{"kind", keyOf(each.kind)},
                 {"floor", each.floor},
                 {"between", Output::array({write(each.place.at), write(each.place.beyond())})}});
        }
    }
    summary["stairs"] =
        listOf(plan.stairs, [](const Stairs& each) { return Output{{"floor", each.floor}, {"at", write(each.at)}}; });
    summary["findings"] = listOf(findingsOf(plan), [](const PlanFinding& each) {
        return Output{
            {"code", keyOf(each.flaw)}, {"floor", each.floor}, {"at", write(each.at)}, {"space", each.space.str()}};
    });
    return summary;
}

Output roomSummary(const Room& room, const House& house, const HouseholdRules& rules) {
    const Space& space = house.spaceOf(room);
    const Frame bounds = space.shape.bounds();
    ObjectWriter io;
    fields(io, room);
    io.optional("name", space.label);
    io.optional("floor", rules.rooms.find(room.type)->isLand ? -1 : space.floor);
    io.optional("x", bounds.x);
    io.optional("y", bounds.y);
    io.required("width", bounds.width);
    io.required("height", bounds.height);
    io.optional("doors", doorsOf(*house.plan, space));
    io.optional("hidden", space.isHidden);
    io.rest(room.unknown);
    return std::move(io).result();
}

} // namespace heldenhaus::json
