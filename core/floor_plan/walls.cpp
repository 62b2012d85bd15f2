#include "core/floor_plan/walls.h"

#include <cmath>
#include <numbers>

namespace heldenhaus {
namespace {

using SideOfSpace = std::vector<WallPlace>;

/// How far a curve may run along a side from the corner at its first place: up to a neighbour, a door or the middle.
double freeLength(const SideOfSpace& side, const FloorPlan& plan, const Storey& storey) {
    const double half = static_cast<double>(side.size()) / 2;
    double length = 0;
    for (const WallPlace& place : side) {
        if (storey.enclosedAt(place.beyond()) != nullptr) {
            break;
        }
        if (plan.openingAt(storey.floor(), place) != nullptr) {
            length += 0.5;
            break;
        }
        length += 1;
    }
    return std::min(length, half);
}

/// The radius of the corner that ends each side, by that side's last place.
std::map<WallPlace, double> bendsOf(const Space& space, const FloorPlan& plan, const Storey& storey) {
    std::map<WallPlace, double> bends;
    const std::vector<SideOfSpace> sides = space.isRound ? space.shape.sides() : std::vector<SideOfSpace>();
    for (const SideOfSpace& side : sides) {
        const WallPlace last = side.back();
        const WallPlace around{last.at, turned(last.side)};
        if (const auto* next = findIf(sides, [&](const SideOfSpace& each) { return each.front() == around; })) {
            bends[last] =
                std::min(freeLength({side.rbegin(), side.rend()}, plan, storey), freeLength(*next, plan, storey));
        }
    }
    std::erase_if(bends, [](const auto& bend) { return bend.second == 0; });
    return bends;
}

double radiusAt(const std::map<WallPlace, double>& bends, WallPlace last) {
    const auto bend = bends.find(last);
    return bend != bends.end() ? bend->second : 0;
}

Polyline arcAt(WallPlace last, double radius) {
    constexpr int pieces = 8;
    Polyline arc;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double angle = std::numbers::pi / 2 * piece / pieces;
        arc.push_back(pointOn(last, 1 - radius + (radius * std::sin(angle)), radius - (radius * std::cos(angle))));
    }
    return arc;
}

/// The part of a place from `from` to `to`, without its opening.
void addStretch(std::vector<WallLine>& walls, WallKind kind, WallPlace place, std::pair<double, double> stretch,
                double gap) {
    const auto add = [&](double from, double to) {
        if (from < to) {
            walls.push_back({kind, {pointOn(place, from), pointOn(place, to)}});
        }
    };
    const auto [from, to] = stretch;
    if (gap == 0) {
        add(from, to);
    } else {
        add(from, std::min(to, (1 - gap) / 2));
        add(std::max(from, (1 + gap) / 2), to);
    }
}

/// Leaves out what lies within `gap` of the middle of an opening, where a curve runs into one.
Polyline clearOfOpenings(Polyline arc, const FloorPlan& plan, int floor) {
    for (const Opening& opening : plan.openings) {
        const PlanPoint middle = pointOn(opening.place, 0.5);
        const auto distance = [&](PlanPoint point) { return std::hypot(point.x - middle.x, point.y - middle.y); };
        for (int end = 0; end < 2 && opening.floor == floor; ++end) {
            const double half = widthOf(opening.kind) / 2;
            if (distance(arc.back()) < half / 2) {
                while (arc.size() > 1 && distance(arc.back()) < half) {
                    arc.pop_back();
                }
                const double share = half / std::max(half, distance(arc.back()));
                arc.push_back({std::lerp(middle.x, arc.back().x, share), std::lerp(middle.y, arc.back().y, share)});
            }
            std::ranges::reverse(arc);
        }
    }
    return arc;
}

std::pair<long, long> keyOfPoint(PlanPoint point) { return {std::lround(point.x * 1000), std::lround(point.y * 1000)}; }

Polyline straightened(const Polyline& line) {
    Polyline kept;
    for (const PlanPoint point : line) {
        if (!kept.empty() && keyOfPoint(kept.back()) == keyOfPoint(point)) {
            continue;
        }
        if (kept.size() > 1) {
            const PlanPoint a = kept[kept.size() - 2];
            const PlanPoint b = kept.back();
            if (std::abs(((b.x - a.x) * (point.y - b.y)) - ((b.y - a.y) * (point.x - b.x))) < 1e-9) {
                kept.pop_back();
            }
        }
        kept.push_back(point);
    }
    return kept;
}

} // namespace

