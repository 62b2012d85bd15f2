#include "core/floor_plan/plan_findings.h"

#include <numeric>

namespace heldenhaus {
namespace {

/// Doors and stairs, as links between the indices of spaces. One more index stands for the outside.
std::vector<std::vector<std::size_t>> linksOf(const FloorPlan& plan, bool withSecretDoors = true) {
    Storeys storeys(plan);
    const auto nodeAt = [&](int floor, Square square) -> std::optional<std::size_t> {
        const Space* space = floor == 0 ? storeys[0].enclosedAt(square) : storeys[floor].spaceAt(square);
        if (space == nullptr) {
            return floor == 0 ? std::optional(plan.spaces.size()) : std::nullopt;
        }
        return static_cast<std::size_t>(space - plan.spaces.data());
    };
    std::vector<std::vector<std::size_t>> links(plan.spaces.size() + 1);
    const auto link = [&](std::optional<std::size_t> one, std::optional<std::size_t> other) {
        if (one && other) {
            links[*one].push_back(*other);
            links[*other].push_back(*one);
        }
    };
    for (const Opening& each : plan.openings) {
        if (each.isWay() && (withSecretDoors || each.kind != OpeningKind::SecretDoor)) {
            link(nodeAt(each.floor, each.place.at), nodeAt(each.floor, each.place.beyond()));
        }
    }
    for (const Stairs& each : plan.stairs) {
        link(nodeAt(each.floor, each.at), nodeAt(each.floor + 1, each.at));
    }
    return links;
}

/// For each index of `linksOf`, the least that is linked to it.
std::vector<std::size_t> groupsOf(const std::vector<std::vector<std::size_t>>& links) {
    std::vector<std::size_t> groups(links.size(), links.size());
    for (std::size_t first = 0; first < links.size(); ++first) {
        for (std::vector<std::size_t> open{first}; !open.empty();) {
            const std::size_t next = open.back();
            open.pop_back();
            if (groups[next] == links.size()) {
                groups[next] = first;
                open.insert(open.end(), links[next].begin(), links[next].end());
            }
        }
    }
    return groups;
}

} // namespace

std::vector<SpaceId> spacesBehindSecretDoors(const FloorPlan& plan) {
    const auto links = linksOf(plan);
    const std::vector<std::size_t> groups = groupsOf(linksOf(plan, false));
    std::vector<int> areas(groups.size());
    for (std::size_t index = 0; index < plan.spaces.size(); ++index) {
        areas[groups[index]] += plan.spaces[index].shape.area();
    }
    // A house that has no door yet is no secret of its closet.
    const int whole = std::reduce(areas.begin(), areas.end());
    std::vector<bool> isBehind(groups.size());
    for (std::size_t index = 0; index < plan.spaces.size(); ++index) {
        for (const std::size_t other : links[index]) {
            const bool isOuter = groups[other] == groups.back() || areas[groups[other]] > areas[groups[index]];
            const bool isMostOfIt = areas[groups[index]] * 2 > whole;
            isBehind[groups[index]] =
                isBehind[groups[index]] || (groups[index] != groups.back() && isOuter && !isMostOfIt);
        }
    }
    std::vector<SpaceId> spaces;
    for (std::size_t index = 0; index < plan.spaces.size(); ++index) {
        if (isBehind[groups[index]]) {
            spaces.push_back(plan.spaces[index].id);
        }
    }
    return spaces;
}

std::vector<bool> reachedSpaces(const FloorPlan& plan, const std::function<bool(const Space&)>& passes) {
    const auto links = linksOf(plan);
    std::vector<bool> isReached(links.size());
    isReached.back() = true;
    for (std::vector<std::size_t> open{plan.spaces.size()}; !open.empty();) {
        const std::size_t from = open.back();
        open.pop_back();
        for (const std::size_t next : links[from]) {
            if (!isReached[next] && plan.spaces[next].enclosure != Enclosure::Solid && passes(plan.spaces[next])) {
                open.push_back(next);
            }
            isReached[next] = true;
        }
    }
    isReached.pop_back();
    return isReached;
}

std::vector<PlanFinding> findingsOf(const FloorPlan& plan) {
    std::vector<PlanFinding> findings;
    const std::vector<bool> isReached = reachedSpaces(plan, [](const Space& /*each*/) { return true; });
    for (std::size_t index = 0; const Space& space : plan.spaces) {
        const bool needsWay =
            space.enclosure != Enclosure::Solid && (space.enclosure != Enclosure::Open || space.floor != 0);
        if (!isReached[index++] && needsWay) {
            findings.push_back({PlanFlaw::Unreachable, space.floor, space.shape.frames().front().corner(), space.id});
        }
    }
    if (!findings.empty() && !contains(isReached, true)) {
        findings.resize(1);
        findings.front().flaw = PlanFlaw::NoEntrance;
    }
    Storeys storeys(plan);
    const auto hasFloor = [&](int floor, Square at) { return floor == 0 || storeys[floor].spaceAt(at) != nullptr; };
    const auto add = [&](PlanFlaw flaw, int floor, Square at) {
        const Space* space = storeys[floor].spaceAt(at);
        findings.push_back({flaw, floor, at, space != nullptr ? space->id : SpaceId()});
    };
    for (const Stairs& each : plan.stairs) {
        if (!hasFloor(each.floor, each.at) || !hasFloor(each.floor + 1, each.at)) {
            add(PlanFlaw::StairsToNowhere, each.floor + (hasFloor(each.floor, each.at) ? 0 : 1), each.at);
        }
    }
    for (const Opening& each : plan.openings) {
        const WallPlace place = hasFloor(each.floor, each.place.at) ? each.place : each.place.flipped();
        if (each.isWay() && !hasFloor(each.floor, place.beyond())) {
            add(PlanFlaw::DoorToNowhere, each.floor, place.at);
        }
    }
    return findings;
}

} // namespace heldenhaus
