#include "core/campaign/plans/steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/places.h"
#include "core/campaign/state/step_checks.h"
#include "core/household/house_plan.h"

namespace heldenhaus {
namespace {

/// What a step changes. One of the two is null.
struct OpenPlan {
    House* house = nullptr;
    Place* place = nullptr;

    [[nodiscard]] Shared<FloorPlan>& plan() const { return house != nullptr ? house->plan : place->plan; }
    [[nodiscard]] PlanId id() const { return house != nullptr ? PlanId(house->id.str()) : place->id; }
};

std::expected<OpenPlan, CampaignObjection> openPlan(Campaign& campaign, PlanId id) {
    std::vector<PlanOwner> owners = planOwnersOf(campaign);
    if (auto objection = resolveName(owners, id)) {
        return std::unexpected(*std::move(objection));
    }
    const Found<Place> place = named(campaign.places, id);
    return place && (*place)->id == id ? OpenPlan{.place = *place}
                                       : OpenPlan{.house = *named(campaign.houses, HouseId(id.str()))};
}

/// It draws nothing from the campaign's dice, so that a plan changes no event.
std::uint64_t seedFor(const Campaign& campaign, const PlanId& id, int variant) {
    Random random{campaign.random.state + static_cast<std::uint64_t>(variant)};
    for (const char letter : id.str()) {
        random.state = random.next() + static_cast<unsigned char>(letter);
    }
    return random.next();
}

void addBlueprintRooms(PlanOrder& order, const CampaignEdit& edit) {
    const PlanStock& stock = edit.library->planStock();
    FloorPlan named;
    for (const SpaceTypeId& type : order.blueprint.rooms) {

        Space space = spaceOf(stock.typeOf(type));
        space.id = named.freshSpaceId(type);

        named.spaces.push_back(space);
        order.rooms.push_back({std::move(space), sizeOf(type, edit.household(), stock)});
    }
}

/// A place that was drawn by hand gets as many storeys as it had.
Blueprint blueprintOf(const Place& place, const PlanStock& stock) {
    if (const Blueprint* known = stock.blueprints.find(place.blueprint)) {
        return *known;
    }
    const std::vector<int> floors = floorsOf(*place.plan);
    Blueprint blueprint = blueprintFor(
        {.floors = floors.empty() ? 1 : floors.back() + 1, .plan = std::vector<RoomTypeId>(place.plan->spaces.size())},
        stock);
    blueprint.spares.clear();
    return blueprint;
}

CampaignVerdict layOut(CampaignEdit& edit, const OpenPlan& open) {
    const PlanStock& stock = edit.library->planStock();
    const HouseholdRules& rules = edit.household();
    const FloorPlan old = *open.plan();
    std::vector<SpaceId> named;
    if (open.house != nullptr) {
        std::ranges::transform(*open.house->rooms, std::back_inserter(named), &Room::id);
    }
    for (const Encounter& encounter : edit.campaign.encounters) {
        if (encounter.plan == open.id()) {
            named.push_back(encounter.space);
        }
    }
    const int variant = old.spaces.empty() ? 0 : (old.variant + 1) % 1'000'000;
    PlanOrder order{.blueprint = open.house != nullptr ? blueprintFor(*rules.houseTypes.find(open.house->type), stock)
                                                       : blueprintOf(*open.place, stock),
                    .seed = seedFor(edit.campaign, open.id(), variant)};
    carryOver(order, old, named, [&](const SpaceTypeId& type) { return sizeOf(type, rules, stock); });
    if (open.house != nullptr && open.house->rooms->empty()) {
        addUsualRooms(*open.house, order, rules, stock);
    } else if (open.house == nullptr && order.rooms.empty()) {
        addBlueprintRooms(order, edit);
    }
    std::optional<FloorPlan> plan = order.rooms.empty() ? FloorPlan() : generatePlan(order, stock);
    if (!plan) {
        return refuse(PlanReason::OffTheGrid);
    }
    plan->variant = variant;
    plan->isEdited = old.isEdited;
    plan->unknown = old.unknown;
    open.plan() = Shared(*std::move(plan));
    return std::nullopt;
}

/// Scripts can name what the window would not offer.
CampaignVerdict checkNames(const PlanEdit& change, const OpenPlan& open, const CampaignEdit& edit) {
    const PlanStock& stock = edit.library->planStock();
    const auto checkType = [&](const SpaceTypeId& type) {
        return edit.household().rooms.find(RoomTypeId(type.str())) != nullptr || stock.types.find(type) != nullptr
                   ? std::nullopt
                   : refuse(CampaignReason::UnknownName, type.str());
    };
    if (const auto* add = std::get_if<AddToPlan>(&change)) {
        for (const Piece& piece : add->part.furniture) {
            if (stock.symbols.find(piece.symbol) == nullptr) {
                return refuse(CampaignReason::UnknownName, piece.symbol.str());
            }
        }
        return add->part.spaces.size() == 1 ? checkType(add->part.spaces.front().type) : std::nullopt;
    }
    const auto* describe = std::get_if<DescribeSpace>(&change);
    if (describe == nullptr || !describe->type) {
        return std::nullopt;
    }
    const Room* room = open.house != nullptr ? findBy(*open.house->rooms, &Room::id, describe->space) : nullptr;
    return room != nullptr && room->type.str() != describe->type->str() ? refuse(PlanReason::RoomKeepsType)
                                                                        : checkType(*describe->type);
}

} // namespace

CampaignObjection objectionFor(const PlanFault& fault, const FloorPlan& plan, const CampaignEdit& edit) {
    const Space* space = plan.find(fault.space);
    return {.reason = fault.reason,
            .subject = space != nullptr
                           ? nameOf(*space, edit.household(), edit.library->planStock(), edit.campaign.language)
                           : ""};
}

CampaignVerdict perform(CampaignEdit& edit, const PutPlace& step) {
    const bool isNew = step.plan.empty();
    const Found<Place> found = isNew ? &edit.campaign.places.add({.id = PlanId(nextIdIn(edit.campaign, "plan"))})
                                     : named(edit.campaign.places, step.plan);
    if (!found) {
        return found.error();
    }
    Place& place = **found;
    place.blueprint = step.blueprint.value_or(place.blueprint);
    if (auto objection = firstObjection(
            {setName(place.name, step.name),
             step.blueprint ? resolveName(edit.library->planStock().blueprints, place.blueprint) : std::nullopt})) {
        return objection;
    }
    return isNew && step.blueprint ? layOut(edit, {.place = &place}) : std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const RemovePlace& step) {
    return removeNamed(edit.campaign.places, step.plan);
}

CampaignVerdict perform(CampaignEdit& edit, const EditPlan& step) {
    const auto open = openPlan(edit.campaign, step.plan);
    if (auto objection = open ? checkNames(step.edit, *open, edit) : open.error()) {
        return objection;
    }
    auto plan = edited(*open->plan(), step.edit, edit.library->planStock());
    if (!plan) {
        return objectionFor(plan.error(), *open->plan(), edit);
    }
    if (open->house != nullptr) {
        std::erase_if(open->house->rooms.edit(), [&](const Room& room) { return plan->find(room.id) == nullptr; });
    }
    open->plan() = Shared(*std::move(plan));
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const LayOutPlan& step) {
    const auto open = openPlan(edit.campaign, step.plan);
    return open ? layOut(edit, *open) : open.error();
}

} // namespace heldenhaus
