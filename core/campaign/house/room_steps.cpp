#include "core/campaign/house/room_steps.h"

#include "core/campaign/house/house_steps.h"
#include "core/campaign/house/reasons.h"
#include "core/campaign/plans/steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/step_checks.h"
#include "core/floor_plan/generator/joining.h"
#include "core/household/house_plan.h"

namespace heldenhaus {
namespace {

/// By its id or its label.
Found<const Room> roomNamed(const House& house, RoomId id) {
    struct Named {
        RoomId id;
        std::string name;
    };
    std::vector<Named> names;
    for (const Room& room : *house.rooms) {
        names.push_back({room.id, house.spaceOf(room).label});
    }
    const CampaignVerdict objection = resolveName(names, id);
    return objection ? std::unexpected(*objection) : Found<const Room>(findBy(*house.rooms, &Room::id, id));
}

Room& editRoom(House& house, const RoomId& id) { return *findBy(house.rooms.edit(), &Room::id, id); }

/// Like a plan, it draws nothing from the campaign's dice.
Draft draftOf(const House& house, const CampaignEdit& edit) {
    Draft draft{.stock = &edit.library->planStock(),
                .random = {edit.campaign.random.state + house.plan->spaces.size()},
                .plan = *house.plan};
    draft.plan.isEdited = true;
    return draft;
}

PlanVerdict place(Draft& draft, WantedSpace wanted, std::optional<Square> at, std::optional<int> floor) {
    if (!at) {
        return join(draft, wanted, floor) ? faultInSpaces(draft.plan) : PlanFault{PlanReason::NoSpace};
    }
    wanted.space.floor = floor.value_or(0);
    const Frame frame{at->x, at->y, wanted.size.width, wanted.size.height};
    if (!isOnTheGrid(wanted.space.floor, frame)) {
        return PlanFault{PlanReason::NoSpace};
    }
    wanted.space.shape = frame;
    const PlanVerdict fault = putIn(draft.plan, {.spaces = {wanted.space}}, *draft.stock);
    if (!fault) {
        moveIn(draft);
    }
    return fault;
}

/// What stands in it stays, unless it becomes another type of room.
void convert(Draft& draft, const Space& old, const Space& wanted) {
    const DescribeSpace asRoom{
        .space = old.id, .type = wanted.type, .isHidden = wanted.isHidden ? std::optional(true) : std::nullopt};
    draft.plan = edited(draft.plan, asRoom, *draft.stock).value_or(draft.plan);
    if (old.type != wanted.type) {
        draft.plan = edited(draft.plan, FurnishSpaces{{old.id}}, *draft.stock).value_or(draft.plan);
    }
}

/// With the generator's own room of that floor that is nearest to it in size. False if there is none.
bool swapWithSpare(Draft& draft, const Space& room, int floor) {
    const auto misfit = [&](const Space& each) {
        const bool isFree =
            each.floor == floor && each.isSpare && draft.typeOf(each).passage != Passage::Way && !each.isRound;
        return std::pair(!isFree, std::abs(each.shape.area() - room.shape.area()));
    };
    Space& spare = *std::ranges::min_element(draft.plan.spaces, {}, misfit);
    if (misfit(spare).first || room.isHidden) {
        return false;
    }
    Space& moved = *draft.plan.find(room.id);
    std::swap(spare.shape, moved.shape);
    std::swap(spare.floor, moved.floor);
    draft.plan = edited(draft.plan, FurnishSpaces{{room.id, spare.id}}, *draft.stock).value_or(draft.plan);
    return true;
}

bool hasFloor(const House& house, std::optional<int> floor, const HouseholdRules& rules) {
    return floor.value_or(0) < std::max(1, rules.houseTypes.find(house.type)->floors) ||
           contains(floorsOf(*house.plan), floor);
}

PlanVerdict moveRoom(Draft& draft, const Space& space, const EditRoom& step, bool isLand) {
    const Frame bounds = space.shape.bounds();
    const int floor = isLand ? space.floor : step.floor.value_or(space.floor);
    const Square target{step.x.value_or(bounds.x), step.y.value_or(bounds.y)};
    const Selection room{.floor = space.floor, .spaces = {space.id}};
    if (!isOnTheGrid(floor, frameAt(target))) {
        return PlanFault{PlanReason::NoSpace};
    }
    if (floor != space.floor && !step.x && !step.y) {
        if (swapWithSpare(draft, space, floor)) {
            return std::nullopt;
        }
        draft.plan = edited(draft.plan, RemoveThings{room}, *draft.stock).value_or(draft.plan);
        const bool isThere =
            join(draft, {space, {bounds.width, bounds.height}}, floor) && draft.plan.spaces.back().floor == floor;
        return isThere ? std::nullopt : PlanVerdict(PlanFault{PlanReason::NoSpace});
    }
    return replace(
        draft.plan, room,
        [&](FloorPlan part) {
            part = step.turns ? turned(std::move(part), *draft.stock) : std::move(part);
            const Square by = target - part.spaces.front().shape.bounds().corner();
            return shifted(std::move(part), {{by.x * metresPerSquare, by.y * metresPerSquare}, floor - space.floor});
        },
        *draft.stock);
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
    Draft draft = draftOf(house, edit);
    WantedSpace wanted = wantedFor(type, *draft.stock);
    wanted.size = step.at ? wanted.size : sizeOf(wanted.space.type, household, *draft.stock);
    wanted.space.id = step.space.empty() ? draft.plan.freshSpaceId(wanted.space.type) : step.space;
    if (!step.space.empty() &&
        (draft.plan.find(step.space) == nullptr || findBy(*house.rooms, &Room::id, step.space) != nullptr)) {
        return refuse(CampaignReason::UnknownName, step.space.str());
    }
    house.rooms.edit().push_back(
        {.id = wanted.space.id,
         .type = type.id,
         .readyOn = step.isFree || type.days == 0 ? std::nullopt : std::optional(edit.campaign.day + type.days)});
    if (!holdsItsRooms(house, household) || (step.at && !type.isLand && !hasFloor(house, step.floor, household))) {
        return refuse(PlanReason::NoSpace, type.name.in(edit.campaign.language));
    }
    if (!step.space.empty()) {
        convert(draft, *house.plan->find(step.space), wanted.space);
    } else if (const PlanVerdict fault = place(draft, wanted, step.at, type.isLand ? std::nullopt : step.floor)) {
        return objectionFor(*fault, *house.plan, edit);
    }
    house.plan = Shared(std::move(draft.plan));
    return pay(edit, house, step.isFree ? Money{} : type.price, Booking::Building, type.name);
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const EditRoom& step) {
    const auto found = roomNamed(house, step.room);
    if (!found) {
        return found.error();
    }
    const Room room = **found;
    if (step.isDamaged && *step.isDamaged != room.isDamaged) {
        editRoom(house, room.id).isDamaged = *step.isDamaged;
        editRoom(house, room.id).readyOn.reset();
    }
    if (!step.floor && !step.x && !step.y && !step.turns && !step.name && !step.doors && !step.isHidden) {
        return std::nullopt;
    }
    Draft draft = draftOf(house, edit);
    const bool isLand = edit.household().rooms.find(room.type)->isLand;
    if (!isLand && !hasFloor(house, step.floor, edit.household())) {
        return refuse(PlanReason::NoSpace);
    }
    if (const PlanVerdict fault = moveRoom(draft, house.spaceOf(room), step, isLand)) {
        return objectionFor(*fault, *house.plan, edit);
    }
    if (step.doors) {
        setDoors(draft.plan, *draft.plan.find(room.id), *step.doors);
    }
    auto plan = edited(std::move(draft.plan),
                       DescribeSpace{.space = room.id, .label = step.name, .isHidden = step.isHidden}, *draft.stock);
    if (!plan) {
        return objectionFor(plan.error(), *house.plan, edit);
    }
    house.plan = Shared(*std::move(plan));
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const RepairRoom& step) {
    const auto found = roomNamed(house, step.room);
    if (!found || !(*found)->isDamaged || (*found)->readyOn) {
        return found ? refuse(HouseReason::NotNow) : found.error();
    }
    const HouseholdRules& household = edit.household();
    const Room room = **found;
    const RoomType& type = *household.rooms.find(room.type);
    editRoom(house, room.id).readyOn = edit.campaign.day + std::max(1, type.days * household.repairPercent / 100);
    return pay(edit, house, repairPrice(room, household), Booking::Building, type.name);
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const RemoveRoom& step) {
    const auto found = roomNamed(house, step.room);
    if (!found) {
        return found.error();
    }
    const Space& space = house.spaceOf(**found);
    return perform(edit, EditPlan{PlanId(house.id.str()), RemoveThings{{.floor = space.floor, .spaces = {space.id}}}});
}

} // namespace heldenhaus