PlanPoint pointOn(WallPlace place, double along, double inward) {
    const Square forward = Square().next(turned(place.side));
    const Square outward = Square().next(place.side);
    return {place.at.x + 0.5 + (forward.x * (along - 0.5)) + (outward.x * (0.5 - inward)),
            place.at.y + 0.5 + (forward.y * (along - 0.5)) + (outward.y * (0.5 - inward))};
}

double widthOf(OpeningKind kind) {
    switch (kind) {
    case OpeningKind::DoubleDoor:
    case OpeningKind::Arch: return 0.8;
    case OpeningKind::Window: return 0.5;
    default: return 0.56;
    }
}

std::vector<Polyline> outlineOf(const Space& space, const FloorPlan& plan, const Storey& storey) {
    const auto bends = bendsOf(space, plan, storey);
    std::vector<Polyline> lines;
    for (const SideOfSpace& side : space.shape.sides()) {
        const double before = radiusAt(bends, {side.front().at, turned(side.front().side, 3)});
        const double after = radiusAt(bends, side.back());
        Polyline line = after > 0 ? arcAt(side.back(), after) : Polyline{pointOn(side.back(), 1)};
        line.insert(line.begin(), pointOn(side.front(), before));
        lines.push_back(std::move(line));
    }
    return chained(lines);
}

std::vector<WallLine> wallsOf(const FloorPlan& plan, const Storey& storey) {
    std::map<WallPlace, double> gaps;
    for (const Opening& each : plan.openings) {
        if (each.floor == storey.floor()) {
            gaps[each.place] = gaps[each.place.flipped()] = widthOf(each.kind);
        }
    }
    std::vector<WallLine> walls;
    for (const Space& space : plan.spaces) {
        if (space.floor != storey.floor() || space.enclosure == Enclosure::Open) {
            continue;
        }
        const auto bends = bendsOf(space, plan, storey);
        for (const SideOfSpace& side : space.shape.sides()) {
            const double from = radiusAt(bends, {side.front().at, turned(side.front().side, 3)});
            const double to = static_cast<double>(side.size()) - radiusAt(bends, side.back());
            for (double offset = 0; const WallPlace& place : side) {
                // Of two neighbours, the one to the north or west has the wall.
                if (storey.enclosedAt(place.beyond()) == nullptr || place.at < place.beyond()) {
                    addStretch(walls, storey.wallAt(place), place,
                               {std::max(0.0, from - offset), std::min(1.0, to - offset)}, radiusAt(gaps, place));
                }
                offset += 1;
            }
        }
        for (const auto& [last, radius] : bends) {
            walls.push_back({storey.wallAt(last), clearOfOpenings(arcAt(last, radius), plan, storey.floor())});
        }
    }
    return walls;
}

std::vector<Polyline> chained(const std::vector<Polyline>& lines) {
    std::multimap<std::pair<long, long>, std::size_t> ends;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        ends.emplace(keyOfPoint(lines[index].front()), index);
        ends.emplace(keyOfPoint(lines[index].back()), index);
    }
    std::vector<bool> isUsed(lines.size());
    const auto extend = [&](Polyline& chain) {
        const auto [first, last] = ends.equal_range(keyOfPoint(chain.back()));
        const auto next = std::find_if(first, last, [&](const auto& end) { return !isUsed[end.second]; });
        if (next == last) {
            return false;
        }
        isUsed[next->second] = true;
        Polyline more = lines[next->second];
        if (keyOfPoint(more.front()) != next->first) {
            std::ranges::reverse(more);
        }
        chain.insert(chain.end(), more.begin() + 1, more.end());
        return true;
    };
    std::vector<Polyline> chains;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (isUsed[index]) {
            continue;
        }
        isUsed[index] = true;
        Polyline chain = lines[index];
        for (int end = 0; end < 2; ++end) {
            while (extend(chain)) {
            }
            std::ranges::reverse(chain);
        }
        chains.push_back(straightened(chain));
    }
    return chains;
}

} // namespace heldenhaus
