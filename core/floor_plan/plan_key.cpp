#include "core/floor_plan/plan_key.h"

#include <charconv>
#include <ranges>
#include <tuple>

namespace heldenhaus {
namespace {

bool isPlainPath(const Space& space) { return isA(space, Fabric::Path) && space.label.empty(); }

/// By the number that ends the id, as no edit of this or another space changes that.
std::size_t tellingOf(const SpaceId& id) {
    const std::string_view last = std::string_view(id.str()).substr(id.str().rfind('-') + 1);
    std::size_t number = 1;
    std::from_chars(std::to_address(last.begin()), std::to_address(last.end()), number);
    return number - 1;
}

/// The hidden squares of a floor that the other spaces close in, or stand on.
Footprint holesLeftBy(const FloorPlan& whole, const FloorPlan& known, int floor) {
    SquareMap<bool> isClosed(boundsOf(whole, floor).grown(1));
    for (const Space& space : known.spaces) {
        if (space.floor == floor && space.enclosure != Enclosure::Open) {
            isClosed.fill(space.shape, true);
        }
    }
    isClosed.flood(boundsOf(whole, floor).grown(1).corner(), true);
    const Storey above(known, floor + 1);
    std::vector<Square> holes;
    for (const Space& space : whole.spaces) {
        if (space.floor == floor && space.isHidden) {
            std::ranges::copy_if(space.shape.squares(), std::back_inserter(holes), [&](Square each) {
                return !isClosed.at(each) || (floor >= 0 && above.isRoofed(each));
            });
        }
    }
    return Footprint(std::move(holes));
}

} // namespace

std::vector<KeyEntry> planKeyOf(const FloorPlan& plan) {
    std::vector<KeyEntry> key;
    for (const Space& space : plan.spaces) {
        if (space.enclosure != Enclosure::Solid && (!isPlainPath(space) || !space.note.empty() || space.readAloud)) {
            key.push_back({.space = &space});
        }
    }
    std::ranges::stable_sort(key, {}, [](const KeyEntry& entry) {
        const Space& space = *entry.space;
        return std::tuple(space.isHidden, isPlainPath(space), space.floor < 0, std::abs(space.floor));
    });
    for (int number = 0; KeyEntry & entry : key) {
        entry.number = ++number;
        entry.telling = tellingOf(entry.space->id);
    }
    return key;
}

std::string readAloudOf(const KeyEntry& entry, const PlanStock& stock, Language language) {
    const std::vector<Text>& lines = stock.typeOf(entry.space->type).lines;
    return entry.space->readAloud.value_or(lines.empty() ? "" : lines[entry.telling % lines.size()].in(language));
}

FloorPlan knownToPlayers(const FloorPlan& plan) {
    Storeys storeys(plan);
    const auto isHidden = [&](int floor, Square square) {
        const Space* space = storeys[floor].spaceAt(square);
        return space != nullptr && space->isHidden;
    };
    FloorPlan known;
    for (const Space& each : plan.spaces) {
        if (!each.isHidden) {
            known.spaces.push_back({.id = each.id,
                                    .type = each.type,
                                    .floor = each.floor,
                                    .shape = each.shape,
                                    .enclosure = each.enclosure,
                                    .ground = each.ground,
                                    .label = each.label,
                                    .isRound = each.isRound});
        }
    }
    for (const Opening& each : plan.openings) {
        if (each.kind != OpeningKind::SecretDoor && !isHidden(each.floor, each.place.at) &&
            !isHidden(each.floor, each.place.beyond())) {
            known.openings.push_back({each.kind, each.floor, each.place});
        }
    }
    std::ranges::copy_if(plan.stairs, std::back_inserter(known.stairs), [&](const Stairs& each) {
        return !isHidden(each.floor, each.at) && !isHidden(each.floor + 1, each.at);
    });
    std::ranges::copy_if(plan.furniture, std::back_inserter(known.furniture),
                         [&](const Piece& each) { return !isHidden(each.floor, squareOfMetre(each.at)); });
    const std::vector<int> floors = floorsOf(plan);
    for (const int floor : std::views::reverse(floors)) {
        for (const Footprint& hole : holesLeftBy(plan, known, floor).parts()) {
            known.spaces.push_back({.floor = floor, .shape = hole, .enclosure = Enclosure::Solid});
        }
    }
    return known;
}

} // namespace heldenhaus
